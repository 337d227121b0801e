// Package design holds the mazes and flats that people draw: it reads them from
// files, judges them, finishes a maze, and sets a game up on either.
package design

import (
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// Design is a board that fits on its paper. It may still break the game's rules: [Design.Check] says.
type Design struct {
	Kind
	drawing grid.Drawing
	// places and options are by header key.
	places  map[string][]grid.Cell
	options catalog.Settings
}

// Kind is a game whose board can be drawn.
type Kind struct {
	Game catalog.Game
	// MinSide and MaxSide bound the paper.
	MinSide, MaxSide int

	drawingKey, marks string
	// placeKeys has the most cells under each key that names cells.
	placeKeys map[string]int
	// blank gives the board of a new design, and the keys that a file leaves out.
	blank func() catalog.Settings
	judge func(Design) Report
}

// KindOf returns a game's kind of design.
func KindOf(games catalog.List, name string) (Kind, error) {
	g, err := games.Find(name)
	switch {
	case err != nil:
		return Kind{}, err
	case name == labyrinth.Rules().Name:
		return mazeKind(g), nil
	case name == roaches.Rules().Name:
		return flatKind(g), nil
	default:
		return Kind{}, fault.New("design.game", "%s has no editor", name)
	}
}

// Secret reports whether the players must not see the board, so that its author cannot be one of them.
func (k Kind) Secret() bool { return len(k.Game.MazeKeys) > 0 }

// Options lists the game's settings that do not shape the board.
func (k Kind) Options() []catalog.Option {
	return slices.DeleteFunc(slices.Clone(k.Game.Options), func(o catalog.Option) bool {
		return o.Key != catalog.LimitKey && !slices.Contains(k.Game.Keys, o.Key)
	})
}

// Blank returns the fields of a new design, under the rules of the game's default preset.
func (k Kind) Blank() catalog.Settings {
	fields := k.blank()
	for _, o := range k.Options() {
		if value, ok := k.Game.Presets[0].Settings[o.Key]; ok {
			fields[o.Key] = value
		}
	}
	return fields
}

// New returns the design that header keys describe.
func (k Kind) New(fields catalog.Settings) (Design, error) {
	var h game.Header
	for key, value := range fields {
		if err := k.checkKey(game.Field{Key: key}); err != nil {
			return Design{}, err
		}
		h = h.With(key, value)
	}
	return k.fromHeader(h)
}

func (k Kind) checkKey(f game.Field) error {
	if f.Key == catalog.LimitKey || slices.Contains(k.Game.Keys, f.Key) {
		return nil
	}
	return fault.New("design.key", "unknown key %q; the keys are: %s", fault.Clip(f.Key), strings.Join(k.Game.Keys, ", ")).At(f.Line)
}

// Read reads a record, the keys of a flat, or a bare drawing. It passes over any moves.
func (k Kind) Read(r io.Reader) (Design, error) {
	file, err := k.Game.ReadBoard(r)
	if err != nil {
		return Design{}, err
	}
	h, defaults := game.Header{Fields: file.Header.Fields}, k.Blank()
	if file.Form == catalog.WholeRecord {
		// By the keys that it leaves out a record means the rules' defaults, not a preset's values.
		defaults = k.blank()
	}
	if k.Secret() && !h.Has(k.drawingKey) {
		return Design{}, fault.New("design.view", "this file holds no maze; a game that still goes on is saved without one")
	}
	for _, f := range h.Fields {
		if err := k.checkKey(f); err != nil {
			return Design{}, err
		}
	}
	for key, value := range defaults {
		if !h.Has(key) {
			h = h.With(key, value)
		}
	}
	return k.fromHeader(h)
}

func (k Kind) fromHeader(h game.Header) (Design, error) {
	drawing, err := h.Drawing(k.drawingKey)
	if err != nil {
		return Design{}, err
	}
	if !drawing.Size().Within(k.MinSide, k.MaxSide) {
		return Design{}, fault.New("design.size", "the drawing is %v; a side must have from %d to %d cells", drawing.Size(), k.MinSide, k.MaxSide)
	}
	if err := drawing.CheckMarks(k.marks); err != nil {
		return Design{}, err
	}
	d := Design{Kind: k, drawing: drawing, places: map[string][]grid.Cell{}, options: catalog.Settings{}}
	for _, key := range slices.Sorted(maps.Keys(k.placeKeys)) {
		f, _ := h.Field(key)
		if d.places[key], err = drawing.Size().ParseCells(undash.Replace(f.Value)); err != nil {
			return Design{}, fault.AtLine(err, f.Line)
		}
		if most := k.placeKeys[key]; len(d.places[key]) > most {
			return Design{}, fault.New("design.many-cells", "%s names %d cells; the most is %d", key, len(d.places[key]), most).At(f.Line)
		}
	}
	for _, o := range k.Options() {
		if f, _ := h.Field(o.Key); f.Value != "" {
			if d.options[o.Key], err = o.Read(h); err != nil {
				return Design{}, err
			}
		}
	}
	d.countExits()
	return d, nil
}

// undash turns a kitchen, such as a1-e6, into a list of cells.
var undash = strings.NewReplacer("-", " ", "–", " ", "—", " ")

// Fields returns the design's header keys, written cleanly.
func (d Design) Fields() catalog.Settings {
	fields := maps.Clone(d.options)
	fields[d.drawingKey] = d.drawing.String()
	blank := d.blank()
	for key, cells := range d.places {
		// Left out, a key of the standard board would mean that board's cells.
		if _, standard := blank[key]; standard || len(cells) > 0 {
			fields[key] = grid.FormatCells(cells)
		}
	}
	if corners, ok := fields[kitchenKey]; ok {
		fields[kitchenKey] = strings.Replace(corners, " ", "-", 1)
	}
	return fields
}

// Header returns the design as a header, which [Kind.Read] reads back whole.
func (d Design) Header() game.Header {
	h := game.Header{Game: d.Game.Name, Players: catalog.NumberedPlayers(max(d.Game.MinSeats, len(d.Starts())))}
	fields := d.Fields()
	for _, key := range slices.Concat([]string{catalog.LimitKey}, d.Game.Keys) {
		if value, ok := fields[key]; ok {
			h = h.With(key, value)
		}
	}
	return h
}

// File returns the design as the commands read it: a record with no moves. A maze without starts
// cannot be a record, and is a bare drawing unless that would lose house rules. Only an editor reads it then.
func (d Design) File() string {
	if d.Secret() && len(d.Starts()) == 0 && len(d.Game.InForce(d.Header())) == 0 {
		return d.drawing.String()
	}
	return d.Header().String() + "moves:\n"
}
