package duelbot

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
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
			for _, kind := range []generator{designed(size, bot.Normal), designed(size, bot.Strong), branching(size)} {
				finish(t, practice(kind(rng), 1000), bot.Options{Level: level, Seed: rng.Uint64()})
			}
		}
		finish(t, practice(branching(grid.Size{Cols: 16, Rows: 16})(rng), 1000), bot.Options{Level: level})
		finish(t, practice(designed(grid.Size{Cols: 32, Rows: 32}, bot.Normal)(rng), game.MaxMoves), bot.Options{Level: level})
	}
}

// race plays a game in which each of two bots walks the maze that the other
// drew, and reports whether the first of them won. They change seats with each number.
func race(tb testing.TB, size grid.Size, levels [2]bot.Level, number int) bool {
	tb.Helper()
	deal, seeds := selfplay.Source(1, number, selfplay.DealStream), selfplay.Source(1, number, selfplay.BotStream)
	h, players := game.Header{Game: "duel", Players: []string{"A", "B"}}, make([]bot.Player, 2)
	for i, level := range levels {
		own := (number + i) % 2
		h = h.With("maze "+strconv.Itoa(2-own), must(Design(size, level, deal)).Drawing().String())
		players[own] = New(game.Seat(own+1), bot.Options{Level: level, Seed: seeds.Uint64()})
	}
	match := must(game.NewMatch(duel.Rules(), h))
	if forfeits := must(selfplay.Play(tb.Context(), duel.Rules(), match, players, nil)); len(forfeits) > 0 {
		tb.Fatal(forfeits)
	}
	return match.Result() == game.Win(game.Seat(number%2+1))
}

// ladder pairs each level with the one below it.
var ladder = [][2]bot.Level{{bot.Strong, bot.Normal}, {bot.Normal, bot.Easy}, {bot.Easy, bot.Gentle}}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	const games = 60
	for _, levels := range ladder {
		wins := 0
		for number := range games {
			if race(t, sixBySix, levels, number) {
				wins++
			}
		}
		if wins < games*6/10 {
			t.Errorf("%s beat %s in %d games of %d", levels[0], levels[1], wins, games)
		}
	}
}

func TestTheScoutBumpsLessThanFloodFill(t *testing.T) {
	mazes, bumps := sample(designed(sixBySix, bot.Normal), 200), 0
	for seed, d := range mazes {
		bumps += finish(t, practice(d, 1000), bot.Options{Level: bot.Normal, Seed: uint64(seed)})
	}
	if mean, flood := float64(bumps)/float64(len(mazes)), slices.Min(floodMeans(mazes)); mean > 0.95*flood {
		t.Errorf("it takes %.1f bumps, and flood fill at its luckiest %.1f", mean, flood)
	}
}

func TestOnlyGentleAndEasyForget(t *testing.T) {
	for _, level := range bot.Levels() {
		rng, again := rand.New(rand.NewPCG(3, 3)), 0
		for range 20 {
			match := practice(designed(sixBySix, bot.Normal)(rng), 1000)
			again += finish(t, match, bot.Options{Level: level})
			for _, walled := range newBoard(sixBySix, duel.Errand{}).flatten(must(duel.ReadView(match.View())).Charts[0].Walls) {
				if walled {
					again--
				}
			}
		}
		if (again > 0) != (level == bot.Gentle || level == bot.Easy) {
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
	if _, err := New(1, bot.Options{Level: bot.Normal}).Move(t.Context(), view); fault.Code(err) != "duelbot.shut-in" {
		t.Errorf("got %v", err)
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
		p.walker.(*scout).leads = []lead{{from: b2, door: door{dir: grid.Up}}, {from: b3, door: door{dir: grid.Left}, toll: 0.5}}
		if got := must(p.Move(t.Context(), view)); got != want {
			t.Errorf("got %q, want %q, after:\n%s", got, want, moves)
		}
	}
}
