package store

import (
	"context"
	"time"
)

// IdleTables lists the unfinished tables that have no clock running and were
// last changed before a time. It goes by their numbers, from the one after a given one.
func (s *Store) IdleTables(ctx context.Context, before time.Time, afterNum int64, most int) ([]Table, error) {
	return list(ctx, s, (*Table).fields, `SELECT `+tableColumns+`, t.state
		FROM tables t JOIN heads h ON h.table_num = t.num
		WHERE t.ended = 0 AND t.num > $1 AND h.updated < $2 AND h.deadline = 0 ORDER BY t.num LIMIT $3`, afterNum, before.UnixMilli(), most)
}
