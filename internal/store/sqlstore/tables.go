package sqlstore

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

const tableColumns = `t.num, t.id, t.group_id, h.version, h.revision, h.seq, h.turn, h.updated, h.since, h.deadline, h.due`

// tableFields are the tableColumns and then the state.
func tableFields(t *store.Table) []any {
	return []any{&t.Num, &t.ID, &t.Group, &t.Version, &t.Revision, &t.Seq, &t.Turn, &t.Updated, &t.Since, &t.Deadline, &t.Due, &t.State}
}

// Load implements [store.Tables].
func (s *Store) Load(ctx context.Context, id string, known store.Head) (store.Table, []store.Move, error) {
	type row struct {
		table store.Table
		move  store.Move
	}
	rows, err := list(ctx, s, func(r *row) []any {
		m := &r.move
		return append(tableFields(&r.table), &m.Seq, &m.Dice, &m.Seat, &m.Action, &m.Reply, &m.Hinted, &m.Cause)
	}, `SELECT `+tableColumns+`, CASE WHEN h.revision <> $2 AND coalesce(m.seq, 0) = 0 THEN t.state ELSE '' END,
			coalesce(m.seq, -1), coalesce(m.dice, 0), coalesce(m.seat, 0), coalesce(m.action, ''), coalesce(m.reply, ''),
			coalesce(m.hinted, FALSE), coalesce(m.cause, '')
		FROM tables t JOIN heads h ON h.table_num = t.num
		LEFT JOIN moves m ON m.table_num = t.num AND m.seq >= CASE WHEN h.revision = $2 THEN $3 ELSE 0 END
		WHERE t.id = $1 ORDER BY m.seq`, id, known.Revision, known.Seq)
	if err != nil {
		return store.Table{}, nil, err
	}
	if len(rows) == 0 {
		return store.Table{}, nil, store.ErrNotFound
	}
	moves := make([]store.Move, 0, len(rows))
	for _, r := range rows {
		if r.move.Seq >= 0 {
			moves = append(moves, r.move)
		}
	}
	return rows[0].table, moves, nil
}

// TablesOfGroup implements [store.TableLists].
func (s *Store) TablesOfGroup(ctx context.Context, group string) ([]store.Table, error) {
	return list(ctx, s, tableFields, `SELECT `+tableColumns+`, t.state
		FROM tables t JOIN heads h ON h.table_num = t.num
		WHERE t.group_id = $1 AND t.group_id <> '' ORDER BY t.num`, group)
}

const tablesOfGuest = `SELECT ` + tableColumns + `, t.state
	FROM members m JOIN tables t ON t.num = m.table_num JOIN heads h ON h.table_num = m.table_num
	WHERE m.guest_id = $1 AND m.ended >= $2 AND m.ended < $3 ORDER BY m.ended DESC, m.table_num DESC LIMIT $4`

// UnfinishedTables implements [store.TableLists].
func (s *Store) UnfinishedTables(ctx context.Context, guest string, most int) ([]store.Table, error) {
	return list(ctx, s, tableFields, tablesOfGuest, guest, 0, 1, most)
}

// FinishedTables implements [store.TableLists].
func (s *Store) FinishedTables(ctx context.Context, guest string, before int64, most int) ([]store.Table, error) {
	if before <= 0 {
		before = math.MaxInt64
	}
	from := int64(1)
	err := s.get(ctx, `SELECT ended FROM members WHERE guest_id = $1 AND ended > 0 AND ended < $2 ORDER BY ended DESC LIMIT 1 OFFSET $3`,
		[]any{guest, before, max(most-1, 0)}, &from)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return nil, err
	}
	return list(ctx, s, tableFields, tablesOfGuest, guest, from, before, math.MaxInt32)
}

// CountUnfinished implements [store.TableLists].
func (s *Store) CountUnfinished(ctx context.Context, guest string) (n int, err error) {
	err = s.get(ctx, `SELECT count(*) FROM members WHERE guest_id = $1 AND ended = 0`, []any{guest}, &n)
	return n, err
}

// IdleTables implements [store.TableLists].
func (s *Store) IdleTables(ctx context.Context, before time.Time, afterNum int64, most int) ([]store.Table, error) {
	return list(ctx, s, tableFields, `SELECT `+tableColumns+`, t.state
		FROM tables t JOIN heads h ON h.table_num = t.num
		WHERE t.ended = 0 AND t.num > $1 AND h.updated < $2 AND h.deadline = 0 ORDER BY t.num LIMIT $3`, afterNum, before.UnixMilli(), most)
}
