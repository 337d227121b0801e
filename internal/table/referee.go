package table

import (
	"fmt"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
)

// referee is a match that knows how much of it is in the log.
type referee struct {
	*game.Match
	kind catalog.Game
	// logged counts the lines that are in the log, and rolls the rolls among them.
	logged, rolls int
}

func newReferee(kind catalog.Game, h game.Header) (*referee, error) {
	match, err := game.NewMatch(kind.Rules, h)
	return &referee{Match: match, kind: kind}, err
}

// follow plays moves from the log.
func (r *referee) follow(moves []store.Move) error {
	for _, m := range moves {
		if m.Dice != 0 && r.NeedsRoll() {
			if _, err := r.Roll(m.Dice); err != nil {
				return err
			}
		}
		line, err := r.Apply(game.Line{Seat: game.Seat(m.Seat), Action: m.Action, Hinted: m.Hinted, Cause: game.Cause(m.Cause)})
		if err != nil {
			return fmt.Errorf("move %d: %w", m.Seq+1, err)
		}
		if line.Reply != m.Reply || r.Seq() != m.Seq+1 {
			return fmt.Errorf("move %d does not replay as it was stored", m.Seq+1)
		}
	}
	r.takeMoves()
	return nil
}

// takeMoves returns the moves that are not yet in the log, and counts them as logged.
func (r *referee) takeMoves() []store.Move {
	var moves []store.Move
	dice := 0
	lines := r.View().Lines
	for i := r.logged; i < len(lines); i++ {
		l := lines[i]
		if l.IsRoll() {
			dice = l.Dice
			continue
		}
		moves = append(moves, store.Move{Dice: dice, Seat: int(l.Seat), Action: l.Action, Reply: l.Reply, Hinted: l.Hinted, Cause: string(l.Cause)})
		r.logged, r.rolls, dice = i+1, r.rolls+min(dice, 1), 0
	}
	for i := range moves {
		moves[i].Seq = r.Seq() - len(moves) + i
	}
	return moves
}

// lastRoll returns the roll that follows the last move, or 0.
func (r *referee) lastRoll() int {
	if lines := r.View().Lines; len(lines) > 0 {
		return lines[len(lines)-1].Dice
	}
	return 0
}

// rollIfDue makes the roll that the next move waits for. Every node makes the
// same one, so it is logged only with that move. The log must be up to date.
func (r *referee) rollIfDue(st *state) (err error) {
	switch {
	case !r.NeedsRoll():
	case st.Roll != 0:
		_, err = r.Roll(st.Roll)
	case st.Status == Playing && !st.RealDice:
		_, err = r.Roll(st.roll(r.rolls, r.kind.Die))
	}
	return err
}

// rewound returns a referee of the same game after only so many lines.
func (r *referee) rewound(lines int) (*referee, error) {
	record := r.Record()
	match, err := game.Replay(r.kind.Rules, game.Record{Header: record.Header, Lines: record.Lines[:lines]})
	if err != nil {
		return nil, err
	}
	earlier := &referee{Match: match, kind: r.kind}
	earlier.takeMoves()
	return earlier, nil
}

// lineOfMove returns the index of the line of the move that follows seq others, or -1.
func lineOfMove(lines []game.Line, seq int) int {
	for i, l := range lines {
		if !l.IsRoll() {
			if seq == 0 {
				return i
			}
			seq--
		}
	}
	return -1
}
