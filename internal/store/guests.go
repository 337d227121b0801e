package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"regexp"
	"strings"
)

// Guest is a name that a key belongs to. The ID is no secret.
type Guest struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// NewSecret returns 130 random bits as 26 letters and digits, for an id, a key or a token.
func NewSecret() string { return strings.ToLower(rand.Text()) }

var secretForm = regexp.MustCompile(`^[a-z2-7]{26}$`)

// IsSecret reports whether [NewSecret] could have returned a text.
func IsSecret(text string) bool { return secretForm.MatchString(text) }

// Hash is the form in which a key or a token is stored.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// Guests keeps who is who.
type Guests interface {
	// CreateGuest returns a new guest with its key, which cannot be read again.
	CreateGuest(ctx context.Context, name string) (guest Guest, key string, err error)
	// GuestByKey returns the guest that a key belongs to.
	GuestByKey(ctx context.Context, key string) (Guest, error)
	// RenameGuest changes the name that a guest takes to new tables.
	RenameGuest(ctx context.Context, id, name string) error
}

// Row is a stored thing as a guest's export shows it, by column. A value is a string, an int64, a bool or nil.
type Row map[string]any

// Personal reaches all that is kept about one guest, whichever feature keeps it.
type Personal interface {
	// EachRowOf calls f with the guest's own row, and then with every row that
	// belongs to the guest, one kind after another, until f fails. Every store has
	// the same kinds and columns. Hashes of keys are left out, and no table is named by its number.
	EachRowOf(ctx context.Context, guest string, f func(kind string, row Row) error) error
	// DeleteGuest deletes a guest with every row that belongs to the guest, and a teacher's
	// classes whole. Tables stay, and stay in the guest's lists until they are changed.
	DeleteGuest(ctx context.Context, id string) error
}
