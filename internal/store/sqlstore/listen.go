package sqlstore

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/igroteka/igroteka/internal/store"
)

const (
	// A notification is a list of "ID:VERSION", and may be up to 8,000 bytes long.
	noticesAtOnce = 128
	// listenCheck is the silence after which the listening connection is tried.
	listenCheck = 5 * time.Second
	// wordChannel has notifications of the form "ID WORD".
	wordChannel = "igroteka_words"
)

func (*postgres) announce(changes []*store.Change) []statement {
	var statements []statement
	for some := range slices.Chunk(changes, noticesAtOnce) {
		notices := make([]string, len(some))
		for i, c := range some {
			notices[i] = c.ID + ":" + strconv.FormatInt(c.Version, 10)
		}
		statements = append(statements, statement{`SELECT pg_notify('igroteka', $1)`, []any{strings.Join(notices, " ")}})
	}
	return statements
}

// Tell implements [store.Nodes].
func (s *Store) Tell(ctx context.Context, id, word string) error {
	if !s.Shared() {
		return ctx.Err()
	}
	_, err := s.exec(ctx, `SELECT pg_notify($1, $2)`, wordChannel, id+" "+word)
	return err
}

// Listen implements [store.Nodes].
func (s *Store) Listen(ctx context.Context, ready func(), changed func(id string, version int64), told func(id, word string)) error {
	e, ok := s.engine.(*postgres)
	if !ok {
		return errors.ErrUnsupported
	}
	conn, err := pgx.ConnectConfig(ctx, e.config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	// Listening again changes nothing, and so serves to try the connection.
	listen := func() error {
		ctx, cancel := context.WithTimeout(ctx, listenCheck)
		defer cancel()
		_, err := conn.Exec(ctx, `LISTEN igroteka; LISTEN `+wordChannel)
		return err
	}
	if err := listen(); err != nil {
		return err
	}
	ready()
	for {
		wait, cancel := context.WithTimeout(ctx, listenCheck)
		notification, err := conn.WaitForNotification(wait)
		cancel()
		switch {
		case notification == nil:
		case notification.Channel == wordChannel:
			id, word, _ := strings.Cut(notification.Payload, " ")
			told(id, word)
		default:
			readNotices(notification.Payload, changed)
		}
		if errors.Is(err, context.DeadlineExceeded) {
			err = listen()
		}
		if err != nil {
			return err
		}
	}
}

func readNotices(payload string, changed func(id string, version int64)) {
	for notice := range strings.FieldsSeq(payload) {
		id, number, _ := strings.Cut(notice, ":")
		if version, err := strconv.ParseInt(number, 10, 64); err == nil {
			changed(id, version)
		}
	}
}
