package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"strings"
	"time"
)

// Guest is a name that a key belongs to. The ID is no secret.
type Guest struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// NewSecret returns 130 random bits as 26 letters and digits, for an id, a key or a token.
func NewSecret() string { return strings.ToLower(rand.Text()) }

// Hash is the form in which a key or a token is stored.
func Hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}

// CreateGuest returns a new guest with its key, which cannot be read again.
func (s *Store) CreateGuest(ctx context.Context, name string) (guest Guest, key string, err error) {
	guest, key = Guest{ID: NewSecret(), Name: name}, NewSecret()
	_, err = s.exec(ctx, `INSERT INTO guests (id, key_hash, name, created) VALUES ($1, $2, $3, $4)`,
		guest.ID, Hash(key), name, time.Now().UnixMilli())
	return guest, key, err
}

// GuestByKey returns the guest that a key belongs to.
func (s *Store) GuestByKey(ctx context.Context, key string) (g Guest, err error) {
	err = s.get(ctx, `SELECT id, name FROM guests WHERE key_hash = $1`, []any{Hash(key)}, &g.ID, &g.Name)
	return g, err
}

// RenameGuest changes the name that a guest takes to new tables.
func (s *Store) RenameGuest(ctx context.Context, id, name string) error {
	_, err := s.exec(ctx, `UPDATE guests SET name = $2 WHERE id = $1`, id, name)
	return err
}
