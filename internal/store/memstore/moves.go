package memstore

import (
	"encoding/csv"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/store"
)

const movesPerPage = 50

// page is a run of a table's moves. With a row for each move, opening a journal
// would take seconds; a page stays one string until its table is loaded.
type page struct {
	Table string `json:"table"`
	First int    `json:"first"`
	// Moves is CSV: dice, seat, action, reply, hinted, cause.
	Moves string `json:"moves"`
}

func (p page) key() string { return pageKey(p.Table, p.First) }

func pageKey(table string, first int) string { return keyOf(table, strconv.Itoa(first)) }

func pageStart(seq int) int { return seq - seq%movesPerPage }

func newPage(table string, moves []store.Move) (page, error) {
	records := make([][]string, len(moves))
	for i, m := range moves {
		records[i] = []string{strconv.Itoa(m.Dice), strconv.Itoa(m.Seat), m.Action, m.Reply, strconv.FormatBool(m.Hinted), m.Cause}
	}
	var text strings.Builder
	err := csv.NewWriter(&text).WriteAll(records)
	return page{Table: table, First: moves[0].Seq, Moves: text.String()}, err
}

func (p page) read() ([]store.Move, error) {
	reader := csv.NewReader(strings.NewReader(p.Moves))
	reader.FieldsPerRecord = 6
	records, err := reader.ReadAll()
	moves := make([]store.Move, len(records))
	for i, r := range records {
		dice, diceErr := strconv.Atoi(r[0])
		seat, seatErr := strconv.Atoi(r[1])
		hinted, hintErr := strconv.ParseBool(r[4])
		err = errors.Join(err, diceErr, seatErr, hintErr)
		moves[i] = store.Move{Seq: p.First + i, Dice: dice, Seat: seat, Action: r[2], Reply: r[3], Hinted: hinted, Cause: r[5]}
	}
	return moves, err
}

func (s *Store) movesFrom(table string, seq int) (all []store.Move, err error) {
	for first := pageStart(seq); s.pages.has(pageKey(table, first)); first += movesPerPage {
		moves, err := s.pages.rows[pageKey(table, first)].read()
		if err != nil {
			return nil, err
		}
		all = append(all, moves[min(max(seq-first, 0), len(moves)):]...)
	}
	return all, nil
}

// putMoves writes the pages anew from the first that a change touches.
func (s *Store) putMoves(b *batch, c *store.Change) error {
	if !c.Cut && len(c.Moves) == 0 {
		return nil
	}
	first := pageStart(c.Seq)
	if len(c.Moves) > 0 {
		first = min(first, pageStart(c.Moves[0].Seq))
	}
	moves, err := s.movesFrom(c.ID, first)
	if err != nil {
		return err
	}
	for seq := first; seq < first+len(moves); seq += movesPerPage {
		s.pages.delete(b, pageKey(c.ID, seq))
	}
	if c.Cut {
		moves = slices.DeleteFunc(moves, func(m store.Move) bool { return m.Seq >= c.Seq })
	}
	for _, m := range c.Moves {
		if m.Seq != first+len(moves) {
			return fmt.Errorf("memstore: move %d cannot follow %d others", m.Seq, first+len(moves))
		}
		moves = append(moves, m)
	}
	for run := range slices.Chunk(moves, movesPerPage) {
		p, err := newPage(c.ID, run)
		if err != nil {
			return err
		}
		s.pages.put(b, p)
	}
	return nil
}
