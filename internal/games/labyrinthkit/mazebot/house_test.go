package mazebot

import (
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

func TestPlaysLegallyUnderAnyHouseRules(t *testing.T) {
	for seed := range 21 {
		m := generated.deal(t, houses.Brief(random(seed)), 5, seed)
		stumble(t, m, seed%4*100, random(seed), anything)
		play(t, m, append(seat(seed, quick/4, bot.Levels()...), NewBeginner(5, bot.Options{})), 100)
		if seed%10 == 0 {
			if _, err := Wasted(t.Context(), m.View(), game.Seat(1+seed/10), nil); err != nil {
				t.Error(err)
			}
		}
	}
}

func TestStrongEscapesUnderAnyHouseRules(t *testing.T) {
	for seed := range 30 {
		m := generated.deal(t, houses.Brief(random(seed)), 1, seed)
		if play(t, m, seat(seed, quick, bot.Strong), 200); m.Result() != game.Win(1) {
			t.Errorf("it is still inside:\n%v", m.Record())
		}
	}
}

// oneRule has a small maze for each rule that a newcomer meets by itself.
func oneRule() map[string]labyrinth.Brief {
	small := brief(4, 4, 0, 0)
	small.Robbers = 0
	with := func(b labyrinth.Brief, r labyrinth.HouseRule, value int) labyrinth.Brief {
		b.House = b.House.With(r, value)
		return b
	}
	return map[string]labyrinth.Brief{
		"wounds":         with(small.WithCount(labyrinth.Hospital, 1).WithCount(labyrinth.Minotaur, 1), labyrinth.Wounds, 1),
		"false treasure": small.WithCount(labyrinth.FalseTreasure, 2),
		"swamp":          small.WithCount(labyrinth.Swamp, 2),
		"minotaur":       small.WithCount(labyrinth.Minotaur, 1),
		"two exits":      with(small, labyrinth.Exits, 2),
		"outer walls":    with(small, labyrinth.Outer, 1),
		"fast river":     with(small.WithCount(labyrinth.River, 4), labyrinth.Current, 2),
	}
}

func TestNovicesCopeWithEachRule(t *testing.T) {
	const mazes, mostLost = 20, 2
	for rule, b := range oneRule() {
		for name, newBot := range map[string]bot.Factory{"gentle": New, "the beginner": NewBeginner} {
			lost := 0
			for seed := range mazes {
				m := generated.deal(t, b, 1, seed)
				if play(t, m, []bot.Player{newBot(1, bot.Options{Level: bot.Gentle, Seed: uint64(seed)})}, 250); m.Result() != game.Win(1) {
					lost++
				}
			}
			if lost > mostLost {
				t.Errorf("%s: %s fails in %d mazes of %d", rule, name, lost, mazes)
			}
		}
	}
}

func TestWastedUnderHouseRules(t *testing.T) {
	const maze = `
+---+---+---+
| F       M |
+   +---+   +
      K     |
+   +---+   +
|           |
+---+---+---+`
	for _, c := range []struct {
		name, moves string
		want        int
	}{
		{"meeting the minotaur is bad luck", "go right", 0},
		{"meeting him again is not", "go right,go right", 1},
		{"going back for another treasure is no waste", "go left,go down,go right,go left,go left,go right", 0},
		{"an outer wall is a wall", "go up,go up", 1},
	} {
		m := tactic{maze: maze, starts: "b1", keys: "outer: yes", before: c.moves}.start(t)
		if got, err := Wasted(t.Context(), m.View(), 1, nil); got != c.want || err != nil {
			t.Errorf("%s: got %d, %v; want %d", c.name, got, err, c.want)
		}
	}
}
