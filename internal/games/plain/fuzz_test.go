package plain

import (
	"fmt"
	"testing"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// What is understood of a typed move must mean the same when it is typed back, and to the games.
func FuzzTypedMove(f *testing.F) {
	for _, line := range []string{
		"go up", "↓", "Я иду налево.", "fire to the west", "ставлю стену снизу", "пропускаю ход", "give up", "hit 2, treasure",
		"тёща влево", "husband down spray", "с1 вниз, плодится на е2", "b1 down breed a1",
	} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		readsBack(t, line, labyrinth.ParseReply)
		actions := []string{line}
		for _, gameName := range []string{"labyrinth", "roaches"} {
			action, err := understand(line, gameName)
			if gametest.Refused(t, err) {
				continue
			}
			if again, err := understand(action, gameName); err != nil || again != action {
				t.Errorf("%s: %q is read as %q, and that as %q, %v", gameName, line, action, again, err)
			}
			actions = append(actions, action)
		}
		for _, action := range actions {
			readsBack(t, action, labyrinth.ParseAction)
			readsBack(t, action, duel.ParseAction)
			readsBack(t, action, roaches.ParseAction)
		}
	})
}

func readsBack[T comparable](t *testing.T, text string, parse func(string) (T, error)) {
	if value, err := parse(text); !gametest.Refused(t, err) {
		if again, err := parse(fmt.Sprint(value)); err != nil || again != value {
			t.Errorf("%q is read as %v, and that as %v, %v", text, value, again, err)
		}
	}
}
