package scene

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// Reel gives the scenes of one game as it goes on, each for the price of the
// lines that are new. It is not safe for concurrent use.
type Reel struct {
	builder Builder
	// hand is nil before the first scene.
	hand Stagehand
	// lines counts those followed, and moves the moves among them.
	lines, moves int
}

// Reel returns a reel that has seen nothing yet.
func (b Builder) Reel() *Reel { return &Reel{builder: b} }

// Scene returns the scene after a view's last line, without its log. The view
// must carry on from the one before: a game that was rewritten needs a new reel.
func (r *Reel) Scene(view game.View, viewer Viewer) (_ *Scene, err error) {
	if err := r.catchUp(view); err != nil {
		return nil, err
	}
	s := &Scene{
		Board: r.builder.Board(), Players: view.Players, Seat: viewer.Seat, Seq: r.moves,
		Over: view.Result != game.Open, Winner: view.Result.Winner(),
	}
	if s.Stage, s.Turn, err = r.hand.Stage(view, viewer); err != nil {
		return nil, err
	}
	if s.Over {
		s.Turn = 0
	}
	return s, nil
}

func (r *Reel) catchUp(view game.View) error {
	if r.hand == nil {
		hand, err := r.builder.stagehand(view.Header)
		if err != nil {
			return err
		}
		r.hand = hand
	}
	for _, l := range view.Lines[r.lines:] {
		if err := r.hand.Follow(l); err != nil {
			return fault.AtLine(err, l.Number)
		}
		if r.lines++; !l.IsRoll() {
			r.moves++
		}
	}
	return nil
}

func (b Builder) stagehand(h game.Header) (Stagehand, error) {
	if b.Stager == nil {
		return plainHand{b.Narrator}, nil
	}
	return b.Stager(game.View{Header: h})
}
