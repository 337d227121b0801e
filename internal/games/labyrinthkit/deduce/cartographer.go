package deduce

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/labyrinth"
)

// Cartographer draws the maps of one game as it goes on. What it has proved stays
// true, and most of the mazes that it has found still fit after a move, so it
// searches only for what the move has put in doubt. Where the effort suffices,
// its map is the one that [Chart] draws.
//
// The zero value is ready. It is not safe for concurrent use.
type Cartographer struct {
	// These say which game it knows, and how far.
	brief  labyrinth.Brief
	seats  int
	events []labyrinth.Event

	// refuted has what is so in no maze, and joins the pairs of places that are one cell in all.
	refuted  refutations
	joins    [][2]place
	examples []*example
	// last is what the last search found, if the examples show all that it left open.
	last *findings
}

// Chart draws the map of a view, or fails with [ErrNoMaze]. If the view does not
// carry on from the one before, as after a take-back, it begins afresh.
func (c *Cartographer) Chart(ctx context.Context, v *labyrinth.View, effort Effort) (*Map, error) {
	s := c.resume(v)
	if c.last != nil && c.last.outlast(s) && !slices.ContainsFunc(c.examples, func(x *example) bool { return !x.replay(s) }) {
		return c.last.draw(s), nil
	}
	found, err := c.search(inquire(ctx, s, effort))
	if err != nil {
		*c = Cartographer{}
		return nil, err
	}
	return found.draw(s), nil
}

// resume returns a view's story, with the joins that have been proved. A story only
// grows with its game, so the nodes and eras of an earlier one mean the same in it.
func (c *Cartographer) resume(v *labyrinth.View) *story {
	if n := len(c.events); c.brief != v.Brief || c.seats != v.Seats() || n > len(v.Events) || !slices.Equal(c.events, v.Events[:n]) {
		*c = Cartographer{brief: v.Brief, seats: v.Seats()}
	}
	c.events = append(c.events, v.Events[len(c.events):]...)
	s := tell(v, nil)
	for _, j := range c.joins {
		s.identify(j[0], j[1])
	}
	return s
}

// search asks about all that is neither refuted nor shown by an example.
func (c *Cartographer) search(in *inquiry) (*findings, error) {
	defer in.Release()
	in.refute(c.refuted)
	survey, looks := newSurvey(in), in.looks()
	// What no maze so far has shown may be impossible.
	shown := c.recall(survey, looks)
	standings := slices.DeleteFunc(in.standings(), shown)
	moves, changes := slices.DeleteFunc(in.moves(survey.roots), shown), in.features(looks, shown)
	in.onModel = func() {
		survey.observe(func(n node) grid.Cell { return in.cellOf(locus{pin: in.pins[n]}) })
		moves, changes = slices.DeleteFunc(moves, in.Holds), slices.DeleteFunc(changes, in.Holds)
		if in.witness.Maze != nil {
			c.examples = append(c.examples, &example{setup: in.witness})
		}
	}
	exact := in.sweep(standings, in.left()/2)
	placed := in.sweep(moves, in.left()/3)
	if survey.first == nil && len(c.examples) > 0 {
		in.find(sat.True, nil, in.left()/2) // the survey could use none of them
	}
	joins, joined := survey.settle(in.left() / 2)
	drawn := in.sweep(changes, in.left())
	if in.Impossible() {
		return nil, ErrNoMaze
	}
	found := &findings{places: in.readPlaces(exact), board: in.readBoard(looks), pinned: in.pinned(), joins: joins, events: len(in.events)}
	c.refuted, c.joins, c.last = in.refutations(), append(c.joins, joins...), nil
	if extra := len(c.examples) - mostExamples; extra > 0 {
		c.examples = slices.Delete(c.examples, 0, extra)
	} else if exact && placed && joined && drawn {
		c.last = found
	}
	return found, nil
}

// recall keeps the examples that still fit, and shows them to
// the survey. It returns a test for the literals that hold in one of them.
func (c *Cartographer) recall(survey *survey, looks [][kinds]sat.Lit) (shown func(sat.Lit) bool) {
	in := survey.inquiry
	c.examples = slices.DeleteFunc(c.examples, func(x *example) bool { return !x.follow(in.story) })
	holds := make([]bool, in.Literals())
	for _, x := range c.examples {
		in.witness = x.setup
		x.show(survey, looks, holds)
	}
	return func(l sat.Lit) bool { return holds[l] }
}
