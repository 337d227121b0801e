package store

import (
	"context"
	"time"
)

// Class is a teacher's room.
type Class struct {
	ID, Teacher, Title string
}

// ClassEntry is a class in the list of a guest who teaches or attends it.
type ClassEntry struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Name is the guest's in the class, and empty for its teacher.
	Name   string `json:"name"`
	Pupils int    `json:"pupils"`
	Rounds int    `json:"rounds"`
}

// Round is one game that a whole class plays. Its times are Unix milliseconds.
type Round struct {
	Number int
	// Plan is all that the store need not understand. It holds the maze.
	Plan           string
	Paused         bool
	Started, Ended int64
}

// CreateClass stores a new class.
func (s *Store) CreateClass(ctx context.Context, c Class) error {
	_, err := s.exec(ctx, `INSERT INTO classes (id, guest_id, title, created, busy) VALUES ($1, $2, $3, $4, 0)`,
		c.ID, c.Teacher, c.Title, time.Now().UnixMilli())
	return err
}

// Class returns the class with that id.
func (s *Store) Class(ctx context.Context, id string) (c Class, err error) {
	err = s.get(ctx, `SELECT id, guest_id, title FROM classes WHERE id = $1`, []any{id}, &c.ID, &c.Teacher, &c.Title)
	return c, err
}

// ClassesOf lists the classes that a guest teaches or attends, the newest first.
func (s *Store) ClassesOf(ctx context.Context, guest string) ([]ClassEntry, error) {
	return list(ctx, s, func(e *ClassEntry) []any { return []any{&e.ID, &e.Title, &e.Name, &e.Pupils, &e.Rounds} },
		`SELECT c.id, c.title, mine.name,
			(SELECT count(*) FROM class_pupils p WHERE p.class_id = c.id AND NOT p.knocking),
			(SELECT count(*) FROM class_rounds r WHERE r.class_id = c.id)
		FROM (SELECT id, '' AS name FROM classes WHERE guest_id = $1
			UNION ALL SELECT class_id, name FROM class_pupils WHERE guest_id = $1) mine
		JOIN classes c ON c.id = mine.id ORDER BY c.created DESC`, guest)
}

// DeleteClass deletes a class with its pupils and rounds. The tables stay with their players.
func (s *Store) DeleteClass(ctx context.Context, id string) error {
	_, err := s.exec(ctx, `DELETE FROM classes WHERE id = $1`, id)
	return err
}

// LockClass keeps other callers, on any node, from locking a class until unlock
// is called or the time has come. It gives [ErrConflict] if one of them was first.
func (s *Store) LockClass(ctx context.Context, id string, until time.Time) (unlock func(context.Context) error, err error) {
	locked, err := s.exec(ctx, `UPDATE classes SET busy = $2 WHERE id = $1 AND busy < $3`, id, until.UnixMilli(), time.Now().UnixMilli())
	if err == nil && locked == 0 {
		err = ErrConflict
	}
	return func(ctx context.Context) error {
		_, err := s.exec(ctx, `UPDATE classes SET busy = 0 WHERE id = $1 AND busy = $2`, id, until.UnixMilli())
		return err
	}, err
}

// Rounds lists a class's latest rounds, the last first.
func (s *Store) Rounds(ctx context.Context, class string, most int) ([]Round, error) {
	return list(ctx, s, func(r *Round) []any { return []any{&r.Number, &r.Plan, &r.Paused, &r.Started, &r.Ended} },
		`SELECT number, plan, paused, started, ended FROM class_rounds WHERE class_id = $1 ORDER BY number DESC LIMIT $2`, class, most)
}

// SaveRound stores a new round, or whether an old one is paused or has ended.
func (s *Store) SaveRound(ctx context.Context, class string, r Round) error {
	_, err := s.exec(ctx, `INSERT INTO class_rounds (class_id, number, plan, paused, started, ended) VALUES ($1, $2, $3, $4, $5, $6)
		ON CONFLICT (class_id, number) DO UPDATE SET paused = excluded.paused, ended = excluded.ended`,
		class, r.Number, r.Plan, r.Paused, r.Started, r.Ended)
	return err
}
