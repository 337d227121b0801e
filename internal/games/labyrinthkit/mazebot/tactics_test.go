package mazebot

import (
	"fmt"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

// A tactic is a position, and what a strong bot should make of it.
type tactic struct {
	name, maze, starts string
	// keys are more lines of the header.
	keys string
	// The actions in before are played first. Then the bot moves for the last seat while
	// any other passes, and must come to a line that ends in want before one that ends in never.
	before, want, never string
}

func (c tactic) start(t *testing.T) *game.Match {
	t.Helper()
	players := []string{"A", "B", "C"}[:len(strings.Fields(c.starts))]
	record, err := game.ReadRecord(strings.NewReader(fmt.Sprintf(
		"igroteka 1\ngame: labyrinth\nplayers: %s\n%s\nstarts: %s\nmaze:%s\nmoves:\n", strings.Join(players, ", "), c.keys, c.starts, c.maze)))
	if err != nil {
		t.Fatal(err)
	}
	m, err := game.Replay(labyrinth.Rules(), record)
	if err != nil {
		t.Fatal(err)
	}
	for action := range strings.SplitSeq(c.before, ",") {
		if _, err := m.Play(m.Turn(), action); err != nil {
			t.Fatalf("%v\n%v", err, m.Record())
		}
	}
	return m
}

func (c tactic) check(t *testing.T) {
	m, me := c.start(t), game.Seat(len(strings.Fields(c.starts)))
	strong := New(me, bot.Options{Level: bot.Strong})
	for i := 0; i < 30 && m.Turn() != 0; i++ {
		action := game.Pass
		if m.Turn() == me {
			action, _ = strong.Move(t.Context(), m.View())
		}
		line, err := m.Play(m.Turn(), action)
		said := line.Action + ": " + line.Reply
		if err != nil || strings.HasSuffix(said, c.never) {
			break
		}
		if strings.HasSuffix(said, c.want) {
			return
		}
	}
	t.Errorf("want %q before any %q:\n%v", c.want, c.never, m.Record())
}

func TestTactics(t *testing.T) {
	const ring = `
+---+---+---+---+
| K   R
+   +---+---+   +
|   |     A     |
+   +---+---+   +
|               |
+---+---+---+---+`
	const ladder = `
+---+---+---+---+
| K             |
+   +---+---+   +
|               |
+   +---+---+   +
                |
+---+---+---+---+`
	for _, c := range []tactic{
		{
			name: "goes round the robbers with the treasure", maze: ring, starts: "c1",
			before: "go right,go right,go left,go left,go left", want: "escaped", never: "robbers",
		},
		{
			name: "blows its way out of a cell", maze: ring, starts: "b2",
			before: "build right", want: ": blown", never: "not-built",
		},
		{
			name: "shoots the carrier", maze: ladder, starts: "b1 d1",
			before: "go left,go right,go left,go up,go up,go left,go right,go right,pass", want: "hit 1", never: "miss",
		},
		{
			name: "restocks for the hunt", maze: ring, starts: "a2 d2",
			before: "go up,go left,pass,go right,pass,shoot up,pass,shoot up,pass,shoot up,pass", want: "arsenal", never: "wall",
		},
		{
			name: "walls off the carrier's short way", maze: ladder, starts: "d3 a3",
			before: "go up,go left,blow right,go up,go up,shoot left,go left,shoot left,go left,shoot left,go left",
			want:   ": built", never: "not-built",
		},
	} {
		t.Run(c.name, c.check)
	}
}

func TestTacticsUnderHouseRules(t *testing.T) {
	// Its only way is a snake from a1 by c1, c2, a2 and a3 to the exit. The marks are for the top and middle rows.
	snake := func(top, middle string) string {
		return fmt.Sprintf("\n+---+---+---+\n|%s|\n+---+---+   +\n|%s|\n+   +---+---+\n|            \n+---+---+---+", top, middle)
	}
	const twoExits = `
+---+---+---+---+
                |
+---+---+---+   +
|
+   +   +   +   +
|             K |
+---+---+---+---+`
	const pits = `
+---+---+---+---+
| K       1 |   |
+---+---+---+   +
| 2             |
+   +---+---+---+
|         3
+---+---+---+---+`
	const marsh = `
+---+---+---+
| K   B     |
+   +   +   +
|
+---+---+---+
|           |
+---+---+---+`
	for _, c := range []tactic{
		{
			name: "shoots the minotaur in its way", maze: snake(" K         ", "     M     "), starts: "c1", keys: "grenades: 0",
			before: "go down,go left", want: "hit minotaur", never: ": minotaur",
		},
		{
			name: "heals before it goes for the treasure", maze: snake(" K       H ", "     M     "), starts: "b1", keys: "wounds: yes\ngrenades: 0",
			before: "go right,go down,go left", want: "hospital", never: "wall",
		},
		{
			name: "goes back for the treasure that it passed over", maze: snake(" F         ", "     K     "), starts: "b1", keys: "grenades: 0",
			before: "go left,go right,go right,go down,go left,go left,go down,go right,go right,go right", want: ": treasure", never: "exit",
		},
		{
			name: "picks up a fallen treasure", maze: snake(" K         ", " H         "), starts: "b1 c1", keys: "wounds: yes",
			before: "go left,go up,go right,shoot left", want: "go left: treasure", never: "wall",
		},
		{
			name: "takes the nearer exit", maze: twoExits, starts: "a1", keys: "exits: 2",
			before: "go left,go right,go right,go right,go down,go right,go down", want: "go right: escaped", never: "go left: passed",
		},
		{
			name: "rides a pit", maze: pits, starts: "b1", keys: "ride: yes\ngrenades: 0",
			before: "go right,pass,go right,go right,go left,go left,go left,go right,go right", want: "pass: pit", never: "passed",
		},
		{
			name: "goes round a swamp", maze: marsh, starts: "a3 c1", keys: "grenades: 0",
			before: "pass,go down,pass,go right,pass,go left,pass,go up,pass,pass,go left,pass,go down,pass,go right,pass,go left,pass,go up,pass",
			want:   "escaped", never: "swamp",
		},
		{
			name: "shoots a carrier who is not the first", maze: snake(" K       F ", "           "), starts: "b1 b1 b1", keys: "sacks: 0\ngrenades: 0",
			before: "go left,go right,go right,pass,go down,go down,pass,go left,go left,pass,go left,go left,pass,go down,go down,pass,pass,go up", want: "hit 2", never: "miss",
		},
	} {
		t.Run(c.name, c.check)
	}
}
