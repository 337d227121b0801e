package labyrinth_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

const maze = `
+---+---+---+---+---+
|         K         |
+   +---+   +   +   +
| A     |     R   1 |
+   +   +   +   +   +
| >   v             |
+   +   +   +   +---+
| 2   ~ |
+---+---+---+---+---+
`

// from gives the header of a game in the maze above, with a player on each start.
func from(starts string, keys ...string) string {
	players := strings.Split("Ann,Boris,Vera", ",")[:len(strings.Fields(starts))]
	return strings.Join(append(keys, "players: "+strings.Join(players, ","), "starts: "+starts, "maze:"+maze), "\n")
}

func TestWalking(t *testing.T) {
	gametest.Scenarios(t, labyrinth.Rules(), map[string]gametest.Scenario{
		"walls stop a player":             {Header: from("b1"), Lines: "1 go up: wall / 1 go down: wall / 1 go left: passed"},
		"the last pit leads to the first": {Header: from("e1"), Lines: "1 go down: pit / 1 go right: mouth / 1 go left: pit / 1 go left: robbers"},
		"the river carries one cell":      {Header: from("b2"), Lines: "1 go left: arsenal / 1 go down: river / 1 go down: mouth"},
		"the exit wants the treasure":     {Header: from("e4"), Lines: "1 go right: exit / 1 go up: wall / result: open"},
		"the treasure is carried out": {Header: from("b1"), Lines: `1 go right: treasure / 1 go down: passed / 1 go down: passed /
			1 go down: passed / 1 go right: passed / 1 go right: passed / 1 go right: escaped / result: 1`},
		"an empty K is a plain cell": {Header: from("b1 d1"), Lines: "1 go right: treasure / 2 go left: passed"},
		"robbers return the treasure, and it must be stepped onto anew": {Header: from("d1 b1"), Lines: `1 go left: treasure / 2 go right: passed /
			1 go right: passed / 2 pass / 1 go down: robbers / 2 go up: wall / 1 pass / 2 go left: passed / 1 pass / 2 go right: treasure`},
		"robbers take the supplies": {Header: from("d1"), Lines: "1 go down: robbers / 1 shoot up", Refused: "labyrinth.no-bullet"},
		"an arsenal refills":        {Header: from("a1"), Lines: "1 blow up: not-blown / 1 go down: arsenal / 1 go up: passed / 1 blow up: not-blown"},
		"no shot from an arsenal":   {Header: from("a1"), Lines: "1 go down: arsenal / 1 shoot up", Refused: "labyrinth.shoot-in-arsenal"},
	})
}

func TestShooting(t *testing.T) {
	const fourPasses = " / 1 pass / 1 pass / 1 pass / 1 pass / "
	gametest.Scenarios(t, labyrinth.Rules(), map[string]gametest.Scenario{
		"a hit moves the shooter and gives four moves": {Header: from("a1 e1"), Lines: "1 shoot right: hit 2 / 1 go right: wall / 1 pass / 1 pass / 1 pass / 2 pass"},
		"a second hit adds four":                       {Header: from("a1 b1 e1"), Lines: "1 shoot right: hit 2 / 1 shoot right: hit 3" + fourPasses + "1 pass / 1 pass / 1 pass / 2 pass"},
		"a bullet starts in the next cell":             {Header: from("a1 a1"), Lines: "1 shoot right: miss"},
		"a bullet passes over the downed":              {Header: from("a1 b1"), Lines: "1 shoot right: hit 2 / 1 go left: passed / 1 shoot right: miss"},
		"the next seat is hit first":                   {Header: from("e1 a1 e1"), Lines: "1 pass / 2 shoot right: hit 3"},
		"the carrier is hit before the next seat": {Header: from("a1 b1 d1"), Lines: `1 pass / 2 pass / 3 go left: treasure /
			1 pass / 2 go right: passed / 3 pass / 1 shoot right: hit 3`},
		"the victim's cell acts": {Header: from("a1 b2"), Lines: "1 pass / 2 go left: arsenal / 1 shoot down: hit 2, arsenal"},
		"loot comes from the victim": {Header: from("a1 e1"), Refused: "labyrinth.no-grenade",
			Lines: "1 blow up: not-blown / 2 pass / 1 shoot right: hit 2" + fourPasses + "2 blow up"},
		"the last one left wins":                 {Header: from("a1 e1", "lives: 1"), Lines: "1 shoot right: hit 2 / result: 1"},
		"a resigning carrier drops the treasure": {Header: from("b1 d1 e4"), Lines: "1 go right: treasure / 1 resign / 2 go left: treasure / 3 pass / 2 pass"},
	})
}

func TestBuilding(t *testing.T) {
	gametest.Scenarios(t, labyrinth.Rules(), map[string]gametest.Scenario{
		"a wall goes up and comes down": {Header: from("a1"), Lines: "1 build right: built / 1 go right: wall / 1 blow right: blown / 1 go right: passed"},
		"a refusal keeps the sack":      {Header: from("e4"), Lines: "1 build up: not-built / 1 build right: not-built / 1 go left: passed / 1 build up: built"},
		"one sack":                      {Header: from("a1"), Lines: "1 build right: built / 1 build down", Refused: "labyrinth.no-sack"},
		"not across the river":          {Header: from("b2"), Lines: "1 go down: river / 1 build up: not-built"},
		"the treasure keeps its way":    {Header: from("e4"), Lines: "1 build left: not-built"},
		"a trap is allowed":             {Header: from("e3"), Lines: "1 build left: built / 1 go up: pit"},
		"not so without traps":          {Header: from("b1 b1", "traps: no"), Lines: "1 build left: built / 2 build right: not-built"},
		"the outer wall stands":         {Header: from("e4"), Lines: "1 blow down: not-blown / 1 go down: wall"},
	})
}

// randomDeal has house rules in half of its games.
func randomDeal(t *testing.T, rng *rand.Rand) game.Header {
	if rng.IntN(2) == 0 {
		return houses.Deal(t, houses.Brief(rng), 1+rng.IntN(labyrinth.MaxSeats), rng)
	}
	brief := labyrinth.Brief{
		Size: grid.Size{Cols: 4 + rng.IntN(3), Rows: 4 + rng.IntN(3)}, Traps: rng.IntN(2) == 0,
		Arsenals: rng.IntN(3), Robbers: rng.IntN(2), Pits: 2 * rng.IntN(3), River: 3 * rng.IntN(2),
	}
	return houses.Deal(t, brief, 1+rng.IntN(labyrinth.MaxSeats), rng)
}

func TestProperties(t *testing.T) {
	gametest.Suite(t, gametest.Subject{
		Rules: labyrinth.Rules(),
		Deal:  func(rng *rand.Rand) game.Header { return randomDeal(t, rng) },
		Candidates: func(game.Header) (all []string) {
			for verb := range labyrinth.Pass {
				for _, d := range grid.Dirs() {
					all = append(all, labyrinth.Action{Verb: verb, Dir: d}.String())
				}
			}
			return append(all, "go", "go north", "pass up")
		},
		Twin: func(h game.Header, rng *rand.Rand) game.Header {
			setup, _ := labyrinth.ReadSetup(h)
			return houses.Deal(t, setup.Brief(), h.Seats(), rng)
		},
	})
}

func TestViewFollowsTheReferee(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		m, err := game.NewMatch(labyrinth.Rules(), randomDeal(t, rng).With("limit", "500"))
		if err != nil {
			t.Fatal(err)
		}
		view, err := labyrinth.ReadView(m.View())
		for err == nil && m.Result() == game.Open {
			if view.Turn() != m.Turn() {
				t.Fatalf("the view has seat %d to move\n%v", view.Turn(), m.Record())
			}
			played, _ := m.Apply(gametest.RandomLine(labyrinth.Rules(), m, rng))
			err = view.Follow(played)
		}
		if err != nil {
			t.Fatalf("%v\n%v", err, m.Record())
		}
	}
}

func TestViewRefusesWhatCannotBe(t *testing.T) {
	const header = "igroteka 1\ngame: labyrinth\nplayers: A, B\nsize: 4x4\narsenals: 1\nrobbers: 1\npits: 0\nriver: 0\nmoves:\n"
	for line, code := range map[string]string{
		"1 go up":           "view.no-reply",
		"1 go up: miss":     "view.reply",
		"1 go up: escaped":  "view.reply",
		"1 shoot up: hit 1": "view.reply",
		"1 shoot up: hit 9": "view.reply",
		"1 go up: splash":   "labyrinth.reply",
		"2 go up: wall":     "match.turn",
		"3 resign":          "match.out",
		"dice 3":            "match.no-die",
	} {
		view, err := game.ReadView(strings.NewReader(header + line))
		if err == nil {
			_, err = labyrinth.ReadView(view)
		}
		gametest.WantRefusal(t, err, code, 10)
	}
}

// BenchmarkMove plays random games of four, shots and walls included.
func BenchmarkMove(b *testing.B) {
	rng := rand.New(rand.NewPCG(1, 0))
	setup, err := labyrinth.Generate(labyrinth.Brief{Size: grid.Size{Cols: 6, Rows: 6}, Arsenals: 1, Robbers: 1, Pits: 4, River: 4, Traps: true}, 4, rng)
	if err != nil {
		b.Fatal(err)
	}
	start := labyrinth.NewState(setup)
	state, legal := start, make([]labyrinth.Action, 0, 17)
	b.ReportAllocs()
	for b.Loop() {
		if state.Result() != game.Open {
			state = start
		}
		legal = state.Legal(legal[:0])
		if _, err := state.Apply(legal[rng.IntN(len(legal))]); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "moves/s")
}
