package store

import (
	"cmp"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
)

// maxGroup is the most changes that share one transaction, and so one sync.
const maxGroup = 512

// Change takes a table from one version to the next. Version 1 creates it.
type Change struct {
	// Table is as it will be. Its State is empty unless that has changed.
	Table
	// Guests and Ended count only with a State. They place the table in those
	// guests' lists, among the finished if Ended is a time.
	Guests []string
	Ended  int64
	// Moves are added to the log.
	Moves []Move
	// Cut takes the moves from Seq on out of the log.
	Cut bool
	// Spawn is a new table that is created if, and only if, this change is made.
	Spawn *Change
}

const (
	insertTable = `INSERT INTO tables (num, id, group_id, ended, state) VALUES ($1, $2, $3, $4, $5)`
	updateTable = `UPDATE tables SET ended = $2, state = $3 WHERE num = $1`
	insertHead  = `INSERT INTO heads (table_num, version, revision, seq, turn, updated, since, deadline, due)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)`
	updateHead = `UPDATE heads SET version = $2, revision = $3, seq = $4, turn = $5, updated = $6, since = $7, deadline = $8, due = $9
		WHERE table_num = $1 AND version + 1 = $2`
	insertMove    = `INSERT INTO moves (table_num, seq, dice, seat, action, reply, hinted) VALUES ($1, $2, $3, $4, $5, $6, $7)`
	deleteMoves   = `DELETE FROM moves WHERE table_num = $1 AND seq >= $2`
	insertMember  = `INSERT INTO members (table_num, guest_id, ended) VALUES ($1, $2, $3)`
	deleteMembers = `DELETE FROM members WHERE table_num = $1`
)

var commitQueries = []string{insertTable, updateTable, insertHead, updateHead, insertMove, deleteMoves, insertMember, deleteMembers}

type commit struct {
	change *Change
	result chan error
}

// Commit returns once the change is on disk, or gives [ErrConflict] if the
// table is not at the version before. It takes no context, because a caller
// that left early would not know what happened. After [ErrUnavailable] the
// change may have been made or not.
func (s *Store) Commit(change *Change) (err error) {
	if s.OnCommit != nil {
		defer func(begun time.Time) { s.OnCommit(change, time.Since(begun), err) }(time.Now())
	}
	c := &commit{change: change, result: make(chan error, 1)}
	select {
	case s.commits <- c:
	case <-s.closing:
		return ErrUnavailable
	}
	select {
	case err := <-c.result:
		return err
	case <-s.closing:
		return ErrUnavailable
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
	if err = s.explain(err); err != nil && fault.Code(err) == "" && len(group) > 1 {
		// The database works, so one change is at fault, and must not take the others with it.
		for i := range group {
			s.commitGroup(group[i : i+1])
		}
		return
	}
	for i, c := range group {
		if err == nil && won[i] == 0 {
			c.result <- ErrConflict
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
			statements[i] = c.change.opening()
		}
		if won, err = send(statements); err != nil {
			return err
		}
		statements = statements[:0]
		made := make([]*Change, 0, len(group))
		for i, c := range group {
			if won[i] > 0 {
				statements = c.change.appendRest(statements)
				made = append(made, c.change)
			}
		}
		_, err = send(append(statements, s.engine.announce(made)...))
		return err
	})
	return won, err
}

func (c *Change) opening() statement {
	if c.Version == 1 {
		return statement{insertTable, []any{c.Num, c.ID, c.Group, c.Ended, c.State}}
	}
	return c.head(updateHead)
}

func (c *Change) head(query string) statement {
	return statement{query, []any{c.Num, c.Version, c.Revision, c.Seq, c.Turn, c.Updated, c.Since, c.Deadline, c.Due}}
}

func (c *Change) appendRest(all []statement) []statement {
	if c.Version == 1 {
		all = append(all, c.head(insertHead))
	} else if c.State != "" {
		all = append(all, statement{updateTable, []any{c.Num, c.Ended, c.State}}, statement{deleteMembers, []any{c.Num}})
	}
	for _, guest := range c.Guests {
		all = append(all, statement{insertMember, []any{c.Num, guest, c.Ended}})
	}
	if c.Cut {
		all = append(all, statement{deleteMoves, []any{c.Num, c.Seq}})
	}
	for _, m := range c.Moves {
		all = append(all, statement{insertMove, []any{c.Num, m.Seq, m.Dice, m.Seat, m.Action, m.Reply, m.Hinted}})
	}
	if c.Spawn != nil {
		all = c.Spawn.appendRest(append(all, c.Spawn.opening()))
	}
	return all
}
