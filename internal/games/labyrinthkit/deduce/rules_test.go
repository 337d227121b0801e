package deduce

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce/sat"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/labyrinth"
)

// heard reads a 3×3 view. Its lines are numbered from 1, and its keys replace those of a bare maze for one player.
func heard(t *testing.T, keys, moves string) *labyrinth.View {
	t.Helper()
	lines := []string{"igroteka 1", "game: labyrinth", keys}
	for _, field := range []string{"players: A", "size: 3x3", "arsenals: 0", "robbers: 0", "pits: 0", "river: 0"} {
		if key, _, _ := strings.Cut(field, " "); !strings.Contains(keys, key) {
			lines = append(lines, field)
		}
	}
	text := strings.Join(append(lines, "moves:", moves), "\n")
	view, err := game.ReadView(strings.NewReader(strings.ReplaceAll(text, "; ", "\n")))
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
	two    = "players: A, B"
	three  = "players: A, B, C"
	wounds = two + "; wounds: yes; hospitals: 1; extra: 0"
	fake   = "false-treasures: 1"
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
		{"the host tells an inner wall", "outer: yes", "1 go up: wall; 1 go left: outer-wall", "a2 a3"},
		{"one exit is in one place", two, "1 go left: exit; 2 go up: passed; 1 pass; 2 go left: exit", "a1 a2"},
		{"two need not be", two + "; exits: 2", "1 go left: exit; 2 go up: passed; 1 pass; 2 go left: exit", "a1 a2 a3"},
		{"one minotaur joins two paths", two + "; minotaurs: 1", "1 go right: minotaur; 2 go left: minotaur", "a1 a2 a3"},
		{"a bullet finds him along the line", "minotaurs: 1", "1 shoot up: hit minotaur", "a2 b2 c2 a3 b3 c3"},
		{"a wound leaves the shooter behind", wounds, "1 shoot right: hit 2", "a1 b1 a2 b2 a3 b3"},
		{"a swift river ends on its mouth", two + "; river: 3; current: 2", "1 go up: river; 2 go right: mouth; 1 pass; 2 go right: passed", "b1 b2 b3"},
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
		{"there are no swamps", "", "1 go up: swamp", "1 []"},
		{"nor hospitals", "", "1 go up: hospital", "1 []"},
		{"an outer wall stays outer", "outer: yes", "1 go up: outer-wall; 1 go up: wall", "2 [1]"},
		{"there are only two exits", "exits: 2", "1 go up: exit; 1 go left: exit; 1 go right: passed; 1 go up: exit", "4 [1 2 3]"},
		{"a pass on a pit is a ride", "pits: 2; ride: yes", "1 go up: pit; 1 pass", "2 [1]"},
		{"a pass on a start is not", "pits: 2; ride: yes", "1 pass: pit", "1 []"},
		{"a pass that is no ride shows the mouth", "river: 3; ride: yes", "1 go up: river; 1 pass; 1 pass: river", "3 [2]"},
		{"a bullet cannot pass the minotaur", "minotaurs: 1", "1 go up: minotaur; 1 shoot up: miss", "2 [1]"},
		{"he bars his cell", "minotaurs: 1", "1 go up: minotaur; 1 go up: passed", "2 [1]"},
		{"until he is shot", "minotaurs: 1", "1 go up: minotaur; 1 shoot up: hit minotaur; 1 go up: passed", ""},
		{"a hospital shelters", two + "; hospitals: 1", "1 go up: hospital; 2 go up: hospital; 1 go down: passed; 2 pass; 1 shoot up: miss", ""},
		{"a swamp does not", two + "; swamps: 1", "1 go up: swamp; 2 go up: swamp; 1 go down: passed; 2 pass; 1 shoot up: miss", "5 [1 2 3]"},
		{"a false treasure is gone", fake, "1 go up: treasure; 1 go up: false-treasure; 1 go down: passed; 1 go up: treasure", "4 [1 3]"},
		{"but the other is not", fake, "1 go up: treasure; 1 go up: false-treasure; 1 go left: treasure; 1 go up: wall", ""},
		{"a carrier passes over one", fake, "1 go up: treasure; 1 go left: passed; 1 go right: passed; 1 go up: false-treasure; 1 go left: treasure", ""},
		{"a treasure falls where its carrier stood", wounds, "1 go up: treasure; 2 go up: passed; 1 go up: passed; 2 shoot up: hit 1; 1 pass; 2 go up: treasure", ""},
		{"and not behind the shooter", wounds, "1 go up: treasure; 2 shoot up: hit 1; 1 pass; 2 go down: treasure", "4 [2]"},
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

// upToSlip mishears a reply, and cuts the game after the first line that cannot be true. It is nil if none is found.
func upToSlip(tb testing.TB, g *played, seed int) *labyrinth.View {
	misheard(g, seed)
	slip := FindSlip(tb.Context(), g.view, Quick/4)
	if slip == nil {
		return nil
	}
	return Before(g.view, slices.Index(g.view.Lines, slip.Line)+1)
}

// needsEveryClash reports whether no maze fits a slip and its clashes, and one does once any of them is doubted.
func needsEveryClash(tb testing.TB, v *labyrinth.View, slip *Slip) bool {
	fitsWithout := func(spared game.Line) sat.Answer {
		var doubted []bool
		for _, l := range v.Lines {
			doubted = append(doubted, l == spared || l != slip.Line && !slices.Contains(slip.Clashes, l))
		}
		in := inquire(tb.Context(), tell(v, doubted), Thorough)
		return in.find(sat.True, nil, in.limit)
	}
	return fitsWithout(game.Line{}) == sat.No && !slices.ContainsFunc(slip.Clashes, func(l game.Line) bool { return fitsWithout(l) != sat.Yes })
}

func TestNoClashCanBeLeftOut(t *testing.T) {
	t.Parallel()
	found := 0
	for seed := range 16 {
		if v := upToSlip(t, houseGame(seed, 30), seed); v != nil {
			found++
			if slip := FindSlip(t.Context(), v, Thorough); !needsEveryClash(t, v, slip) {
				t.Errorf("seed %d: %v clashes with fewer lines than %v, or not with those", seed, slip.Line, slip.Clashes)
			}
		}
	}
	if found < 6 {
		t.Errorf("only %d slips of 16 were found", found)
	}
}

// Doubt must only widen what fits, or an honest line could be named as a clash.
func TestTheTrueMazeFitsWhateverIsDoubted(t *testing.T) {
	t.Parallel()
	for seed := range 160 {
		g, rng := wildGame(30_000+seed), seeded(seed)
		doubted := make([]bool, len(g.view.Events))
		for i := range doubted {
			doubted[i] = rng.IntN(8) == 0
		}
		in := inquire(t.Context(), tell(g.view, doubted), Quick)
		if in.assume(g.setup); in.find(sat.True, nil, in.limit) == sat.No {
			t.Fatalf("seed %d: the true maze is ruled out", seed)
		}
	}
}

func TestTheMapDrawsHouseRules(t *testing.T) {
	const met = "1 go up: outer-wall; 1 go left: outer-wall; 1 go right: treasure; 1 go down: minotaur; 1 go right: swamp; 1 go left: treasure"
	for moves, want := range map[string]string{
		met:                                  "+===+ · + · +; ‖     K1  B ·; + · +   + · +; · · · M · · ·",
		met + "; 1 go up: false-treasure":    "+===+ E +===+; ‖     F1  B ‖; + · +   + · +; ‖ · · M · · ‖",
		met + "; 1 shoot down: hit minotaur": "+===+ · + · +; ‖     K1  B ·; + · +   + · +; · · ·   · · ·",
	} {
		m, err := Chart(t.Context(), heard(t, "outer: yes; minotaurs: 1; swamps: 1; "+fake, moves), Thorough)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(m.Draw(Board)[:4], "; "); got != want {
			t.Errorf("%s is drawn as %q, want %q", moves, got, want)
		}
	}
}

func TestSharedGames(t *testing.T) {
	t.Parallel()
	for _, path := range slices.Concat(gametest.Data(t, "cases/labyrinth/*.txt"), gametest.Data(t, "cases/house/*.txt")) {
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
