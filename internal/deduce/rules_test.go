package deduce

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/labyrinth"
)

// heard reads a 3×3 view. Its lines are numbered from 1, and its keys replace those of a bare maze for one player.
func heard(t *testing.T, keys, moves string) *labyrinth.View {
	t.Helper()
	text := "igroteka 1\ngame: labyrinth\n" + strings.ReplaceAll(keys, "; ", "\n")
	for _, field := range []string{"players: A", "size: 3x3", "arsenals: 0", "robbers: 0", "pits: 0", "river: 0"} {
		if key, _, _ := strings.Cut(field, " "); !strings.Contains(keys, key) {
			text += "\n" + field
		}
	}
	view, err := game.ReadView(strings.NewReader(text + "\nmoves:\n" + strings.ReplaceAll(moves, "; ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	for i := range view.Lines {
		view.Lines[i].Number = i + 1
	}
	v, err := labyrinth.ReadView(view)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

const (
	two   = "players: A, B"
	three = "players: A, B, C"
)

func TestWhereSeatOneMayStand(t *testing.T) {
	for _, c := range []struct{ name, keys, moves, want string }{
		{"a path spans the board", "", "1 go right: passed; 1 go right: passed; 1 go down: passed", "c2 c3"},
		{"the exit is in the outer wall", "", "1 go left: exit", "a1 a2 a3"},
		{"a blown wall is an inner one", "", "1 blow up: blown; 1 go left: exit", "a2 a3"},
		{"a wall that stands is an outer one", "", "1 go up: wall; 1 blow up: not-blown", "a1 b1 c1"},
		{"a hit is along the line", two, "1 shoot right: hit 2; 1 go right: passed", "c1 c2 c3"},
		{"one arsenal joins two paths", two + "; arsenals: 1", "1 go right: arsenal; 2 go left: arsenal", "b1 b2 b3"},
		{"two arsenals do not", two + "; arsenals: 2", "1 go right: arsenal; 2 go left: arsenal", "b1 c1 b2 c2 b3 c3"},
		{"two pits lead to each other", "pits: 2", "1 go right: pit; 1 go left: pit; 1 go right: exit", "c1 c2 c3"},
		{"a player may be walled in", "", "1 go up: wall; 1 go down: wall; 1 go left: wall; 1 go right: wall", "a1 b1 c1 a2 b2 c2 a3 b3 c3"},
	} {
		places, err := Locate(t.Context(), heard(t, c.keys, c.moves), Thorough)
		if err != nil || !places.Exact || grid.FormatCells(places.Seats[0].Cells) != c.want {
			t.Errorf("%s: %v, %v; want %s", c.name, places.Seats, err, c.want)
		}
	}
}

func TestSlips(t *testing.T) {
	const (
		thereAndBack = "1 go right: passed; 1 go left: passed; "
		deadEnd      = "1 go up: wall; 1 go down: wall; 1 go right: wall"
	)
	for _, c := range []struct{ name, keys, moves, want string }{
		{"a wall opens", "", "1 go up: wall; 1 go left: wall; 1 pass; 1 go up: passed; 1 go up: wall", "4 [1]"},
		{"a grenade opens it", "", "1 go up: wall; 1 blow up: blown; 1 go up: passed", ""},
		{"so does a rival's", two, "1 go up: wall; 2 blow down: blown; 1 go up: passed", ""},
		{"but not one thrown sideways", two, "1 go up: wall; 2 blow left: blown; 1 go up: passed", "3 [1]"},
		{"a built wall is gone", "", "1 go left: wall; 1 build up: built; 1 go up: passed", "3 [2]"},
		{"the path is too long", "", "1 go up: passed; 1 go left: wall; 1 go up: passed; 1 go up: passed", "4 [1 3]"},
		{"there are no pits", "", "1 go up: wall; 1 go left: pit", "2 []"},
		{"a start has no mark", "arsenals: 1", "1 go up: passed; 1 go down: arsenal", "2 [1]"},
		{"an empty K is plain", "", "1 go up: treasure; 1 go down: passed; 1 go up: passed", ""},
		{"the treasure returns", "robbers: 1", "1 go up: treasure; 1 go up: robbers; 1 go down: passed", "3 [1 2]"},
		{"the treasure is shut in", "", "1 go right: treasure; " + deadEnd + "; 1 build left: built", "5 [1 2 3 4]"},
		{"a refusal keeps the treasure free", "", thereAndBack + "1 build right: not-built", ""},
		{"nothing is behind a dead end's door", "", "1 go right: passed; " + deadEnd + "; 1 build left: not-built", "5 [1 2 3 4]"},
		{"but without traps it stays open", "traps: no", "1 go right: passed; " + deadEnd + "; 1 build left: not-built", ""},
		{"and cannot be walled", "traps: no", "1 go right: treasure; 1 go right: passed; " + deadEnd + "; 1 build left: built", "6 [1 2 3 4]"},
		{"a bullet passes a player who is down", two, "1 shoot up: hit 2; 1 go down: passed; 1 shoot up: miss", ""},
		{"but not one who is up", two, "1 shoot up: hit 2; 1 go down: passed; 1 pass; 1 pass; 1 pass; 2 pass; 1 shoot up: miss", "7 [1 2]"},
		{
			"the next seat is hit first", three,
			"1 pass; 2 shoot up: hit 3; 2 pass; 2 pass; 2 pass; 2 pass; 3 pass; 1 shoot left: hit 3", "8 [2]",
		},
	} {
		got := ""
		if slip := FindSlip(t.Context(), heard(t, c.keys, c.moves), Thorough); slip != nil {
			numbers := []int{}
			for _, l := range slip.Clashes {
				numbers = append(numbers, l.Number)
			}
			got = fmt.Sprint(slip.Line.Number, numbers)
		}
		if got != c.want {
			t.Errorf("%s: the slip is %q, want %q", c.name, got, c.want)
		}
	}
}

// misheard swaps one "wall" for "passed", or the other way round, and returns its index.
func misheard(g *played, seed int) int {
	for _, i := range seeded(seed).Perm(len(g.view.Events)) {
		if reply := &g.view.Events[i].Reply; reply.Outcome == labyrinth.Wall || reply.Outcome == labyrinth.Passed {
			reply.Outcome = labyrinth.Wall + labyrinth.Passed - reply.Outcome
			return i
		}
	}
	return len(g.view.Events)
}

func TestASlipIsNeverFoundBeforeItIsMade(t *testing.T) {
	t.Parallel()
	found := 0
	for seed := range 12 {
		g := tableGame(seed)
		made := misheard(g, seed)
		slip := FindSlip(t.Context(), g.view, Quick/4)
		if slip == nil {
			continue
		}
		found++
		at := slices.Index(g.view.Lines, slip.Line)
		if at < made {
			t.Errorf("seed %d: event %d is accused, but the slip is at %d", seed, at, made)
		}
		if places, err := Locate(t.Context(), Before(g.view, at), Quick); slip.First && (err != nil || len(places.Seats) == 0) {
			t.Errorf("seed %d: the game is impossible before event %d", seed, at)
		}
	}
	if found < 6 {
		t.Errorf("only %d slips of 12 were found", found)
	}
}

func TestSharedGames(t *testing.T) {
	t.Parallel()
	for _, path := range gametest.Shared(t, "cases/labyrinth/*.txt") {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		record, _ := game.ReadRecord(strings.NewReader(string(text)))
		match, err := game.Replay(labyrinth.Rules(), record)
		if err != nil {
			t.Fatal(path, err)
		}
		v, _ := labyrinth.ReadView(match.View())
		places, err := Locate(t.Context(), v, Thorough)
		if err != nil || !places.Exact {
			t.Fatalf("%s: exact %v, %v", path, places.Exact, err)
		}
		if again, err := Referee(match.View(), places.Example); err != nil || again.View().String() != match.View().String() {
			t.Errorf("%s: the example gives another view: %v", path, err)
		}
	}
}
