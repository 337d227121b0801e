package guide

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/games/duelkit"
	"github.com/igroteka/igroteka/internal/i18n"
)

func lessonOf(t *testing.T, name string, lang i18n.Lang) lesson {
	t.Helper()
	g, err := games.All().Find(name)
	if err != nil {
		t.Fatal(err)
	}
	l, err := openLesson(g, lang.With(games.All().Words()))
	if err != nil {
		t.Fatal(err)
	}
	return l
}

// reach returns the frame in which the learner is left, and the tip.
func reach(t *testing.T, l lesson, p progress) (frame, string) {
	t.Helper()
	s, err := l.after(t.Context(), p)
	if err != nil {
		t.Fatal(err)
	}
	if strings.HasPrefix(s.Tip, "guide.") {
		t.Errorf("%s has no words for %s", l.lang, s.Tip)
	}
	return s.Frames[len(s.Frames)-1], s.Tip
}

func TestLedLessonsEndInAWinWithATipAtEveryStep(t *testing.T) {
	for _, name := range []string{"labyrinth", "roaches"} {
		for _, lang := range []i18n.Lang{i18n.English, i18n.Russian} {
			l := lessonOf(t, name, lang)
			// The tips tell of these replies, so the referee must agree with each.
			if _, err := game.Replay(l.game.Rules, l.record); err != nil {
				t.Fatal(err)
			}
			var p progress
			last, tip := reach(t, l, p)
			for !last.Scene.Over {
				p.Moves = append(p.Moves, last.Actions[0])
				last, tip = reach(t, l, p)
			}
			if last.Scene.Winner != learner || tip != l.say("won") {
				t.Errorf("%s ends with the winner %d and %q", name, last.Scene.Winner, tip)
			}
		}
	}
}

func TestAMoveOffTheLessonIsRefused(t *testing.T) {
	_, err := lessonOf(t, "labyrinth", i18n.English).after(t.Context(), progress{Moves: []string{"go left"}})
	if fault.Code(err) != "guide.move" {
		t.Errorf("got %v", err)
	}
}

func TestTheRivalWalksTheLearnersMaze(t *testing.T) {
	const easy = `+---+---+---+---+
| S   K         |
+---+   +   +   +
|               |
+   +   +   +   +
|               |
+   +   +   +   +
|               |
+---+---+---+---+
`
	l := lessonOf(t, "duel", i18n.Russian)
	last, tip := reach(t, l, progress{Maze: easy, Moves: []string{"go up"}})
	if walks := last.Scene.Stage.(duelkit.Stage).Walks; walks[0].Truth != "" || walks[1].Truth != easy || tip != l.say("passed") {
		t.Errorf("after a step: %+v, %q", walks, tip)
	}
	last, tip = reach(t, l, progress{Maze: easy, Moves: []string{"go left"}})
	if last.Scene.Winner != rival || tip != l.say("not-won") {
		t.Errorf("after a bump: winner %d, %q", last.Scene.Winner, tip)
	}
	shut := strings.Replace(easy, "S   K", "S | K", 1)
	if _, err := l.after(t.Context(), progress{Maze: shut}); fault.Code(err) != "duel.no-path" {
		t.Errorf("a maze with no path: %v", err)
	}
}
