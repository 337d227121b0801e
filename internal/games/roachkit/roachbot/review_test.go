package roachbot

import (
	"context"
	"errors"
	"math"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/roaches"
)

func TestReviewAccountsForTheWholeGame(t *testing.T) {
	match := refereed(t, header(fairKeys), bot.Easy, 1)
	view := match.View()
	turns, err := Review(t.Context(), view)
	if err != nil || len(turns) != match.Seq() {
		t.Fatalf("%d turns (%v), want %d", len(turns), err, match.Seq())
	}
	chance := turns[0].Before
	for _, turn := range turns {
		if view.Lines[turn.Line].Action != turn.Played.String() || turn.Loss() < 0 || (turn.Loss() == 0) != (turn.Best == turn.Played) {
			t.Errorf("a turn contradicts itself or the view: %+v", turn)
		}
		chance += (turn.Luck() - turn.Loss()) * float64(1-2*btoi(turn.Seat == roaches.Roaches))
	}
	if want := float64(btoi(view.Result == game.Win(roaches.Tenants))); math.Abs(chance-want) > 1e-9 {
		t.Errorf("luck and losses add up to %v, want %v", chance, want)
	}
}

func TestReviewTellsLuckFromAMistake(t *testing.T) {
	view := game.View{
		Header: header("rules: master; swarm: 4; husband: a3; wife: a4; mother-in-law: g3"),
		Lines:  []game.Line{{Dice: 3}, {Seat: 2, Action: game.OfferDraw}, {Seat: 1, Action: game.Pass}, {Seat: 1, Action: game.Resign}},
	}
	turns, err := Review(t.Context(), view)
	if err != nil || len(turns) != 1 {
		t.Fatalf("got %v, %v; want one turn", turns, err)
	}
	if turn := turns[0]; turn.Line != 2 || turn.Rolled != 1 || turn.Best.String() != "mother-in-law left" || turn.Luck() <= 0 || turn.Loss() <= 0 {
		t.Errorf("a winning roll that was passed up is reviewed as %+v", turn)
	}
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Review(ended, view); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v after the context had ended", err)
	}
}
