package session_test

import (
	"os"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/games/roachkit/award"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

func TestHelpOutlastsLeavingAndTakingBack(t *testing.T) {
	for want, help := range map[award.Verdict]func(*session.Session){
		award.Counts: func(*session.Session) {},
		award.Hinted: func(s *session.Session) { must(s.Hint(t.Context())) },
		award.Practice: func(s *session.Session) {
			pass(t, s, 2)
			must(s.Undo())
		},
	} {
		st := newStore(t)
		s := deal(st, "roaches", bot.Normal)
		pass(t, s, award.EarlyMoves)
		help(s)
		s = resumeLatest(t, st)
		if play(t, s, 2, game.Resign); s.Credit().Verdict != want {
			t.Errorf("the verdict is %s, want %s", s.Credit().Verdict, want)
		}
		if wins := must(st.Profile()).Wins; len(wins) > 0 != (want == award.Counts) {
			t.Errorf("%s: the wins are %v", want, wins)
		}
	}
}

func TestUndoGoesBackToThePersonsTurn(t *testing.T) {
	for _, name := range []string{"labyrinth", "duel", "roaches"} {
		st := newStore(t)
		s := deal(st, name, bot.Easy)
		if _, err := s.Undo(); err == nil {
			t.Errorf("%s: a move was taken back before the first", name)
		}
		before, hint := s.View().String(), must(s.Hint(t.Context()))
		for range 2 {
			play(t, s, 1, hint.Action)
			for s.BotsTurn() {
				play(t, s, s.Turn(), must(s.BotMove()(t.Context())))
			}
			if saved := string(must(os.ReadFile(s.Path()))); strings.Count(saved, "# hint\n1 "+hint.Action) != 1 {
				t.Errorf("the hint is not noted once in:\n%s", saved)
			}
			if undone := must(s.Undo()); undone.Action != hint.Action || resumeLatest(t, st).View().String() != before {
				t.Errorf("%s: %v was taken back, leaving\n%v", name, undone, s.View())
			}
		}
	}
}
