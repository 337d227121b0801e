// Package printout makes sheets for playing on paper: one self-contained HTML
// file, whose pages fit both A4 and Letter and stay clear in black and white.
package printout

import (
	"context"
	"crypto/sha256"
	_ "embed" // the template, its style and its script
	"encoding/base64"
	"fmt"
	"html/template"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/duelkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/worksheet"
	"github.com/igroteka/igroteka/internal/games/roachkit"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/svg"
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

// printScript is all the script that a printout has. An app on a home screen has no Back of its own.
const printScript = `document.querySelector("#print").onclick = () => print();
Object.assign(document.querySelector("#back"), { hidden: history.length < 2, onclick: () => history.back() });`

// Order says what to print. Its zero values are the defaults.
type Order struct {
	Lang i18n.Lang
	// Sheet is one of [Sheets], and Paper one of [Papers].
	Sheet, Paper string
	// Board is set by [Order.ReadBoard].
	Board *catalog.Board
	// Preset names a set-up of the sheet's game.
	Preset string
	// Settings change the preset's options.
	Settings catalog.Settings
	Seats    int
	Seed     uint64
	// Grade and Count choose the worksheets.
	Grade, Count int
}

type sheet struct {
	name string
	game catalog.Game
	// takesBoard says that the sheet can show a board from a file.
	takesBoard bool
	build      func(context.Context, Order) (any, error)
}

func sheets() []sheet {
	maze := labyrinthkit.Game()
	return []sheet{
		{"host", maze, true, hostSheet},
		{"map", maze, false, mapSheet},
		{"duel", duelkit.Game(), false, duelSheet},
		{"roaches", roachkit.Game(), true, roachesSheet},
		{"puzzles", maze, false, puzzleSheets},
		{"key", maze, false, puzzleSheets},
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
	all := sheets()
	i := slices.IndexFunc(all, func(s sheet) bool { return s.name == name })
	if i < 0 {
		return sheet{}, fault.New("print.sheet", "unknown sheet %q; the sheets are: %s", fault.Clip(name), strings.Join(Sheets(), ", "))
	}
	return all[i], nil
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
	board, err := catalog.List{s.game}.OpenBoard(s.game.Name, r)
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
		"mark":  func(mark string) template.HTML { return inline(labyrinthkit.DrawMark(rune(mark[0])), 0.75, mark) },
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
func inline(p *svg.Picture, millimetresPerUnit float64, title string) template.HTML {
	return template.HTML(p.SVG(millimetresPerUnit, "mm", title))
}

func numbered(seats int) []game.Seat {
	list := make([]game.Seat, seats)
	for i := range list {
		list[i] = game.Seat(i + 1)
	}
	return list
}

// GameOf returns the name of the game that a sheet is for, or "".
func GameOf(sheet string) string {
	s, _ := findSheet(sheet)
	return s.game.Name
}

// ContentPolicy lets a printout that is served have its own style and script, and nothing else.
func ContentPolicy() string {
	return fmt.Sprintf("default-src 'none'; img-src data:; style-src %s; script-src %s; base-uri 'none'; frame-ancestors 'none'",
		digest(sheetsCSS), digest(printScript))
}

func digest(source string) string {
	sum := sha256.Sum256([]byte(source))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
