package sqlstore

import (
	"context"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

// CreateClass implements [store.Classes].
func (s *Store) CreateClass(ctx context.Context, c store.Class) error {
	_, err := s.exec(ctx, `INSERT INTO classes (id, guest_id, title, tournament, created, busy) VALUES ($1, $2, $3, $4, $5, 0)`,
		c.ID, c.Teacher, c.Title, c.Tournament, time.Now().UnixMilli())
	return err
}

// Class implements [store.Classes].
func (s *Store) Class(ctx context.Context, id string) (c store.Class, err error) {
	err = s.get(ctx, `SELECT id, guest_id, title, tournament FROM classes WHERE id = $1`, []any{id}, &c.ID, &c.Teacher, &c.Title, &c.Tournament)
	return c, err
}

// SaveTournament implements [store.Classes].
func (s *Store) SaveTournament(ctx context.Context, class, tournament string) error {
	_, err := s.exec(ctx, `UPDATE classes SET tournament = $2 WHERE id = $1`, class, tournament)
	return err
}

// ClassesOf implements [store.Classes].
func (s *Store) ClassesOf(ctx context.Context, guest string) ([]store.ClassEntry, error) {
	return list(ctx, s, func(e *store.ClassEntry) []any {
		return []any{&e.ID, &e.Title, &e.Tournament, &e.Name, &e.Pupils, &e.Rounds}
	},
		`SELECT c.id, c.title, c.tournament <> '', mine.name,
			(SELECT count(*) FROM class_pupils p WHERE p.class_id = c.id AND NOT p.knocking),
			(SELECT count(*) FROM class_rounds r WHERE r.class_id = c.id)
		FROM (SELECT id, '' AS name FROM classes WHERE guest_id = $1
			UNION ALL SELECT class_id, name FROM class_pupils WHERE guest_id = $1) mine
		JOIN classes c ON c.id = mine.id ORDER BY c.created DESC`, guest)
}

// DeleteClass implements [store.Classes].
func (s *Store) DeleteClass(ctx context.Context, id string) error {
	_, err := s.exec(ctx, `DELETE FROM classes WHERE id = $1`, id)
	return s.scrubAfter(err)
}

// LockClass implements [store.Classes].
func (s *Store) LockClass(ctx context.Context, id string, until time.Time) (unlock func(context.Context) error, err error) {
	err = s.execOr(ctx, store.ErrConflict, `UPDATE classes SET busy = $2 WHERE id = $1 AND busy < $3`, id, until.UnixMilli(), time.Now().UnixMilli())
	return func(ctx context.Context) error {
		_, err := s.exec(ctx, `UPDATE classes SET busy = 0 WHERE id = $1 AND busy = $2`, id, until.UnixMilli())
		return err
	}, err
}

// Rounds implements [store.Classes].
func (s *Store) Rounds(ctx context.Context, class string, most int) ([]store.Round, error) {
	return list(ctx, s, func(r *store.Round) []any {
		return []any{&r.Number, &r.Plan, &r.Seating, &r.Matches, &r.Paused, &r.Started, &r.Ended}
	},
		`SELECT number, plan, seating, matches, paused, started, ended FROM class_rounds WHERE class_id = $1 ORDER BY number DESC LIMIT $2`, class, most)
}

// SaveRound implements [store.Classes].
func (s *Store) SaveRound(ctx context.Context, class string, r store.Round) error {
	_, err := s.exec(ctx, `INSERT INTO class_rounds (class_id, number, plan, seating, matches, paused, started, ended) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
		ON CONFLICT (class_id, number) DO UPDATE SET seating = excluded.seating, matches = excluded.matches, paused = excluded.paused, ended = excluded.ended`,
		class, r.Number, r.Plan, r.Seating, r.Matches, r.Paused, r.Started, r.Ended)
	return err
}
