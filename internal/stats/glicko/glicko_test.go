package glicko_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/igroteka/igroteka/internal/stats/glicko"
)

// The figures are those of "Example of the Glicko-2 system", which rounds at each step.
func TestGlickmansExample(t *testing.T) {
	got := glicko.Rating{Points: 1500, Deviation: 200, Volatility: 0.06}.After([]glicko.Encounter{
		{Rival: glicko.Rating{Points: 1400, Deviation: 30}, Score: glicko.Win},
		{Rival: glicko.Rating{Points: 1550, Deviation: 100}, Score: glicko.Loss},
		{Rival: glicko.Rating{Points: 1700, Deviation: 300}, Score: glicko.Loss},
	})
	if math.Abs(got.Points-1464.06) > 0.01 || math.Abs(got.Deviation-151.52) > 0.01 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

// play returns the ratings after a game with those scores.
func play(before []glicko.Rating, scores []float64) []glicko.Rating {
	after := make([]glicko.Rating, len(before))
	for i, own := range before {
		var encounters []glicko.Encounter
		for j, rival := range before {
			if e, compared := glicko.Meet(rival, scores[i], scores[j]); compared && i != j {
				encounters = append(encounters, e)
			}
		}
		after[i] = own.After(encounters)
	}
	return after
}

func newcomers(n int) []glicko.Rating {
	all := make([]glicko.Rating, n)
	for i := range all {
		all[i] = glicko.Newcomer()
	}
	return all
}

func TestEqualResultsGiveEqualChanges(t *testing.T) {
	for seats := 2; seats <= 8; seats++ {
		// One wins, or else so many draw. The rest lose.
		for ahead := 1; ahead <= seats; ahead++ {
			scores := make([]float64, seats)
			for i := range ahead {
				scores[i] = map[bool]float64{true: glicko.Win, false: glicko.Draw}[ahead == 1]
			}
			after := play(newcomers(seats), scores)
			for i, r := range after {
				like, inOrder := after[0], r.Points > 1500 || ahead == seats && r.Points == 1500
				if i >= ahead {
					like, inOrder = after[seats-1], r.Points < 1500
				}
				if r != like || !inOrder || r.Deviation > 300 {
					t.Errorf("scores %v: seat %d has %+v, and its like %+v", scores, i+1, r, like)
				}
			}
		}
	}
}

func TestLosingBesideStrongerPlayersGainsNothing(t *testing.T) {
	strong := glicko.Rating{Points: 2200, Deviation: 30, Volatility: 0.06}
	after := play([]glicko.Rating{glicko.Newcomer(), strong, strong, strong}, []float64{glicko.Loss, glicko.Loss, glicko.Loss, glicko.Win})
	if after[0].Points >= 1500 {
		t.Errorf("the newcomer has %+v", after[0])
	}
}

func TestAMillionGamesStayFiniteAndInOrder(t *testing.T) {
	const players, gap = 8, 250
	rng, ratings := rand.New(rand.NewPCG(1, 2)), newcomers(players)
	for range 1_000_000 {
		a := rng.IntN(players)
		b := (a + 1 + rng.IntN(players-1)) % players
		score := glicko.Loss
		if rng.Float64() < 1/(1+math.Pow(10, float64(gap*(b-a))/400)) {
			score = glicko.Win
		}
		ratings[a], ratings[b] = ratings[a].After([]glicko.Encounter{{Rival: ratings[b], Score: score}}),
			ratings[b].After([]glicko.Encounter{{Rival: ratings[a], Score: 1 - score}})
	}
	for i, r := range ratings {
		sound := math.Abs(r.Points) < 5000 && r.Deviation > 0 && r.Deviation < 150 && r.Volatility > 0 && r.Volatility <= glicko.MaxVolatility
		if !sound || i > 0 && r.Points <= ratings[i-1].Points {
			t.Fatalf("from the weakest player: %+v", ratings)
		}
	}
}

func TestLosingOnPurposeMeetsTheCeiling(t *testing.T) {
	r, highest := glicko.Newcomer(), 0.0
	for i := range 5000 {
		// Runs of wins against the strong, and of losses to the weak.
		score := float64(i / 50 % 2)
		r = r.After([]glicko.Encounter{{Rival: glicko.Rating{Points: 500 + 2000*score, Deviation: 30}, Score: score}})
		highest = max(highest, r.Volatility)
	}
	if highest != glicko.MaxVolatility {
		t.Errorf("volatility reached %v", highest)
	}
}

func TestAnAbsurdUpsetStaysFinite(t *testing.T) {
	got := glicko.Newcomer().After([]glicko.Encounter{{Rival: glicko.Rating{Points: -1e6}, Score: glicko.Loss}})
	if !(got.Points > 0 && got.Points < 1500 && got.Deviation <= glicko.MaxDeviation) {
		t.Errorf("got %+v", got)
	}
}

func TestIdlingLosesCertaintyUpToANewcomers(t *testing.T) {
	r := glicko.Rating{Points: 1700, Deviation: 60, Volatility: 0.06}
	if year, ages := r.Idle(52), r.Idle(1e6); math.Round(year.Deviation) != 96 || year.Points != r.Points || ages.Deviation != glicko.MaxDeviation {
		t.Errorf("after a year %+v, and after ages %+v", year, ages)
	}
}
