package worksheet

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/labyrinth"
)

var kitWords = games.All().Words()

func mustMake(tb testing.TB, lang i18n.Lang, grade int, seed uint64) (*Sheet, *labyrinth.View) {
	tb.Helper()
	s, err := New(tb.Context(), lang.With(kitWords), grade, seed)
	if err != nil {
		tb.Fatal(err)
	}
	v, err := labyrinth.ReadView(s.View)
	if err != nil {
		tb.Fatal(err)
	}
	return s, v
}

func TestEverySheetHasOneAnswer(t *testing.T) {
	for grade := 1; grade <= Grades; grade++ {
		puzzles := map[string]bool{}
		for seed := range uint64(8) {
			s, v := mustMake(t, i18n.English, grade, seed)
			places, err := deduce.Locate(t.Context(), v, deduce.Thorough)
			if err != nil || !slices.Equal(places.Seats[s.Seat-1].Cells, []grid.Cell{s.Answer}) {
				t.Errorf("the answer is %v, but deduction gives %+v, %v:\n%v", s.Answer, places.Seats, err, s.View)
			}
			if trail := s.Truth.Trails[s.Seat-1]; trail[len(trail)-1].Cell != s.Answer {
				t.Errorf("the key's trail %v does not end on %v", trail, s.Answer)
			}
			puzzles[s.View.String()] = true
		}
		if len(puzzles) != 8 {
			t.Errorf("grade %d: 8 seeds give %d puzzles", grade, len(puzzles))
		}
	}
}

func TestGradeOneNeedsOnlyAPencil(t *testing.T) {
	for seed := range uint64(20) {
		s, v := mustMake(t, i18n.English, 1, seed)
		pieces := trail.Pieces(v)
		corner, far := pieces[0].Bounds()
		drawn := grid.Cell{Col: pieces[0].At().Col - corner.Col, Row: pieces[0].At().Row - corner.Row}
		if len(pieces) != 1 || corner.Distance(far) != 6 || drawn != s.Answer {
			t.Errorf("pushing the path into the corner gives %v, not %v:\n%v", drawn, s.Answer, s.View)
		}
	}
}

func TestASeedGivesOnePuzzleInBothLanguages(t *testing.T) {
	for grade := 1; grade <= Grades; grade++ {
		en, _ := mustMake(t, i18n.English, grade, 7)
		ru, _ := mustMake(t, i18n.Russian, grade, 7)
		if !slices.Equal(en.View.Lines, ru.View.Lines) || en.Question != "Where is Boris now?" || ru.Question != "Где сейчас Борис?" {
			t.Errorf("the sheets differ:\n%+v\n%+v", en, ru)
		}
		if words := en.Given + en.Hint + ru.Given + ru.Hint; strings.Contains(words, "worksheet.") {
			t.Errorf("a message is missing: %s", words)
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, grade := range []int{0, Grades + 1} {
		if _, err := New(t.Context(), i18n.English, grade, 1); fault.Code(err) != "worksheet.grade" {
			t.Errorf("grade %d: %v", grade, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := New(ctx, i18n.English, 1, 1); !errors.Is(err, context.Canceled) {
		t.Errorf("an ended context gives %v", err)
	}
}

func BenchmarkNew(b *testing.B) {
	for grade := 1; grade <= Grades; grade++ {
		b.Run(strconv.Itoa(grade), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				mustMake(b, i18n.English, grade, seed)
			}
		})
	}
}
