package class

import (
	"cmp"
	"context"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
)

const planFormat = 1

// choice is what the teacher asks of a round.
type choice struct {
	Game   string `json:"game"`
	Preset string `json:"preset"`
	// Size is the most pupils at a table.
	Size int          `json:"size"`
	Help catalog.Help `json:"help"`
	// Settings change the preset's options. A record in Maze brings house rules of its own instead.
	Settings catalog.Settings `json:"settings,omitzero"`
	// Maze is a drawing or a record. Without one the preset's is drawn at random.
	Maze string `json:"maze"`
	// Starts are cells of the Maze, in place of a record's own. If they are too few for a table, fair ones are picked.
	Starts string `json:"starts"`
}

// plan is a choice with nothing left to chance, so that a table made later is the same. It is stored as JSON.
type plan struct {
	Format int `json:"format"`
	choice
	// Clock is the seconds for a move, or 0.
	Clock int `json:"clock,omitzero"`
}

// settle judges a choice, and draws the maze and the starts that it leaves open.
// A tournament's next round follows from anybody's request, so the work is never refused.
func settle(ctx context.Context, s *server.Server, c choice) (plan, error) {
	kind := ration.Kind{Limit: ration.Brief.Limit, Lane: ration.Owed}
	return ration.Get(ctx, s.Queue(), kind, func(ctx context.Context) (plan, error) {
		return c.settle(s.Games(), ration.Random(ctx, catalog.SecretSource()))
	})
}

func (c choice) settle(games catalog.List, rng *rand.Rand) (plan, error) {
	kind, err := games.Find(c.Game)
	if err != nil {
		return plan{}, err
	}
	preset, err := kind.Preset(c.Preset)
	if err != nil {
		return plan{}, err
	}
	c.Preset, c.Size, c.Help = preset.Name, cmp.Or(c.Size, kind.MinSeats), cmp.Or(c.Help, catalog.DefaultHelp)
	switch err := cmp.Or(kind.CheckSeats(c.Size), c.Help.Check()); {
	case err != nil:
		return plan{}, err
	case c.Maze != "" && len(kind.MazeKeys) == 0:
		return plan{}, fault.New("class.no-maze", "this game is not played in a maze")
	case c.Maze == "" && c.Starts != "":
		return plan{}, fault.New("class.starts", "starts need a maze")
	}
	if c.Settings, err = kind.CleanOptions(c.Settings); err != nil {
		return plan{}, err
	}
	p := plan{Format: planFormat, choice: c}
	if len(kind.MazeKeys) == 0 {
		return p, nil
	}
	if c.Maze != "" {
		if err := p.read(kind, preset); err != nil {
			return plan{}, err
		}
	}
	match, err := kind.Deal(slices.Repeat([]string{"pupil"}, c.Size), preset.With(c.Size, p.settings(kind, c.Size)), rng)
	if err != nil {
		return plan{}, err
	}
	err = p.keep(kind, match.Record().Header)
	return p, err
}

// read replaces the teacher's text with the maze and the starts in it, and settles the house rules that it is played by.
func (p *plan) read(kind catalog.Game, preset catalog.Preset) error {
	board, err := kind.OpenMazeUnder(strings.NewReader(p.Maze), preset.With(p.Size, p.Settings))
	if err != nil {
		return err
	}
	for _, o := range kind.HouseOptions() {
		if delete(p.Settings, o.Key); board.Settings[o.Key] != preset.Settings[o.Key] {
			p.Settings[o.Key] = board.Settings[o.Key]
		}
	}
	h := game.Header{}.With(kind.MazeKeys[0], board.Mazes[0].Drawing.String())
	if starts := cmp.Or(p.Starts, board.Settings[catalog.StartsKey]); starts != "" {
		h = h.With(catalog.StartsKey, starts)
	}
	return p.keep(kind, h)
}

// keep takes a header's first maze, and its starts if they are enough for a table.
func (p *plan) keep(kind catalog.Game, h game.Header) error {
	drawing, err := h.Drawing(kind.MazeKeys[0])
	if err != nil {
		return err
	}
	p.Maze, p.Starts = drawing.String(), ""
	if !h.Has(catalog.StartsKey) {
		return nil
	}
	starts, err := h.Cells(catalog.StartsKey, drawing.Size(), 1, kind.MaxSeats)
	if len(starts) >= p.Size {
		p.Starts = grid.FormatCells(starts)
	}
	return err
}

// settings put every seat of a table in the plan's maze, if it has one.
func (p plan) settings(kind catalog.Game, seats int) catalog.Settings {
	settings := catalog.Settings{}
	maps.Copy(settings, p.Settings)
	for _, key := range kind.MazeKeys[:min(seats, len(kind.MazeKeys))] {
		if p.Maze != "" {
			settings[key] = p.Maze
		}
	}
	if p.Starts != "" {
		settings[catalog.StartsKey] = strings.Join(strings.Fields(p.Starts)[:seats], " ")
	}
	return settings
}

func (p plan) table(kind catalog.Game, group string, seats []table.Sitter) table.Plan {
	return table.Plan{
		Game: p.Game, Preset: p.Preset, Settings: p.settings(kind, len(seats)), Seats: seats, Group: group,
		Options: table.Options{Clock: p.Clock, Help: p.Help, Sealed: p.Maze != "", NoHints: true},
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
