// Package printout makes sheets for playing on paper: one self-contained HTML
// file, whose pages fit both A4 and Letter and stay clear in black and white.
package printout

import (
	"context"
	_ "embed" // the template, its style and its script
	"html/template"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/local"
	"github.com/igroteka/igroteka/internal/picture"
	"github.com/igroteka/igroteka/internal/worksheet"
	"github.com/igroteka/igroteka/labyrinth"
)

// MaxPuzzles is the most worksheets in one printout: one for each pupil of a class.
const MaxPuzzles = 40

// pageWidth, in millimetres, fits inside the margins of either paper.
const pageWidth = 184.0

var (
	//go:embed sheets.html
	sheetsHTML string
	//go:embed sheets.css
	sheetsCSS string
)

// printScript is all the script that a printout has.
const printScript = `document.querySelector("button").onclick = () => print();`

// Order says what to print. Its zero values are the defaults.
type Order struct {
	Lang i18n.Lang
	// Sheet is one of [Sheets], and Paper one of [Papers].
	Sheet, Paper string
	// Board is set by [Order.ReadBoard].
	Board *local.Board
	// Preset names a set-up of the sheet's game.
	Preset string
	Seats  int
	Seed   uint64
	// Grade and Count choose the worksheets.
	Grade, Count int
}

type sheet struct {
	name, game string
	// takesBoard says that the sheet can show a board from a file.
	takesBoard bool
	build      func(context.Context, Order) (any, error)
}

func sheets() []sheet {
	return []sheet{
		{"host", "labyrinth", true, hostSheet},
		{"map", "labyrinth", false, mapSheet},
		{"duel", "duel", false, duelSheet},
		{"roaches", "roaches", true, roachesSheet},
		{"puzzles", "labyrinth", false, puzzleSheets},
		{"key", "labyrinth", false, puzzleSheets},
	}
}

// Sheets lists the kinds of sheet.
func Sheets() (names []string) {
	for _, s := range sheets() {
		names = append(names, s.name)
	}
	return names
}

// Papers lists the paper sizes, the default first.
func Papers() []string { return []string{"a4", "letter"} }

func findSheet(name string) (sheet, error) {
	i := slices.Index(Sheets(), name)
	if i < 0 {
		return sheet{}, fault.New("print.sheet", "unknown sheet %q; the sheets are: %s", fault.Clip(name), strings.Join(Sheets(), ", "))
	}
	return sheets()[i], nil
}

// ReadBoard takes a maze or a flat from a file, in place of a generated or standard one.
func (o *Order) ReadBoard(r io.Reader) error {
	s, err := findSheet(o.Sheet)
	if err != nil {
		return err
	}
	if !s.takesBoard {
		return fault.New("print.no-board", "the sheet %s shows no maze or flat from a file", s.name)
	}
	board, err := local.ReadBoard(catalog.All(), s.game, r)
	o.Board = &board
	return err
}

// Write prints an order.
func Write(ctx context.Context, w io.Writer, o Order) error {
	s, err := findSheet(o.Sheet)
	if err != nil {
		return err
	}
	if err := o.check(); err != nil {
		return err
	}
	data, err := s.build(ctx, o)
	if err != nil {
		return err
	}
	t, err := template.New("").Funcs(template.FuncMap{
		"t":     o.Lang.T,
		"lines": func(key string) []string { return strings.Split(o.Lang.T(key), "\n") },
		"mark":  func(mark string) template.HTML { return inline(picture.Mark(rune(mark[0])), 0.75, mark) },
	}).Parse(sheetsHTML + `{{define "sheet"}}{{template "` + s.name + `" .}}{{end}}`)
	if err != nil {
		return err
	}
	return t.Execute(w, map[string]any{
		"Order": o, "Data": data, "Style": template.CSS(sheetsCSS), "Script": template.JS(printScript),
	})
}

func (o *Order) check() error {
	if o.Paper = strings.ToLower(o.Paper); o.Paper == "" {
		o.Paper = Papers()[0]
	}
	if !slices.Contains(Papers(), o.Paper) {
		return fault.New("print.paper", "unknown paper %q; use a4 or letter", fault.Clip(o.Paper))
	}
	for _, n := range []struct {
		name        string
		value, most int
	}{{"seats", o.Seats, labyrinth.MaxSeats}, {"grade", o.Grade, worksheet.Grades}, {"count", o.Count, MaxPuzzles}} {
		if n.value < 0 || n.value > n.most {
			return fault.New("print.range", "%s must be from 1 to %d, not %d", n.name, n.most, n.value)
		}
	}
	return nil
}

// NewSeed returns a seed that is short enough to copy off a sheet.
func NewSeed() uint64 { return 1 + rand.Uint64N(999_999) }

// inline trusts a picture, which escapes its own words.
func inline(p *picture.Picture, millimetresPerUnit float64, title string) template.HTML {
	return template.HTML(p.SVG(millimetresPerUnit, "mm", title))
}

func numbered(seats int) []game.Seat {
	list := make([]game.Seat, seats)
	for i := range list {
		list[i] = game.Seat(i + 1)
	}
	return list
}
