package mazebot

import (
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

// With the whole maze explored, nothing but the pits passes on the news of the exit.
func TestFindsTheWayBackToAnExitOnAPit(t *testing.T) {
	const drawing = `+---+---+---+---+
| K     |   | 1 |
+   +   +   +   +
|   |   |   |   |
+   +   +   +   +
|             2 |
+---+---+---+   +`
	const toTheTreasure = `down down down right down right up right left down left down down right
		up right down left up up left down left down left left up up`
	h := game.Header{Game: "labyrinth", Players: []string{"A"}}.With("starts", "b1").With("maze", drawing)
	m, err := game.NewMatch(labyrinth.Rules(), h)
	if err != nil {
		t.Fatal(err)
	}
	for dir := range strings.FieldsSeq(toTheTreasure) {
		if _, err := m.Play(1, "go "+dir); err != nil {
			t.Fatal(err)
		}
	}
	if play(t, m, seat(1, 5*time.Millisecond, bot.Strong), 15); m.Turn() != 0 {
		t.Errorf("it is still inside:\n%v", m.Record())
	}
}
