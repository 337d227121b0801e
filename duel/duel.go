// Package duel holds the rules of Duel: two players grope through the mazes
// that they drew for each other, and the first to reach the treasure wins.
//
// To referee a game, give [Rules] and a header with the mazes to
// [game.NewMatch], as the example does. [Generate] draws a maze at random.
//
// The referee's side is a [Setup] and a [State]. A player's side is a [View],
// which has no field for the walls.
package duel

import (
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Rules returns the game, for a [game.Match].
func Rules() game.Rules {
	return game.Rules{
		Name:     "duel",
		MinSeats: 1,
		MaxSeats: 2,
		Keys:     []string{"even", "maze 1", "maze 2"},
		ViewKeys: []string{"size", "start 1", "treasure 1", "start 2", "treasure 2"},
		Open:     open,
	}
}

// Setup is what is settled before the game.
type Setup struct {
	// Mazes has the maze that each seat walks, all of one size. A single one is practice.
	Mazes []*Maze
	// Even gives seat 2 a last turn after seat 1 reaches its treasure.
	Even bool
}

// ReadSetup judges a record's header.
func ReadSetup(h game.Header) (s Setup, err error) {
	if s.Even, err = h.Bool("even", false); err != nil {
		return Setup{}, err
	}
	if h.Has("maze 2") && h.Seats() == 1 {
		return Setup{}, fault.New("duel.spare-maze", "there are two mazes but one player; name a second player, or remove maze 2").At(h.Line("maze 2"))
	}
	for i := range h.Seats() {
		drawing, err := h.Drawing(seatKey("maze", i))
		if err != nil {
			return Setup{}, err
		}
		maze, err := NewMaze(drawing)
		if err != nil {
			return Setup{}, err
		}
		if i > 0 && maze.Size() != s.Mazes[0].Size() {
			return Setup{}, fault.New("duel.sizes", "the mazes must have the same size, but one is %v and the other %v", s.Mazes[0].Size(), maze.Size()).At(h.Line("maze 2"))
		}
		s.Mazes = append(s.Mazes, maze)
	}
	return s, nil
}

func (s Setup) errands() []Errand {
	errands := make([]Errand, len(s.Mazes))
	for i, m := range s.Mazes {
		errands[i] = m.errand
	}
	return errands
}

// seatKey names the key of the seat with that index, such as "maze 1".
func seatKey(name string, index int) string { return name + " " + strconv.Itoa(index+1) }

func open(h game.Header) (game.Opening, error) {
	s, err := ReadSetup(h)
	if err != nil {
		return game.Opening{}, err
	}
	fields := h.Given(game.Field{Key: "even", Value: game.FormatBool(s.Even)})
	public := append(slices.Clone(fields), game.Field{Key: "size", Value: s.Mazes[0].Size().String()})
	for i, m := range s.Mazes {
		fields = append(fields, game.Field{Key: seatKey("maze", i), Value: m.drawing.String()})
		public = append(public,
			game.Field{Key: seatKey("start", i), Value: m.errand.Start.String()},
			game.Field{Key: seatKey("treasure", i), Value: grid.FormatCells(m.errand.Treasure)})
	}
	return game.Opening{State: &referee{NewState(s)}, Fields: fields, Public: public}, nil
}

// referee lets a [game.Match] drive a [State] in words.
type referee struct{ State }

func (*referee) Actions(int) []string {
	return game.Words([]Action{{Dir: grid.Up}, {Dir: grid.Right}, {Dir: grid.Down}, {Dir: grid.Left}, {Pass: true}})
}

func (r *referee) Play(action string, _ int) (written, reply string, err error) {
	a, err := ParseAction(action)
	if err != nil {
		return "", "", err
	}
	said, err := r.Apply(a)
	return a.String(), said.String(), err
}
