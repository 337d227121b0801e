package duelbot

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// practice starts a game for one in a maze.
func practice(d *draft, limit int) *game.Match {
	h := game.Header{Game: "duel", Players: []string{"Bot"}}.With("maze 1", must(d.maze()).Drawing().String()).With("limit", strconv.Itoa(limit))
	return must(game.NewMatch(duel.Rules(), h))
}

// finish plays a practice game to the treasure, and counts the bumps.
func finish(tb testing.TB, match *game.Match, o bot.Options) (bumps int) {
	tb.Helper()
	for player := New(1, o); match.Turn() != 0; {
		if must(match.Play(1, must(player.Move(tb.Context(), match.View())))).Reply == duel.Wall.String() {
			bumps++
		}
	}
	if match.Result() != game.Win(1) {
		tb.Fatalf("%+v did not finish:\n%s", o, match.Record().Header)
	}
	return bumps
}

func TestEveryLevelFinishes(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for _, level := range bot.Levels() {
		for _, size := range []grid.Size{{Cols: 2, Rows: 2}, {Cols: 2, Rows: 32}, {Cols: 32, Rows: 2}, {Cols: 7, Rows: 4}, sixBySix} {
			for _, kind := range []generator{generated(size), branching(size), spiteful(generated(size), 50)} {
				finish(t, practice(kind(rng), 1000), bot.Options{Level: level, Seed: rng.Uint64()})
			}
		}
		finish(t, practice(micromouse(grid.Size{Cols: 16, Rows: 16})(rng), 1000), bot.Options{Level: level})
		finish(t, practice(generated(grid.Size{Cols: 32, Rows: 32})(rng), game.MaxMoves), bot.Options{Level: level})
	}
}

func TestLevelsAreInOrder(t *testing.T) {
	var bumps [3]int
	rng := rand.New(rand.NewPCG(2, 2))
	for range 150 {
		d := generated(sixBySix)(rng)
		for i, level := range bot.Levels() {
			bumps[i] += finish(t, practice(d, 1000), bot.Options{Level: level, Seed: rng.Uint64()})
		}
	}
	if bumps[0] <= bumps[1] || bumps[1] <= bumps[2] {
		t.Errorf("from easy to strong, the bumps are %v", bumps)
	}
}

func TestOnlyEasyForgets(t *testing.T) {
	for _, level := range bot.Levels() {
		rng, again := rand.New(rand.NewPCG(3, 3)), 0
		for range 20 {
			match := practice(generated(sixBySix)(rng), 1000)
			again += finish(t, match, bot.Options{Level: level})
			for _, walled := range newBoard(sixBySix, duel.Errand{}).flatten(must(duel.ReadView(match.View())).Charts[0].Walls) {
				again -= int(bit(walled))
			}
		}
		if (again > 0) != (level == bot.Easy) {
			t.Errorf("%s walked into a known wall %d times", level, again)
		}
	}
}

// A bot that takes over a seat must play as one that sat there all along.
func TestTheViewAloneDecides(t *testing.T) {
	rng := rand.New(rand.NewPCG(4, 4))
	for _, level := range bot.Levels() {
		h := game.Header{Game: "duel", Players: []string{"Ann", "Bot"}}
		for _, key := range []string{"maze 1", "maze 2"} {
			h = h.With(key, must(Design(sixBySix, bot.Normal, rng)).Drawing().String())
		}
		match, o := must(game.NewMatch(duel.Rules(), h)), bot.Options{Level: level, Seed: 9}
		for sitting := New(2, o); match.Turn() != 0; {
			action := match.Actions(match.Turn())[rng.IntN(5)]
			if match.Turn() == 2 {
				usual, newcomers := must(sitting.Move(t.Context(), match.View())), must(New(2, o).Move(t.Context(), match.View()))
				if usual != newcomers {
					t.Fatalf("%s plays %q or %q after:\n%s", level, usual, newcomers, match.View())
				}
				if rng.IntN(4) > 0 {
					action = usual
				}
			}
			must(match.Play(match.Turn(), action))
		}
	}
}

const roomView = "igroteka 1\ngame: duel\nplayers: Bot\nsize: 3x3\nstart 1: b2\ntreasure 1: a1\nmoves:\n"

func TestAViewWithNoWayOutIsRefused(t *testing.T) {
	view := must(game.ReadView(strings.NewReader(roomView + "1 go up: wall\n1 go down: wall\n1 go left: wall\n1 go right: wall\n")))
	for _, level := range []bot.Level{bot.Normal, bot.Strong} {
		if _, err := New(1, bot.Options{Level: level}).Move(t.Context(), view); fault.Code(err) != "duelbot.shut-in" {
			t.Errorf("%s: got %v", level, err)
		}
	}
}

func TestAFifthStepIsAvoided(t *testing.T) {
	const shuffle = "1 go right: passed\n1 go left: passed\n"
	// The bot stands on b3. The count of steps onto b2 starts anew with each turn.
	for moves, want := range map[string]string{
		strings.Repeat(shuffle, dawdle-2):              "go up",
		strings.Repeat(shuffle, dawdle-1):              "go left",
		strings.Repeat(shuffle, dawdle-1) + "1 pass\n": "go up",
	} {
		view := must(game.ReadView(strings.NewReader(roomView + moves + "1 go down: passed\n")))
		p := &player{seat: 1, options: bot.Options{Level: bot.Normal}}
		must(p.Move(t.Context(), view))
		// Let a door of b2 look a little better than one of b3.
		const b2, b3 = 4, 7
		p.walker.(*scout).leads = []lead{{from: b2, door: door{dir: grid.Up}, merit: 0.5}, {from: b3, door: door{dir: grid.Left}}}
		if got := must(p.Move(t.Context(), view)); got != want {
			t.Errorf("got %q, want %q, after:\n%s", got, want, moves)
		}
	}
}

// In a loop of four cells with the ground at one corner, a side is open in three of the four trees.
func TestCircuitCountsTrees(t *testing.T) {
	b := newBoard(grid.Size{Cols: 2, Rows: 2}, duel.Errand{Treasure: []grid.Cell{{Col: 1}}})
	c := newCircuit(b)
	c.solve(make([]bool, 4), []bool{true, false, false, false})
	got := []float64{c.resistance(1), c.resistance(2), c.voltage[1], c.voltage[2]}
	if want := []float64{0.75, 0.75, 0.75, 0.25}; !slices.EqualFunc(got, want, func(a, b float64) bool { return math.Abs(a-b) < 1e-6 }) {
		t.Errorf("got %v, want %v", got, want)
	}
}

// everyTieBreak lists all 48 ways in which flood fill may break ties.
func everyTieBreak() (all []tieBreak) {
	for code := range 256 {
		rank := [4]int{code & 3, code >> 2 & 3, code >> 4 & 3, code >> 6}
		if len(slices.Compact(slices.Sorted(slices.Values(rank[:])))) == 4 {
			all = append(all, tieBreak{rank: rank}, tieBreak{rank: rank, straight: true})
		}
	}
	return all
}

// floodMeans returns flood fill's mean bumps for each way of breaking ties.
func floodMeans(mazes []*draft) (means []float64) {
	for _, ties := range everyTieBreak() {
		total := 0
		for _, d := range mazes {
			total += d.bumps(d.walled, ties)
		}
		means = append(means, float64(total)/float64(len(mazes)))
	}
	return means
}

func designed(size grid.Size, level bot.Level) generator {
	return func(rng *rand.Rand) *draft { return newDraft(must(Design(size, level, rng)), rng) }
}

// sample draws mazes from seeds that training does not use.
func sample(kind generator, n int) (mazes []*draft) {
	for seed := range uint64(n) {
		mazes = append(mazes, kind(rand.New(rand.NewPCG(seed, 2))))
	}
	return mazes
}

func TestDesignedMazesCostWhatTheirLevelSays(t *testing.T) {
	for level, bounds := range map[bot.Level][2]float64{bot.Easy: {2, 7}, bot.Normal: {8, 15}, bot.Strong: {16, 25}} {
		mazes := sample(designed(sixBySix, level), 15)
		if means := floodMeans(mazes); slices.Min(means) < bounds[0] || slices.Max(means) > bounds[1] {
			t.Errorf("%s mazes cost from %.1f to %.1f bumps", level, slices.Min(means), slices.Max(means))
		}
		seen := map[string]bool{}
		for _, d := range mazes {
			seen[fmt.Sprint(d.walled)] = true
		}
		if again := sample(designed(sixBySix, level), 1)[0]; len(seen) != len(mazes) || !seen[fmt.Sprint(again.walled)] {
			t.Errorf("%s: each seed must have a maze of its own", level)
		}
	}
}

func TestDesignTakesAnySize(t *testing.T) {
	for _, size := range []grid.Size{{Cols: 2, Rows: 2}, {Cols: 2, Rows: 3}, {Cols: 3, Rows: 3}, {Cols: 32, Rows: 2}, {Cols: 32, Rows: 32}} {
		for _, level := range bot.Levels() {
			if d := sample(designed(size, level), 1)[0]; d.size != size || slices.Contains(d.fill(d.walled), -1) {
				t.Errorf("%s at %v:\n%s", level, size, must(d.maze()).Drawing())
			}
		}
	}
	if _, err := Design(grid.Size{Cols: 1, Rows: 6}, bot.Strong, nil); fault.Code(err) != "duel.size" {
		t.Errorf("got %v", err)
	}
}
