// Package labyrinth holds the rules of Labyrinth: players walk a hidden maze
// by the host's replies, and the first to carry the treasure out wins.
//
// To host a game, give [Rules] and a header with the maze and the starts to
// [game.NewMatch], as the example does. [Generate] draws a maze at random.
// [HouseRules], and the marks among the [Kinds], vary the traditional game.
//
// The host's side is a [Setup] and a [State]. A player's side is a [View],
// which has no field for the maze.
package labyrinth

import (
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

const (
	defaultLives = 3
	maxLives     = 99
)

// Rules returns the game, for a [game.Match].
func Rules() game.Rules {
	keys, viewKeys := []string{"traps", "lives"}, []string{"size"}
	for r := range houseRuleCount {
		keys = append(keys, r.String())
	}
	for _, kind := range kinds {
		if kind.Key != "" {
			viewKeys = append(viewKeys, kind.Key)
		}
	}
	return game.Rules{
		Name:     "labyrinth",
		MinSeats: 1,
		MaxSeats: MaxSeats,
		Keys:     append(keys, "starts", "maze"),
		ViewKeys: viewKeys,
		Open:     open,
	}
}

// Setup is what the host settles before the game.
type Setup struct {
	Maze *Maze
	// Starts has an unmarked cell for each seat.
	Starts []grid.Cell
	Lives  int
	// Traps lets a built wall shut players in.
	Traps bool
}

// ReadSetup judges a record's header.
func ReadSetup(h game.Header) (s Setup, err error) {
	b, err := readOptions(h)
	if err != nil {
		return Setup{}, err
	}
	s.Lives, s.Traps = b.Lives, b.Traps
	drawing, err := h.Drawing("maze")
	if err != nil {
		return Setup{}, err
	}
	if s.Maze, err = b.House.NewMaze(drawing); err != nil {
		return Setup{}, err
	}
	if s.Starts, err = h.Cells("starts", drawing.Size(), h.Seats(), h.Seats()); err != nil {
		return Setup{}, err
	}
	for _, c := range s.Starts {
		if mark := drawing.Mark(c); mark != grid.Blank {
			return Setup{}, fault.New("labyrinth.start-on-mark",
				"the start %v is on the mark %s; a start must be an unmarked cell", c, string(mark)).At(h.Line("starts"))
		}
	}
	return s, nil
}

// readOptions fills in the part of a brief that a record and a view write alike.
func readOptions(h game.Header) (b Brief, err error) {
	if b.Lives, err = h.Int("lives", defaultLives, 1, maxLives); err != nil {
		return Brief{}, err
	}
	if b.Traps, err = h.Bool("traps", true); err != nil {
		return Brief{}, err
	}
	b.House, err = ReadHouseRules(h)
	return b, err
}

// Warnings lists what is legal in the setup but probably not meant.
func (s Setup) Warnings() []error {
	var warnings []error
	for i, c := range s.Starts {
		if _, ok := s.Maze.ShortestWin(c); !ok {
			warnings = append(warnings, fault.New("labyrinth.start-cut-off",
				"seat %d starts on %v and cannot reach the treasure without a grenade", i+1, c).At(s.Maze.drawing.Line(c)))
		}
	}
	return append(warnings, s.Maze.warnings()...)
}

// Brief returns what the players are told of the setup.
func (s Setup) Brief() Brief {
	m := s.Maze
	b := Brief{Size: m.size, Pits: len(m.pits), River: len(m.river), Lives: s.Lives, Traps: s.Traps, House: m.house}
	for _, kind := range kinds {
		if n := b.counter(kind.Reply); n != nil && len(kind.Marks) == 1 {
			*n = len(m.find(kind.Reply))
		}
	}
	return b
}

func open(h game.Header) (game.Opening, error) {
	s, err := ReadSetup(h)
	if err != nil {
		return game.Opening{}, err
	}
	options := []game.Field{{Key: "traps", Value: game.FormatBool(s.Traps)}, {Key: "lives", Value: strconv.Itoa(s.Lives)}}
	for r := range houseRuleCount {
		options = append(options, s.Maze.house.Field(r))
	}
	options = h.Given(options...)
	secrets := []game.Field{{Key: "starts", Value: grid.FormatCells(s.Starts)}, {Key: "maze", Value: s.Maze.drawing.String()}}
	return game.Opening{
		State:  &referee{NewState(s)},
		Fields: slices.Concat(options, secrets),
		Public: slices.Concat(options, s.Brief().fields()),
	}, nil
}

// referee lets a [game.Match] drive a [State] in words.
type referee struct{ State }

func (r *referee) Actions(int) []string {
	return game.Words(r.Legal(make([]Action, 0, 4*Pass+1)))
}

func (r *referee) Play(action string, _ int) (written, reply string, err error) {
	a, err := ParseAction(action)
	if err != nil {
		return "", "", err
	}
	said, err := r.Apply(a)
	return a.String(), said.String(), err
}
