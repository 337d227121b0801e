package session

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

// aids is the help that was taken in a game. It is saved beside the plan, so
// that neither leaving nor taking a move back wipes it out.
type aids struct {
	// Hinted lists the seats that ever took a hint, and Advised says that the seat to move just has.
	Hinted  []game.Seat `json:"hinted,omitempty"`
	Advised bool        `json:"advised,omitzero"`
	// TakenBack counts the take-backs.
	TakenBack int `json:"takenBack,omitzero"`
}

// Hint returns what a strong bot would do for the person to move, knowing no more than they do.
func (s *Session) Hint(ctx context.Context) (catalog.Advice, error) {
	seat := s.Turn()
	if seat == 0 {
		return catalog.Advice{}, fault.ErrOver
	}
	advice, err := s.Game.Advise(ctx, s.Game.NewBot(seat, s.botOptions(seat, bot.Strong)), s.View(), nil)
	if err != nil {
		return catalog.Advice{}, err
	}
	if s.aids.Advised = true; !slices.Contains(s.aids.Hinted, seat) {
		s.aids.Hinted = append(s.aids.Hinted, seat)
	}
	s.settle()
	return advice, nil
}

// Undo takes back the last move of a person, with the bots' moves after it, and
// returns that move. The player has seen its reply, so the game becomes practice.
func (s *Session) Undo() (game.Line, error) {
	if s.Over() {
		return game.Line{}, fault.ErrOver
	}
	record := s.match.Record()
	for i, l := range slices.Backward(record.Lines) {
		if l.IsRoll() || !s.Here(l.Seat) {
			continue
		}
		match, err := game.Replay(s.Game.Rules, game.Record{Header: record.Header, Lines: record.Lines[:i]})
		if err != nil {
			return l, err
		}
		s.match, s.aids.Advised = match, l.Hinted
		s.aids.TakenBack++
		clear(s.bots) // they remember the moves that are gone
		s.settle()
		return l, nil
	}
	return game.Line{}, fault.New("table.no-undo", "there is no move to take back")
}
