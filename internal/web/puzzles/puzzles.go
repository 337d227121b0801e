// Package puzzles lets the printed worksheets be solved on screen. It stores nothing: a puzzle
// follows from its grade and its number, and how far a solver has come is kept in the browser.
package puzzles

import (
	"cmp"
	"context"
	"embed"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/worksheet"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/labyrinth"
)

const (
	gameName = "labyrinth"
	// maxNumber is above any number that the print page gives.
	maxNumber = 1<<32 - 1
)

// thinking is the work on a puzzle, or on the reasons for one answer.
var thinking = ration.Kind{Limit: 10 * time.Second}

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the puzzles. Its routes refuse where Labyrinth is not on offer.
func Feature() site.Feature {
	return site.Feature{
		Folder: "puzzles", Files: files,
		Menu: []site.Place{{Name: "puzzles", Path: "/puzzles", Icon: "bulb", Game: gameName}},
		Mount: func(s *site.Site) {
			p := pages{s, ration.NewMemo[name, *worksheet.Sheet](s.Queue(), thinking)}
			s.Handle("GET /puzzles", p.page)
			s.HandleData("GET /puzzles/reasons", p.reasons)
		},
	}
}

type pages struct {
	*site.Site
	sheets *ration.Memo[name, *worksheet.Sheet]
}

// name tells one sheet from all others.
type name struct {
	grade, number int64
	lang          i18n.Lang
}

func (p pages) sheet(r *http.Request) (*worksheet.Sheet, name, error) {
	grade, gradeErr := server.QueryInt(r, "grade", 1)
	number, err := server.QueryInt(r, "number", 1)
	n := name{grade, number, p.Lang(r)}
	switch err = cmp.Or(p.Offers(gameName), gradeErr, err); {
	case err != nil:
		return nil, n, err
	case number < 1 || number > maxNumber:
		return nil, n, fault.New("puzzles.number", "the puzzles are numbered from 1 to %d, not %d", int64(maxNumber), number)
	}
	sheet, err := p.sheets.Get(r.Context(), n, func(ctx context.Context) (*worksheet.Sheet, error) {
		sheet, err := worksheet.New(ctx, n.lang, int(n.grade), uint64(n.number))
		// One that was cut short may differ from the printed one.
		return sheet, cmp.Or(ctx.Err(), err)
	})
	return sheet, n, err
}

// page is a puzzle, or without one the choice of a grade.
func (p pages) page(r *http.Request) (site.Page, error) {
	if query := r.URL.Query(); !query.Has("grade") && !query.Has("number") {
		return p.choice(r)
	}
	sheet, n, err := p.sheet(r)
	if err != nil {
		return site.Page{}, err
	}
	view, err := labyrinth.ReadView(sheet.View)
	if err != nil {
		return site.Page{}, err
	}
	return site.Page{
		Template: "puzzles/puzzle.html",
		Title:    n.lang.T("print.puzzle", "Number", strconv.FormatInt(n.number, 10), "Grade", n.grade),
		Compact:  true,
		Styles:   []string{"boards/paper.css", "puzzles/puzzles.css"},
		Scripts:  []string{"puzzles/puzzle.js"},
		Messages: append([]string{"puzzles."}, site.BoardMessages...),
		Data:     map[string]any{"Sheet": sheet, "Number": strconv.FormatInt(n.number, 10)},
		JSON: map[string]any{
			"grade": n.grade, "number": n.number, "next": n.number%maxNumber + 1,
			"cols": sheet.Brief.Size.Cols, "rows": sheet.Brief.Size.Rows, "players": sheet.View.Players, "seat": sheet.Seat,
			"moves": movesOf(sheet), "pieces": labyrinthkit.Pieces(view, len(view.Events)), "paths": sheet.Paths(),
		},
	}, nil
}

func (p pages) choice(r *http.Request) (site.Page, error) {
	grades := make([]int, worksheet.Grades)
	for i := range grades {
		grades[i] = i + 1
	}
	return site.Page{
		Live:     true,
		Template: "puzzles/choice.html", Title: p.Lang(r).T("nav.puzzles"),
		Styles: []string{"puzzles/puzzles.css"}, Scripts: []string{"puzzles/choice.js"}, Messages: []string{"puzzles."},
		Data: map[string]any{"Grades": grades, "MaxNumber": int64(maxNumber)},
	}, p.Offers(gameName)
}

type move struct {
	Seat  game.Seat `json:"seat"`
	Dir   string    `json:"dir"`
	Reply string    `json:"reply"`
	Text  string    `json:"text"`
}

func movesOf(sheet *worksheet.Sheet) (moves []move) {
	for i, l := range sheet.View.Lines {
		moves = append(moves, move{l.Seat, strings.TrimPrefix(l.Action, labyrinth.Go.String()+" "), l.Reply, sheet.Moves[i]})
	}
	return moves
}

type reasonsJSON struct {
	// Solved says that the steps lead to the answer. Else the last one shows why the cell cannot be it.
	Solved bool             `json:"solved"`
	Steps  []worksheet.Step `json:"steps"`
}

// reasons judges the cell in the query. Without one it gives the solution.
func (p pages) reasons(r *http.Request) (any, error) {
	sheet, _, err := p.sheet(r)
	if err != nil {
		return nil, err
	}
	cell := sheet.Answer
	if given := r.URL.Query().Get("cell"); given != "" {
		if cell, err = grid.ParseCell(given); err != nil || !sheet.Brief.Size.Contains(cell) {
			return nil, fault.New("puzzles.cell", "this maze has no cell %q", fault.Clip(given))
		}
	}
	told := reasonsJSON{Solved: cell == sheet.Answer}
	err = p.Queue().Do(r.Context(), thinking, func(context.Context) error {
		if told.Solved {
			told.Steps = sheet.Solution()
		} else {
			told.Steps = sheet.Refutation(cell)
		}
		return nil
	})
	return told, err
}
