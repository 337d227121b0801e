// Package worksheet makes deduction puzzles: a few Labyrinth moves with their
// replies, and a question that has exactly one answer.
package worksheet

import (
	"context"
	"math/rand/v2"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/deduce"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/narrate"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/labyrinth"
)

// Grades is the number of grades. They count from 1, the easiest.
const Grades = len(grades)

// A grade is a kind of puzzle. The question is always about its last seat.
type grade struct {
	brief              labyrinth.Brief
	seats              int
	minMoves, maxMoves int
	// suits says whether the answer follows from the moves, by this grade's idea and no easier one.
	suits func(*draft) bool
}

var grades = [...]grade{
	// One path, which fits the board in one way.
	{labyrinth.Brief{Size: grid.Size{Cols: 4, Rows: 4}, Arsenals: 1}, 1, 8, 12, (*draft).byPencil},
	// Two paths, which must be joined on a landmark first.
	{labyrinth.Brief{Size: grid.Size{Cols: 5, Rows: 5}, Arsenals: 1, Robbers: 1}, 2, 14, 22, (*draft).byJoining},
	// Two paths, broken by pits.
	{labyrinth.Brief{Size: grid.Size{Cols: 5, Rows: 5}, Arsenals: 1, Robbers: 1, Pits: 2}, 2, 18, 28, (*draft).byPits},
}

// Sheet is a puzzle with its key.
type Sheet struct {
	Grade int
	// View and Brief are all that the pupil is told.
	View  game.View
	Brief labyrinth.Brief
	// Seat is whom the question is about, and Answer the only cell that fits.
	Seat   game.Seat
	Answer grid.Cell
	// Truth has a maze that fits, with the trails in it. Other mazes fit too, and give the same answer.
	Truth *sketch.Truth

	// The words of the sheet. Given states the size and the marks; Hint says how to set about it.
	Given, Question, Hint, Key string
}

// New makes a sheet. The same grade and seed give the same puzzle in every language.
func New(ctx context.Context, lang i18n.Lang, gradeNumber int, seed uint64) (*Sheet, error) {
	if gradeNumber < 1 || gradeNumber > Grades {
		return nil, fault.New("worksheet.grade", "there is no grade %d; use 1 to %d", gradeNumber, Grades)
	}
	g, rng := grades[gradeNumber-1], rand.New(rand.NewPCG(seed, uint64(gradeNumber)))
	for ctx.Err() == nil {
		d, err := newDraft(ctx, g, rng)
		if err != nil {
			return nil, err
		}
		for len(d.view.Events) < g.maxMoves && d.walk(rng) {
			if len(d.view.Events) >= g.minMoves && d.askedHasJustMoved() && g.suits(d) {
				return d.sheet(lang, gradeNumber)
			}
		}
	}
	return nil, ctx.Err()
}

func (d *draft) sheet(lang i18n.Lang, gradeNumber int) (*Sheet, error) {
	names := []string{lang.T("worksheet.name.other"), lang.T("worksheet.name.asked")}
	header := game.Header{Game: labyrinth.Rules().Name, Players: names[len(names)-d.view.Seats():]}
	match, err := deduce.Referee(game.View{Header: header, Lines: d.view.Lines}, d.setup)
	if err != nil {
		return nil, err
	}
	s := &Sheet{Grade: gradeNumber, View: match.View(), Brief: d.view.Brief, Seat: d.asked, Answer: d.state.At(d.asked)}
	words := []any{"Name", narrate.Name(header, s.Seat), "Cell", s.Answer.String(), "Cols", s.Brief.Size.Cols, "Rows", s.Brief.Size.Rows}
	s.Given = lang.T("worksheet.given."+strconv.Itoa(gradeNumber), words...)
	s.Hint = lang.T("worksheet.hint."+strconv.Itoa(gradeNumber), words...)
	s.Question, s.Key = lang.T("worksheet.question", words...), lang.T("worksheet.key", words...)
	s.Truth, err = sketch.Trails(match.Record())
	return s, err
}
