package sqlstore

import (
	"context"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

func TestPostgresFailuresAreNamed(t *testing.T) {
	for cause, want := range map[error]*fault.Error{
		pgconn.ErrConnClosed:           store.ErrUnavailable,
		io.ErrUnexpectedEOF:            store.ErrUnavailable,
		context.DeadlineExceeded:       store.ErrUnavailable,
		&pgconn.PgError{Code: "57P01"}: store.ErrUnavailable,
		&pgconn.PgError{Code: "53100"}: store.ErrFull,
		&pgconn.PgError{Code: "25006"}: store.ErrReadOnly,
		&pgconn.PgError{Code: "22021"}: store.ErrText,
		&pgconn.PgError{Code: "40P01"}: store.ErrLocked,
		&pgconn.PgError{Code: "23505"}: nil,
		errors.New("a bug"):            nil,
	} {
		if got := new(postgres).classify(fmt.Errorf("commit: %w", cause)); got != want {
			t.Errorf("%v: got %v, want %v", cause, got, want)
		}
	}
}
