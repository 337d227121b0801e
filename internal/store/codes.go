package store

import (
	"context"
	"crypto/rand"
	"fmt"
	"math/big"
	"time"
)

// TableCode is the [Code.Kind] of a table's code, which is deleted with the table.
const TableCode = "table"

// Code is nine digits that stand for something's id for a while. Digits can be said aloud in any language.
type Code struct {
	Digits string `json:"code"`
	// Kind says what Target is the id of, such as [TableCode].
	Kind   string `json:"kind"`
	Target string `json:"id"`
	// Expires is in Unix milliseconds.
	Expires int64 `json:"expires"`
}

// NewDigits returns random [Code.Digits], which may be taken already.
func NewDigits() string {
	n, _ := rand.Int(rand.Reader, big.NewInt(1e9)) // the system's reader never fails
	return fmt.Sprintf("%09d", n)
}

// Codes keeps the short codes.
type Codes interface {
	// IssueCode returns the target's code, a new one if the last has expired, and makes it last that long from now.
	IssueCode(ctx context.Context, kind, target string, life time.Duration) (Code, error)
	// FindCode returns the code with those digits, unless it has expired.
	FindCode(ctx context.Context, digits string) (Code, error)
}
