package sqlstore

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

// maxGroup is the most changes that share one transaction, and so one sync.
const maxGroup = 512

// unlisted stands in members for the time of a table's end. It is in the range of neither of a guest's lists.
const unlisted = -1

const (
	insertTable = `INSERT INTO tables (num, id, group_id, ended, state) VALUES ($1, $2, $3, $4, $5)`
	updateTable = `UPDATE tables SET ended = $2, state = $3 WHERE num = $1`
	insertHead  = `INSERT INTO heads (table_num, version, revision, seq, turn, updated, since, deadline, due)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`
	updateHead = `UPDATE heads SET version = $2, revision = $3, seq = $4, turn = $5, updated = $6, since = $7, deadline = $8, due = $9
		WHERE table_num = $1 AND version + 1 = $2`
	insertMove    = `INSERT INTO moves (table_num, seq, dice, seat, action, reply, hinted, cause) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`
	deleteMoves   = `DELETE FROM moves WHERE table_num = $1 AND seq >= $2`
	insertMember  = `INSERT INTO members (table_num, guest_id, ended) VALUES ($1, $2, $3)`
	deleteMembers = `DELETE FROM members WHERE table_num = $1`
)

var commitQueries = []string{insertTable, updateTable, insertHead, updateHead, insertMove, deleteMoves, insertMember, deleteMembers, insertResult}

type commit struct {
	change *store.Change
	result chan error
}

// Commit implements [store.Tables].
func (s *Store) Commit(change *store.Change) (err error) {
	if s.OnCommit != nil {
		defer func(begun time.Time) { s.OnCommit(change, time.Since(begun), err) }(time.Now())
	}
	c := &commit{change: change, result: make(chan error, 1)}
	select {
	case s.commits <- c:
	case <-s.closing:
		return store.ErrUnavailable
	}
	select {
	case err := <-c.result:
		return err
	case <-s.closing:
		return store.ErrUnavailable
	}
}

// commitGroups writes together whatever came in during the last write, so a
// lone change waits for nobody and a crowd shares one sync.
func (s *Store) commitGroups() {
	for {
		select {
		case <-s.closing:
			return
		case first := <-s.commits:
			group := []*commit{first}
			for len(group) < maxGroup && len(s.commits) > 0 {
				group = append(group, <-s.commits)
			}
			s.commitGroup(group)
		}
	}
}

func (s *Store) commitGroup(group []*commit) {
	// Nodes that lock their rows in one order cannot deadlock.
	slices.SortStableFunc(group, func(a, b *commit) int { return cmp.Compare(a.change.Num, b.change.Num) })
	won, err := s.write(group)
	switch err = s.explain(err); {
	case err == nil:
		s.foundFull.Store(nil)
	case errors.Is(err, store.ErrFull):
		s.foundFull.Store(new(time.Now()))
	case len(group) > 1 && (fault.Code(err) == "" || errors.Is(err, store.ErrText)):
		// The database works, so one change is at fault, and must not take the others with it.
		for i := range group {
			s.commitGroup(group[i : i+1])
		}
		return
	}
	for i, c := range group {
		if err == nil && won[i] == 0 {
			c.result <- store.ErrConflict
		} else {
			c.result <- err
		}
	}
}

// write first tries to move each table's head, and then writes the rest for those that it won.
func (s *Store) write(group []*commit) (won []int64, err error) {
	err = s.engine.batch(func(send sender) error {
		statements := make([]statement, len(group))
		for i, c := range group {
			statements[i] = opening(c.change)
		}
		if won, err = send(statements); err != nil {
			return err
		}
		statements = statements[:0]
		made := make([]*store.Change, 0, len(group))
		for i, c := range group {
			if won[i] > 0 {
				statements = appendRest(statements, c.change)
				made = append(made, c.change)
			}
		}
		_, err = send(append(statements, s.engine.announce(made)...))
		return err
	})
	return won, err
}

func opening(c *store.Change) statement {
	if c.Version == 1 {
		return statement{insertTable, []any{c.Num, c.ID, c.Group, c.Ended, c.State}}
	}
	return headOf(c, updateHead)
}

func headOf(c *store.Change, query string) statement {
	return statement{query, []any{c.Num, c.Version, c.Revision, c.Seq, c.Turn, c.Updated, c.Since, c.Deadline, c.Due}}
}

func appendRest(all []statement, c *store.Change) []statement {
	if c.Version == 1 {
		all = append(all, headOf(c, insertHead))
	} else if c.State != "" {
		all = append(all, statement{updateTable, []any{c.Num, c.Ended, c.State}}, statement{deleteMembers, []any{c.Num}})
	}
	if c.State != "" {
		ended := c.Ended
		if c.Unlisted {
			ended = unlisted
		}
		for _, guest := range c.Guests {
			all = append(all, statement{insertMember, []any{c.Num, guest, ended}})
		}
	}
	if c.Cut {
		all = append(all, statement{deleteMoves, []any{c.Num, c.Seq}})
	}
	for _, m := range c.Moves {
		all = append(all, statement{insertMove, []any{c.Num, m.Seq, m.Dice, m.Seat, m.Action, m.Reply, m.Hinted, m.Cause}})
	}
	for _, r := range c.Results {
		all = append(all, statement{insertResult, []any{r.Guest, r.Game, r.Table, r.Ended, r.Encounters}})
	}
	if c.Spawn != nil {
		all = appendRest(append(all, opening(c.Spawn)), c.Spawn)
	}
	return all
}
