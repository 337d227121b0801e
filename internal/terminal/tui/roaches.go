package tui

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/roachkit"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/roaches"
)

// roachesBoard shows the flat. A move is made in steps: a piece, a direction,
// then if need be a word on a faint and a cell for the new roach.
type roachesBoard struct {
	*table
	view *roaches.View
	runs []phrases.Run
	// movers has an action for each piece that can run; chosen is an index into it.
	movers []roaches.Action
	chosen int
	spray  bool
	// run is the move that waits for a further answer, or nil.
	run    *phrases.Run
	warned bool
	nest   grid.Cell
	// last is what the latest run did.
	last roaches.Reply
	// futile says that the count to a pass is yet to start, and passing that it runs.
	futile, passing bool
}

func (b *roachesBoard) follow() error {
	whole := b.session.View()
	view, err := roaches.ReadView(game.View{Header: whole.Header})
	if err != nil {
		return err
	}
	var previous [2]roaches.Action // each side's latest mover, where it stands now
	for _, l := range whole.Lines {
		reply, err := view.Follow(l)
		if err != nil {
			return err
		}
		if a, _ := roaches.ParseAction(l.Action); reply.Moved {
			if b.last = reply; a.Piece == roaches.Roach {
				a.From = reply.At
			}
			previous[l.Seat-1] = a
		}
	}
	b.view, b.runs, b.movers, b.spray, b.run = view, nil, nil, false, nil
	b.futile, b.passing = b.personsTurn() && roachkit.Futile(view), false
	if b.personsTurn() {
		b.runs = phrases.Runs(view)
		for _, run := range b.runs {
			b.movers = append(b.movers, run.Action)
		}
		b.movers = slices.CompactFunc(b.movers, sameMover)
		b.chosen = max(0, slices.IndexFunc(b.movers, func(a roaches.Action) bool { return sameMover(a, previous[view.Turn()-1]) }))
	}
	return nil
}

func sameMover(a, b roaches.Action) bool { return a.Piece == b.Piece && a.From == b.From }

// origin returns the cell of the piece that an action moves.
func (b *roachesBoard) origin(a roaches.Action) grid.Cell {
	if a.Piece == roaches.Roach {
		return a.From
	}
	return b.view.Tenant(a.Piece).At
}

// runTo returns the chosen piece's run in a direction, or nil.
func (b *roachesBoard) runTo(d grid.Dir) *phrases.Run {
	for i, run := range b.runs {
		if sameMover(run.Action, b.movers[b.chosen]) && run.Action.Dir == d {
			return &b.runs[i]
		}
	}
	return nil
}

func (b *roachesBoard) husbandChosen() bool {
	return len(b.movers) > 0 && b.movers[b.chosen].Piece == roaches.Husband
}

func (b *roachesBoard) press(k key) bool {
	b.futile, b.passing = false, false // any key is a second thought
	d, isArrow := k.arrow()
	switch {
	case len(b.movers) == 0:
		return false
	case b.run != nil && k.is("esc", "n"):
		b.run = nil
	case b.run != nil && b.warned:
		if !k.is("enter", "y") {
			b.run = nil // any other key thinks better of it, and has its usual meaning
			return b.press(k)
		}
		b.warned = false
		b.carryOn()
	case b.run != nil:
		b.pickNest(k)
		return !k.asksForRules()
	case isArrow:
		b.aim(d)
	case k.turn() != 0:
		b.chosen, b.spray = around(b.chosen, k.turn(), len(b.movers)), false
	case k.is("s") && b.husbandChosen():
		b.spray = !b.spray
	default:
		return false
	}
	return true
}

func (b *roachesBoard) aim(d grid.Dir) {
	b.run = b.runTo(d)
	if b.run == nil || b.spray && !b.run.CanSpray {
		mover := b.movers[b.chosen]
		b.run = nil
		b.move(roaches.Action{Piece: mover.Piece, From: mover.From, Dir: d, Spray: b.spray}.String()) // for the referee to say why not
		return
	}
	if b.warned = b.run.Reply.Faints > 0; !b.warned {
		b.carryOn()
	}
}

// carryOn makes the waiting run, or asks where its new roach goes.
func (b *roachesBoard) carryOn() {
	if len(b.run.Nests) == 0 {
		a := b.run.Action
		a.Spray = b.spray
		b.move(a.String())
	} else if !slices.Contains(b.run.Nests, b.nest) {
		b.nest = b.run.Nests[0]
	}
}

func (b *roachesBoard) pickNest(k key) {
	d, isArrow := k.arrow()
	switch nests := b.run.Nests; {
	case isArrow:
		for c := b.nest.Next(d); b.view.Setup().Flat.Size().Contains(c); c = c.Next(d) {
			if slices.Contains(nests, c) {
				b.nest = c
				return
			}
		}
	case k.turn() != 0:
		b.nest = neighbour(nests, b.nest, k.turn())
	case k.is("enter"):
		a := b.run.Action
		a.Breed = b.nest
		b.move(a.String())
	}
}
