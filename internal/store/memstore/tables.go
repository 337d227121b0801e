package memstore

import (
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

type table struct {
	ID    string `json:"id"`
	Num   int64  `json:"num"`
	Group string `json:"group_id"`
	Ended int64  `json:"ended"`
	State string `json:"state"`
}

// head is kept apart from the wide table, so that a move's batch is small.
type head struct {
	Table    string `json:"table"`
	Version  int64  `json:"version"`
	Revision int64  `json:"revision"`
	Seq      int    `json:"seq"`
	Turn     int    `json:"turn"`
	Updated  int64  `json:"updated"`
	Since    int64  `json:"since"`
	Deadline int64  `json:"deadline"`
	Due      int64  `json:"due"`
}

// member puts a table in a guest's lists.
type member struct {
	Table    string `json:"table"`
	Guest    string `json:"guest_id"`
	Unlisted bool   `json:"unlisted,omitzero"`
}

func (t table) key() string  { return t.ID }
func (h head) key() string   { return h.Table }
func (m member) key() string { return keyOf(m.Table, m.Guest) }

func (s *Store) withHead(t table) store.Table {
	h := s.heads.rows[t.ID]
	return store.Table{Num: t.Num, ID: t.ID, Group: t.Group, State: t.State, Head: store.Head{
		Version: h.Version, Revision: h.Revision, Seq: h.Seq, Turn: h.Turn, Updated: h.Updated, Since: h.Since, Deadline: h.Deadline, Due: h.Due,
	}}
}

// Load implements [store.Tables].
func (s *Store) Load(ctx context.Context, id string, known store.Head) (store.Table, []store.Move, error) {
	var moves []store.Move
	t, err := read(ctx, s, func() (store.Table, error) {
		row, err := s.tables.get(id)
		t, from := s.withHead(row), 0
		if t.Revision == known.Revision {
			t.State, from = "", known.Seq
		}
		if err == nil {
			moves, err = s.movesFrom(id, from)
		}
		return t, err
	})
	return t, moves, err
}

// Commit implements [store.Tables].
func (s *Store) Commit(change *store.Change) error {
	return s.write(context.Background(), func(b *batch) error {
		if change.Version != 1 && !s.isAt(change.ID, change.Version-1) {
			return store.ErrConflict
		}
		for c := change; c != nil; c = c.Spawn {
			s.putTable(b, c)
			s.putResults(b, c)
			if err := s.putMoves(b, c); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) isAt(id string, version int64) bool {
	h, ok := s.heads.rows[id]
	return ok && h.Version == version
}

func (s *Store) putTable(b *batch, c *store.Change) {
	if c.Version == 1 {
		s.tables.add(b, table{ID: c.ID, Num: c.Num, Group: c.Group, Ended: c.Ended, State: c.State})
	} else if c.State != "" {
		s.tables.update(b, c.ID, func(t *table) { t.Ended, t.State = c.Ended, c.State })
	}
	s.heads.put(b, head{
		Table: c.ID, Version: c.Version, Revision: c.Revision, Seq: c.Seq, Turn: c.Turn, Updated: c.Updated, Since: c.Since, Deadline: c.Deadline, Due: c.Due,
	})
	if c.State != "" {
		s.membersOfTable.delete(b, c.ID)
		for _, guest := range c.Guests {
			s.members.add(b, member{Table: c.ID, Guest: guest, Unlisted: c.Unlisted})
		}
	}
}

// DeleteTable implements [store.Tables].
func (s *Store) DeleteTable(ctx context.Context, t store.Table) error {
	return s.write(ctx, func(b *batch) error {
		if !s.isAt(t.ID, t.Version) {
			return store.ErrConflict
		}
		s.tables.delete(b, t.ID)
		s.codes.delete(b, keyOf(store.TableCode, t.ID))
		return nil
	})
}
