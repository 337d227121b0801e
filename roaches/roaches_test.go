package roaches_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/roaches"
)

const (
	smallFlat = `kitchen: a1-c3
flat:
+---+---+---+---+---+---+---+
| #                         |
+   +   +   +   +   +   +   +
|     O                     |
+   +   +   +   +   +   +   +
|                           |
+---+---+---+---+---+---+---+
`
	// eleven roaches are enough to frighten the mother-in-law.
	eleven = "roaches: e3 d2 a1 a1 a1 a1 a1 a2 a2 a2 a2"
	// waitForHusband spends the first two turns of each side.
	waitForHusband = "dice 1 / 1 pass / dice 1 / 2 pass / dice 1 / 1 pass / dice 1 / 2 pass / "
)

// with gives a header on the small flat. The tenants stand in column g: husband, wife, mother-in-law.
func with(keys ...string) string {
	return "players: Ann, Boris\nhusband: g1\nwife: g2\nmother-in-law: g3\n" + smallFlat + strings.Join(keys, "\n")
}

func TestClassicRules(t *testing.T) {
	one := with("roaches: a2")
	gametest.Scenarios(t, roaches.Rules(), map[string]gametest.Scenario{
		"a move needs a roll":       {Header: one, Lines: "1 pass", Refused: "match.no-roll"},
		"the mother-in-law opens":   {Header: one, Lines: "dice 1 / 1 wife left", Refused: "roaches.opening"},
		"a piece must run":          {Header: one, Lines: "dice 1 / 1 mother-in-law down", Refused: "roaches.blocked"},
		"not onto a tenant":         {Header: one, Lines: "dice 1 / 1 mother-in-law up", Refused: "roaches.onto-tenant"},
		"furniture stops a tenant":  {Header: one, Lines: waitForHusband + "dice 6 / 1 husband left: at b1, faints 1"},
		"a faint skips turns":       {Header: one, Lines: "dice 1 / 1 pass / dice 3 / 2 a2 up: at a1, faints 2 / dice 1 / 1 pass / dice 1 / 1 pass / dice 1 / 1 pass / dice 1 / 2 pass"},
		"two are crushed at most":   {Header: with("roaches: e3 e3 e3"), Lines: "dice 2 / 1 mother-in-law left: at e3, crushes 2 / result: open"},
		"the last roach is crushed": {Header: with("roaches: e3"), Lines: "dice 2 / 1 mother-in-law left: at e3, crushes 1 / result: 1"},
		"not over four roach cells": {Header: with("roaches: f3 e3 d3 b3"), Lines: "dice 6 / 1 mother-in-law left", Refused: "roaches.over-roaches"},
		"breeding is a must":        {Header: one, Lines: "dice 1 / 1 pass / dice 1 / 2 a2 right", Refused: "roaches.must-breed"},
		"a swarm wins":              {Header: with("roaches: a2", "swarm: 2"), Lines: "dice 1 / 1 pass / dice 1 / 2 a2 right breed a1: at b2 / result: 2"},
		"five to a cell":            {Header: with("roaches: a2 a1 a1 a1 a1 a1"), Lines: "dice 1 / 1 pass / dice 1 / 2 a2 up", Refused: "roaches.full-cell"},
		"the remedy stops a roach":  {Header: with("roaches: a1"), Lines: waitForHusband + "dice 4 / 1 husband left spray: at c1 / dice 3 / 2 a1 right: at b1, faints 2"},
		"a full kitchen wins, the treated cells aside": {
			Header: with("roaches: a1 b1 c1 a2 b2 c2 a3 b3", "treated: c3"), Lines: "dice 1 / 1 pass / result: 2",
		},
		"dinner waits for the fainted": {Header: with("roaches: a1"), Lines: `dice 5 / 1 mother-in-law left: at b3 / dice 1 / 2 pass /
			dice 4 / 1 wife left: at c2 / dice 1 / 2 pass / dice 6 / 1 husband left: at b1, faints 1 / dice 1 / 2 pass / dice 1 / 2 pass / result: 1`},
	})
}

func TestAmendments(t *testing.T) {
	const (
		fright = "dice 2 / 1 mother-in-law left: at e3, crushes 1, flees / dice 1 / 2 pass / "
		dose   = "dice 1 / 1 mother-in-law left: at f3, rages / "
	)
	afraid, dosed := with("rules: master", eleven), with("rules: master", "roaches: a1 a1 a1", "treated: f3 f2 f1 b1")
	gametest.Scenarios(t, roaches.Rules(), map[string]gametest.Scenario{
		"only the fleeing move":   {Header: afraid, Lines: fright + "dice 1 / 1 wife left", Refused: "roaches.only-fleeing"},
		"the fleeing cannot wait": {Header: afraid, Lines: fright + "dice 1 / 1 pass", Refused: "roaches.must-flee"},
		"flight uses up the wife's opening turn": {
			Header: afraid, Lines: fright + "dice 1 / 1 mother-in-law right: at f3 / dice 1 / 2 pass / dice 1 / 1 husband left: at f1",
		},
		"the raging must come nearer": {Header: dosed, Lines: dose + "dice 1 / 2 mother-in-law left", Refused: "roaches.not-nearer"},
		"she crushes the husband": {
			Header: dosed, Lines: dose + "dice 2 / 2 mother-in-law up: at f1, rages / dice 1 / 1 pass / dice 1 / 2 mother-in-law right: at g1, crushes husband",
		},
		"the third dose": {Header: dosed, Refused: "roaches.gone", Lines: dose + `dice 1 / 2 mother-in-law up: at f2, rages / dice 1 / 1 pass /
			dice 1 / 2 mother-in-law up: at f1, taken away / dice 1 / 1 husband left`},
		"rage lasts three turns": {
			Header: dosed, Lines: dose + strings.Repeat("dice 1 / 2 pass / dice 1 / 1 pass / ", 3) + "dice 1 / 2 mother-in-law up", Refused: "roaches.not-a-tenant",
		},
		"the remedy wears off": {
			Header: dosed, Lines: strings.Repeat("dice 1 / 1 pass / dice 3 / 2 a1 right: at b1, poisoned / ", 2) + "dice 1 / 1 pass / dice 3 / 2 a1 right: at d1",
		},
	})
}

func TestBrokenSetups(t *testing.T) {
	for _, test := range []struct{ key, value, code string }{
		{"kitchen", "a1", "roaches.kitchen"},
		{"kitchen", "a1-f6", "roaches.large-kitchen"},
		{"kitchen", "a1-b6", "roaches.table-outside"},
		{"kitchen", "b3-c4", "roaches.few-seats"},
		{"kitchen", "a1-m9", "roaches.kitchen-outside"},
		{"husband", "a1", "roaches.start-on-furniture"},
		{"husband", "k5", "roaches.shared-start"},
		{"roaches", "a1 a1 a1 a1 a1 a1", "roaches.start-stack"},
		{"treated", "b3", "roaches.start-treated"},
		{"treated", "d1 d2 d3 d4 d5", "header.cells"},
		{"rules", "house", "header.choice"},
		{"swarm", "31", "header.number"},
	} {
		if _, err := roaches.ReadSetup(game.Header{}.With(test.key, test.value)); fault.Code(err) != test.code {
			t.Errorf("%s: %s gives %v, want %s", test.key, test.value, err, test.code)
		}
	}
}

func TestFaultsWithKeysLeftOut(t *testing.T) {
	for _, test := range []struct {
		keys, code string
		line       int
	}{
		{"limit: 9\nswarm: 9\nkitchen: a1-b2\n", "roaches.table-outside", 6},
		{"kitchen: b3-c4\n", "roaches.few-seats", 4},
		{smallFlat, "roaches.standard-start", 13},
	} {
		record, err := game.ReadRecord(strings.NewReader("igroteka 1\ngame: roaches\nplayers: A, B\n" + test.keys + "moves:\n"))
		if err == nil {
			_, err = game.Replay(roaches.Rules(), record)
		}
		gametest.WantRefusal(t, err, test.code, test.line)
	}
}

func TestProperties(t *testing.T) {
	size := grid.Size{Cols: 7, Rows: 3}
	gametest.Suite(t, gametest.Subject{
		Rules: roaches.Rules(),
		Deal: func(rng *rand.Rand) game.Header {
			// Many roaches and some remedy bring the amendments into play.
			cells := make([]grid.Cell, 8+rng.IntN(20))
			for i := range cells {
				cells[i] = grid.Cell{Col: i % 5, Row: i % 3}
			}
			rules := []string{"rules: classic", "rules: master"}[rng.IntN(2)]
			return gametest.Replay(t, roaches.Rules(), "igroteka 1\ngame: roaches\n"+with(rules, "roaches: "+grid.FormatCells(cells), "treated: f1 f3")).Record().Header
		},
		Candidates: func(game.Header) (all []string) {
			for _, d := range grid.Dirs() {
				for piece := range roaches.Roach {
					a := roaches.Action{Piece: piece, Dir: d}.String()
					all = append(all, a, a+" spray", a+" breed a1")
				}
				for from := range size.Cells() {
					a := roaches.Action{Piece: roaches.Roach, From: from, Dir: d}.String()
					all = append(all, a, a+" spray", a+" breed z9")
					for nest := range (grid.Size{Cols: 4, Rows: 3}).Cells() {
						all = append(all, a+" breed "+nest.String())
					}
				}
			}
			return append(all, "zz99 up")
		},
	})
}

// BenchmarkTurn rolls, lists the legal moves and plays one at random.
func BenchmarkTurn(b *testing.B) {
	setup, err := roaches.ReadSetup(game.Header{}.With("rules", "master"))
	if err != nil {
		b.Fatal(err)
	}
	rng, start := rand.New(rand.NewPCG(1, 0)), roaches.NewState(setup)
	state, legal := start, []roaches.Action(nil)
	b.ReportAllocs()
	for turn := 0; b.Loop(); turn++ {
		if state.Result() != game.Open || turn%1000 == 0 {
			state = start
		}
		roll := 1 + rng.IntN(roaches.Die)
		legal = state.Legal(legal[:0], roll)
		if _, err := state.Apply(legal[rng.IntN(len(legal))], roll); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "turns/s")
}
