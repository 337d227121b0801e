package mazebot

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

// truth returns, by name, where each piece really lies, with the notes on the whole game.
func truth(t *testing.T, m *game.Match) (map[pieceName]int, *notes) {
	t.Helper()
	setup, err := labyrinth.ReadSetup(m.Record().Header)
	if err != nil {
		t.Fatal(err)
	}
	v, err := labyrinth.ReadView(m.View())
	if err != nil {
		t.Fatal(err)
	}
	b, state, origins := newBoard(v.Brief), labyrinth.NewState(setup), map[pieceName]int{}
	var n *notes
	for i, e := range v.Events {
		from, so := state.At(e.Seat), *v
		if _, err := state.Apply(e.Action); err != nil {
			t.Fatal(err)
		}
		so.Events, so.Tally = v.Events[:i+1], state.Tally
		n = takeNotes(b, &so, e.Seat, bySeat[int]{})
		origins[pieceName{event: i}] = b.spot(from) // a seat's first piece, unless put right below
		for seat, p := range n.walkers {
			if p.piece != nil {
				origins[p.piece.name] = b.spot(state.At(game.Seat(seat))) - b.offset(p.at)
			}
		}
	}
	return origins, n
}

func TestTheTrueMazeFitsTheNotes(t *testing.T) {
	for seed := range 160 {
		b := brief(4+seed%3, 5, 4, 3+seed%2)
		if seed >= 80 {
			b = houses.Brief(random(seed))
		}
		m := generated.deal(t, b, 1+seed%4, seed)
		stumble(t, m, 100, random(seed), anything)
		origins, n := truth(t, m)
		w := world{cells: make([]cell, n.board.spots), origins: make([]uint8, len(n.pieces)), stock: newStock(n)}
		rest := slices.DeleteFunc(slices.Clone(n.pieces), func(pc *piece) bool { return pc.loose })
		loose := slices.DeleteFunc(slices.Clone(n.pieces), func(pc *piece) bool { return !pc.loose })
		for _, pc := range slices.Concat(loose, rest) {
			origin := origins[pc.name]
			if !slices.Contains(w.places(n.board, pc), origin) || w.odds(n.board, pc, origin) == 0 || !w.lay(n.board, pc, origin) {
				t.Fatalf("piece %v does not fit where it was drawn:\n%v", pc.name, m.Record())
			}
		}
		w.weight = 1
		if w.followTreasures(n); w.weight != 1 {
			t.Fatalf("the treasures' moves are not explained:\n%v", m.Record())
		}
	}
}

// Where a belief says 80%, it should be right about 80% of the time.
func TestBeliefKnowsHowSureItIs(t *testing.T) {
	const games = 200
	claimed, right := 0.0, 0.0
	for seed := range games {
		m := generated.deal(t, brief(5, 5, 4, 0), 2, seed)
		stumble(t, m, 50, random(seed), func(action string) bool { return strings.HasPrefix(action, "go") })
		origins, n := truth(t, m)
		own := n.walkers[1].piece
		var bl belief
		if !bl.infer(t.Context(), n, own, &hints{}, 2_000_000, random(seed)) {
			t.Fatalf("no world for\n%v", m.Record())
		}
		var chances [maxSpots]float64
		for _, w := range bl.sample(maxWorlds, random(seed)) {
			chances[w.origins[own.id]] += w.weight
		}
		likeliest := slices.Max(chances[:])
		claimed += likeliest / games
		if chances[origins[own.name]] == likeliest {
			right += 1.0 / games
		}
	}
	if right < 0.4 || math.Abs(claimed-right) > 0.08 {
		t.Errorf("it claims %.2f for its likeliest cell, and is right %.2f of the time", claimed, right)
	}
}

func TestThinKeepsWeightsOnAverage(t *testing.T) {
	const trials, keep = 4000, 4
	weights, rng := []float64{50, 1, 2, 20, 3, 4, 5, 6, 9}, random(0)
	means := make([]float64, len(weights))
	for range trials {
		thinned := slices.Clone(weights)
		thin(thinned, keep, rng, func(i int) bool { return i == 1 })
		if thinned[0] != 0.5 || thinned[1] != 0.01 {
			t.Fatalf("the heavy or the spared weight has changed: %v", thinned)
		}
		for i, w := range thinned {
			means[i] += 100 * w / trials
		}
		if kept := len(slices.DeleteFunc(thinned, func(w float64) bool { return w == 0 })); kept > keep+1 {
			t.Fatalf("%d weights are left, of %d and one spared", kept, keep)
		}
	}
	for i, mean := range means {
		if math.Abs(mean-weights[i]) > 0.5 {
			t.Errorf("weight %v is %.1f on average", weights[i], mean)
		}
	}
}
