package sqlstore

import (
	"context"
	"database/sql"
	"errors"

	"github.com/igroteka/igroteka/internal/store"
)

// PushKeys implements [store.Pushes].
func (s *Store) PushKeys(ctx context.Context, fresh string) (pair string, err error) {
	if _, err := s.exec(ctx, `INSERT INTO push_keys (id, pair) VALUES (1, $1) ON CONFLICT DO NOTHING`, fresh); err != nil {
		return "", err
	}
	err = s.get(ctx, `SELECT pair FROM push_keys`, nil, &pair)
	return pair, err
}

// Subscribe implements [store.Pushes].
func (s *Store) Subscribe(ctx context.Context, sub store.Subscription) error {
	return s.writeFor(ctx, sub.Guest, statement{
		`INSERT INTO push_subscriptions (endpoint, guest_id, p256dh, auth, lang, updated) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (endpoint) DO UPDATE SET guest_id = $2, p256dh = $3, auth = $4, lang = $5, updated = $6`,
		[]any{sub.Endpoint, sub.Guest, sub.Key, sub.Auth, sub.Lang, sub.Updated},
	}, statement{
		`DELETE FROM push_subscriptions WHERE guest_id = $1 AND endpoint <> $2 AND endpoint NOT IN
		(SELECT endpoint FROM push_subscriptions WHERE guest_id = $1 AND endpoint <> $2 ORDER BY updated DESC, endpoint LIMIT $3)`,
		[]any{sub.Guest, sub.Endpoint, store.MaxSubscriptions - 1},
	})
}

// Subscriptions implements [store.Pushes].
func (s *Store) Subscriptions(ctx context.Context, guest string) ([]store.Subscription, error) {
	return list(ctx, s, func(r *store.Subscription) []any {
		return []any{&r.Endpoint, &r.Guest, &r.Key, &r.Auth, &r.Lang, &r.Updated}
	},
		`SELECT endpoint, guest_id, p256dh, auth, lang, updated FROM push_subscriptions WHERE guest_id = $1 ORDER BY updated DESC, endpoint`, guest)
}

// Unsubscribe implements [store.Pushes].
func (s *Store) Unsubscribe(ctx context.Context, guest, endpoint string) error {
	_, err := s.exec(ctx, `DELETE FROM push_subscriptions WHERE guest_id = $1 AND endpoint = $2`, guest, endpoint)
	return err
}

// NoteSighting implements [store.Pushes].
func (s *Store) NoteSighting(ctx context.Context, v store.Sighting) error {
	return s.writeFor(ctx, v.Guest, statement{
		`INSERT INTO push_sightings (guest_id, page, subject, seen, expires) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (guest_id, page) DO UPDATE SET subject = $3, seen = $4, expires = $5`,
		[]any{v.Guest, v.Page, v.Subject, v.Seen, v.Expires},
	}, statement{
		`DELETE FROM push_sightings WHERE guest_id = $1 AND page <> $2 AND page NOT IN
		(SELECT page FROM push_sightings WHERE guest_id = $1 AND page <> $2 ORDER BY seen DESC, page LIMIT $3)`,
		[]any{v.Guest, v.Page, store.MaxSightings - 1},
	})
}

// Sightings implements [store.Pushes].
func (s *Store) Sightings(ctx context.Context, guest string) ([]store.Sighting, error) {
	return list(ctx, s, func(v *store.Sighting) []any { return []any{&v.Guest, &v.Page, &v.Subject, &v.Seen, &v.Expires} },
		`SELECT guest_id, page, subject, seen, expires FROM push_sightings WHERE guest_id = $1 ORDER BY seen DESC, page`, guest)
}

// NoteCall implements [store.Pushes].
func (s *Store) NoteCall(ctx context.Context, guest, table string, at, unlessSince int64) (earlier int64, err error) {
	err = s.transact(ctx, func(tx *sql.Tx) error {
		if err := lockGuest(ctx, tx, guest); err != nil {
			return err
		}
		err := tx.QueryRowContext(ctx, `SELECT called FROM push_calls WHERE guest_id = $1 AND table_id = $2 AND called >= $3`, guest, table, unlessSince).Scan(&earlier)
		if !errors.Is(err, sql.ErrNoRows) {
			return err
		}
		return execAll(ctx, tx,
			statement{`DELETE FROM push_calls WHERE guest_id = $1 AND (table_id = $2 OR called < $3)`, []any{guest, table, at - store.CallMemory.Milliseconds()}},
			statement{`INSERT INTO push_calls (guest_id, table_id, called) VALUES ($1, $2, $3)`, []any{guest, table, at}})
	})
	return earlier, err
}

// writeFor runs statements in one transaction, while nobody else changes what the guest has.
func (s *Store) writeFor(ctx context.Context, guest string, statements ...statement) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := lockGuest(ctx, tx, guest); err != nil {
			return err
		}
		return execAll(ctx, tx, statements...)
	})
}

func execAll(ctx context.Context, tx *sql.Tx, statements ...statement) error {
	for _, st := range statements {
		if _, err := tx.ExecContext(ctx, st.query, st.args...); err != nil {
			return err
		}
	}
	return nil
}
