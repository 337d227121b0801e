package store

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"time"
)

// Table is a table without its moves.
type Table struct {
	// Num orders tables by their creation. It is never shown.
	Num int64
	ID  string
	// Group ties tables together, such as those of a class's round.
	Group string
	// State is all that the store need not understand.
	State string
	Head
}

// Head is the part of a table that every move changes.
type Head struct {
	// Version counts all changes, and Revision is the version that last changed the state.
	Version, Revision int64
	Seq, Turn         int
	// Updated is the time of the last change, and Since the time from which the
	// table has waited for what it waits for now, in Unix milliseconds.
	Updated, Since int64
	// Deadline is the [Store.Uptime] at which the clock runs out, and Due the
	// one from which any node may [Store.Claim] the table. Each may be 0, for never.
	Deadline, Due int64
}

// Move is a line of a table's log.
type Move struct {
	// Seq counts the moves before this one.
	Seq int
	// Dice is the roll that came right before it, or 0.
	Dice          int
	Seat          int
	Action, Reply string
	Hinted        bool
}

const tableColumns = `t.num, t.id, t.group_id, h.version, h.revision, h.seq, h.turn, h.updated, h.since, h.deadline, h.due`

// fields are the tableColumns and then the state.
func (t *Table) fields() []any {
	return []any{&t.Num, &t.ID, &t.Group, &t.Version, &t.Revision, &t.Seq, &t.Turn, &t.Updated, &t.Since, &t.Deadline, &t.Due, &t.State}
}

// NewNum returns a number for a new table: the microsecond, and ten random bits that keep nodes apart.
func (s *Store) NewNum() int64 {
	for {
		last := s.lastNum.Load()
		num := max(time.Now().UnixMicro(), last>>10+1)<<10 | rand.Int64N(1<<10)
		if s.lastNum.CompareAndSwap(last, num) {
			return num
		}
	}
}

// Load reads what is new in a table to a caller who knows it up to a head. If
// the revision is the same, that is the later moves alone; else it is the state
// and every move. Being one statement, it sees one version.
func (s *Store) Load(ctx context.Context, id string, known Head) (Table, []Move, error) {
	type row struct {
		table Table
		move  Move
	}
	rows, err := list(ctx, s, func(r *row) []any {
		m := &r.move
		return append(r.table.fields(), &m.Seq, &m.Dice, &m.Seat, &m.Action, &m.Reply, &m.Hinted)
	}, `SELECT `+tableColumns+`, CASE WHEN h.revision <> $2 AND coalesce(m.seq, 0) = 0 THEN t.state ELSE '' END,
			coalesce(m.seq, -1), coalesce(m.dice, 0), coalesce(m.seat, 0), coalesce(m.action, ''), coalesce(m.reply, ''), coalesce(m.hinted, FALSE)
		FROM tables t JOIN heads h ON h.table_num = t.num
		LEFT JOIN moves m ON m.table_num = t.num AND m.seq >= CASE WHEN h.revision = $2 THEN $3 ELSE 0 END
		WHERE t.id = $1 ORDER BY m.seq`, id, known.Revision, known.Seq)
	if err != nil {
		return Table{}, nil, err
	}
	if len(rows) == 0 {
		return Table{}, nil, ErrNotFound
	}
	moves := make([]Move, 0, len(rows))
	for _, r := range rows {
		if r.move.Seq >= 0 {
			moves = append(moves, r.move)
		}
	}
	return rows[0].table, moves, nil
}

// TablesOfGroup lists a group's tables, the oldest first.
func (s *Store) TablesOfGroup(ctx context.Context, group string) ([]Table, error) {
	return list(ctx, s, (*Table).fields, `SELECT `+tableColumns+`, t.state
		FROM tables t JOIN heads h ON h.table_num = t.num
		WHERE t.group_id = $1 AND t.group_id <> '' ORDER BY t.num`, group)
}

const tablesOfGuest = `SELECT ` + tableColumns + `, t.state
	FROM members m JOIN tables t ON t.num = m.table_num JOIN heads h ON h.table_num = m.table_num
	WHERE m.guest_id = $1 AND m.ended >= $2 AND m.ended < $3 ORDER BY m.ended DESC, m.table_num DESC LIMIT $4`

// UnfinishedTables lists a guest's unfinished tables, the newest first.
func (s *Store) UnfinishedTables(ctx context.Context, guest string, most int) ([]Table, error) {
	return list(ctx, s, (*Table).fields, tablesOfGuest, guest, 0, 1, most)
}

// FinishedTables lists a guest's tables that ended before a time, or at any for 0, the latest
// first. It goes past the most only to keep together those that ended at one moment, so that pages miss none.
func (s *Store) FinishedTables(ctx context.Context, guest string, before int64, most int) ([]Table, error) {
	if before <= 0 {
		before = math.MaxInt64
	}
	from := int64(1)
	err := s.get(ctx, `SELECT ended FROM members WHERE guest_id = $1 AND ended > 0 AND ended < $2 ORDER BY ended DESC LIMIT 1 OFFSET $3`,
		[]any{guest, before, max(most-1, 0)}, &from)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return nil, err
	}
	return list(ctx, s, (*Table).fields, tablesOfGuest, guest, from, before, math.MaxInt32)
}

// CountUnfinished counts a guest's unfinished tables.
func (s *Store) CountUnfinished(ctx context.Context, guest string) (n int, err error) {
	err = s.get(ctx, `SELECT count(*) FROM members WHERE guest_id = $1 AND ended = 0`, []any{guest}, &n)
	return n, err
}
