// Package worksheet makes deduction puzzles: a few Labyrinth moves with their
// replies, and a question that has exactly one answer. It also reasons as a
// pupil with a pencil would, to that answer and against any other.
package worksheet

import (
	"context"
	"math/rand/v2"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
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
	// rules are all those that suits relies on, beyond the size and the marks. Each is a message "worksheet.rule.NAME".
	rules []string
}

var grades = [...]grade{
	// One path, which fits the board in one way.
	{labyrinth.Brief{Size: grid.Size{Cols: 4, Rows: 4}, Arsenals: 1}, 1, 8, 12, (*draft).byPencil, nil},
	// Two paths, which must be joined on a landmark first.
	{labyrinth.Brief{Size: grid.Size{Cols: 5, Rows: 5}, Arsenals: 1, Robbers: 1}, 2, 14, 22, (*draft).byJoining, nil},
	// Two paths, broken by pits.
	{labyrinth.Brief{Size: grid.Size{Cols: 5, Rows: 5}, Arsenals: 1, Robbers: 1, Pits: 2}, 2, 18, 28, (*draft).byPits, []string{"marks", "starts", "treasure", "exit"}},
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
	Truth *trail.Truth

	// The words of the sheet. Given states the size and the marks; Hint says how to set about it.
	Given, Question, Hint, Key string
	// Rules are the rest of what the answer follows from.
	Rules []string
	// Moves are the view's lines in words.
	Moves []string

	lang i18n.Lang
	// apart is the pieces of the paths, with none joined.
	apart drawing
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
	s.lang, s.apart = lang, newDrawing(d.view)
	narrator := labyrinthkit.Game().Narrator
	for _, l := range s.View.Lines {
		s.Moves = append(s.Moves, narrator.Line(lang, s.View.Header, l))
	}
	words := []any{"Name", narrate.Name(header, s.Seat), "Cell", s.Answer.String(), "Cols", s.Brief.Size.Cols, "Rows", s.Brief.Size.Rows}
	s.Given = lang.T("worksheet.given."+strconv.Itoa(gradeNumber), words...)
	s.Hint = lang.T("worksheet.hint."+strconv.Itoa(gradeNumber), words...)
	s.Question, s.Key = lang.T("worksheet.question", words...), lang.T("worksheet.key", words...)
	for _, rule := range grades[gradeNumber-1].rules {
		s.Rules = append(s.Rules, lang.T("worksheet.rule."+rule))
	}
	s.Truth, err = trail.Trails(match.Record())
	return s, err
}
