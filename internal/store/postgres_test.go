package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/igroteka/igroteka/internal/fault"
)

func TestPostgresFailuresAreNamed(t *testing.T) {
	for cause, want := range map[error]*fault.Error{
		pgconn.ErrConnClosed:           ErrUnavailable,
		io.ErrUnexpectedEOF:            ErrUnavailable,
		context.DeadlineExceeded:       ErrUnavailable,
		&pgconn.PgError{Code: "57P01"}: ErrUnavailable,
		&pgconn.PgError{Code: "53100"}: ErrFull,
		&pgconn.PgError{Code: "40P01"}: ErrLocked,
		&pgconn.PgError{Code: "23505"}: nil,
		errors.New("a bug"):            nil,
	} {
		if got := new(postgres).classify(fmt.Errorf("commit: %w", cause)); got != want {
			t.Errorf("%v: got %v, want %v", cause, got, want)
		}
	}
}
