package classroom

import (
	"cmp"
	"crypto/rand"
	mathrand "math/rand/v2"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

const (
	planFormat = 1
	// startsKey has a cell for each seat, in a game whose maze does not mark them.
	startsKey = "starts"
)

// choice is what the teacher asks of a round.
type choice struct {
	Game   string `json:"game"`
	Preset string `json:"preset"`
	// Size is the most pupils at a table.
	Size int        `json:"size"`
	Help table.Help `json:"help"`
	// Maze is a drawing or a record. Without one the preset's is drawn at random.
	Maze string `json:"maze"`
	// Starts are cells of the Maze, in place of a record's own. If they are too few for a table, fair ones are picked.
	Starts string `json:"starts"`
}

// plan is a choice with nothing left to chance, so that a table made later is the same. It is stored as JSON.
type plan struct {
	Format int `json:"format"`
	choice
}

// settle judges a choice, and draws the maze and the starts that it leaves open.
func settle(games catalog.List, c choice) (plan, error) {
	kind, err := games.Find(c.Game)
	if err != nil {
		return plan{}, err
	}
	preset, err := kind.Preset(c.Preset)
	if err != nil {
		return plan{}, err
	}
	c.Preset, c.Size, c.Help = preset.Name, cmp.Or(c.Size, kind.MinSeats), cmp.Or(c.Help, table.Scribe)
	switch {
	case c.Size < kind.MinSeats || c.Size > kind.MaxSeats:
		return plan{}, fault.New("header.seats", "%s takes from %d to %d players, not %d", kind.Name, kind.MinSeats, kind.MaxSeats, c.Size)
	case !slices.Contains(helps, c.Help):
		return plan{}, fault.New("table.help", "help is paper, scribe or cartographer, not %q", fault.Clip(string(c.Help)))
	case c.Maze != "" && len(kind.MazeKeys) == 0:
		return plan{}, fault.New("class.no-maze", "this game is not played in a maze")
	case c.Maze == "" && c.Starts != "":
		return plan{}, fault.New("class.starts", "starts need a maze")
	}
	p := plan{Format: planFormat, choice: c}
	if len(kind.MazeKeys) == 0 {
		return p, nil
	}
	if c.Maze != "" {
		if err := p.read(kind); err != nil {
			return plan{}, err
		}
	}
	match, err := kind.Deal(slices.Repeat([]string{"pupil"}, c.Size), preset.With(c.Size, p.settings(kind, c.Size)), newRandom())
	if err != nil {
		return plan{}, err
	}
	err = p.keep(kind, match.Record().Header)
	return p, err
}

var helps = []table.Help{table.Paper, table.Scribe, table.Cartographer}

func newRandom() *mathrand.Rand {
	var seed [32]byte
	rand.Read(seed[:])
	return mathrand.New(mathrand.NewChaCha8(seed))
}

// read replaces the teacher's text with the maze and the starts in it.
func (p *plan) read(kind catalog.Game) error {
	file, err := kind.ReadMazeFile(strings.NewReader(p.Maze))
	if err != nil {
		return err
	}
	if p.Starts != "" {
		file.Header = file.Header.With(startsKey, p.Starts)
	}
	return p.keep(kind, file.Header)
}

// keep takes a header's first maze, and its starts if they are enough for a table.
func (p *plan) keep(kind catalog.Game, h game.Header) error {
	drawing, err := h.Drawing(kind.MazeKeys[0])
	if err != nil {
		return err
	}
	p.Maze, p.Starts = drawing.String(), ""
	if _, given := h.Field(startsKey); !given {
		return nil
	}
	starts, err := h.Cells(startsKey, drawing.Size(), 1, kind.MaxSeats)
	if len(starts) >= p.Size {
		p.Starts = grid.FormatCells(starts)
	}
	return err
}

// settings put every seat of a table in the plan's maze.
func (p plan) settings(kind catalog.Game, seats int) catalog.Settings {
	settings := catalog.Settings{}
	for _, key := range kind.MazeKeys[:min(seats, len(kind.MazeKeys))] {
		settings[key] = p.Maze
	}
	if p.Starts != "" {
		settings[startsKey] = strings.Join(strings.Fields(p.Starts)[:seats], " ")
	}
	return settings
}

// table plans a table for some pupils. Bots make up the number where the game needs more.
func (p plan) table(kind catalog.Game, group string, pupils []store.Pupil) table.Plan {
	seats := slices.Repeat([]table.Sitter{{Bot: bot.Easy}}, max(len(pupils), kind.MinSeats))
	for i, pupil := range pupils {
		seats[i] = table.Sitter{Name: pupil.Name, Guest: pupil.Guest}
	}
	return table.Plan{
		Game: p.Game, Preset: p.Preset, Settings: p.settings(kind, len(seats)), Seats: seats, Group: group,
		Options: table.Options{Help: p.Help, Sealed: p.Maze != "", NoHints: true},
	}
}

// split deals things into the fewest groups of at most that size, as evenly as can be.
func split[T any](all []T, size int) [][]T {
	groups := make([][]T, (len(all)+size-1)/size)
	for i, one := range all {
		groups[i%len(groups)] = append(groups[i%len(groups)], one)
	}
	return groups
}
