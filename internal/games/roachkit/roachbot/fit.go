package roachbot

import (
	"context"
	"encoding/json"
	"math"
	"math/rand/v2"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/roaches"
)

// FittingGames is the number of games that [FitCurves] plays.
const FittingGames = 3 * gamesPerCurve

const (
	gamesPerCurve = 4000
	// firstFittingGame keeps the fit's dice and flats apart from the benchmarks', which count from 0.
	firstFittingGame = 1_000_000
	// moveLimit is that of the presets.
	moveLimit = 300
)

// FitCurves compares the embedded network's chances with how its games end, and
// returns the corrections as a file. It calls progress after each game.
func FitCurves(ctx context.Context, progress func(games int)) ([]byte, error) {
	curves := map[terrain]curve{}
	for _, t := range []terrain{noSwarm, otherFlat, otherFlatNoSwarm} {
		var c calibration
		for number := firstFittingGame; number < firstFittingGame+gamesPerCurve; number++ {
			if err := ctx.Err(); err != nil {
				return nil, err
			}
			setup := t.deal(number)
			odds := NewOdds(setup)
			odds.curve = nil
			c.addGame(odds, number, 0)
			progress(1)
		}
		curves[t] = c.curve()
	}
	file, err := json.MarshalIndent(curves, "", "  ")
	return append(file, '\n'), err
}

// deal returns the set-up of a game to fit on: fair, or else classic and master in turn.
func (t terrain) deal(number int) roaches.Setup {
	setup := standardSetup()
	setup.Master = number%2 == 0
	if t == otherFlat {
		setup.Master, setup.Swarm, setup.Dinner = true, 18, 14
	}
	if t == noSwarm {
		return setup
	}
	return onUnseenFlat(setup, number)
}

// onUnseenFlat moves a set-up to a random flat that the network has not trained on.
func onUnseenFlat(setup roaches.Setup, number int) roaches.Setup {
	rng := rand.New(rand.NewPCG(trainingSeed+1, uint64(number)))
	setup.Flat = randomFlat(rng)
	scatter(&setup, newBoard(setup.Flat), rng)
	return setup
}

// playOut plays the game with that number's dice, and shows visit each position before a roll.
func playOut(setup roaches.Setup, number int, tenants, swarm chooser, visit func(*roaches.State)) roaches.State {
	dice, s := rand.New(rand.NewPCG(uint64(number), 7)), roaches.NewState(setup)
	for turn := 0; turn < moveLimit && s.Result() == game.Open; turn++ {
		if visit != nil {
			visit(&s)
		}
		roll := 1 + dice.IntN(roaches.Die)
		mover := [...]chooser{tenants, swarm}[sideOf(&s)]
		apply(&s, mover.choose(context.Background(), &s, roll, number*moveLimit+turn), roll)
	}
	return s
}

// tally sums the stated chances and the outcomes of some positions.
type tally struct{ positions, stated, won float64 }

func (t tally) plus(u tally) tally {
	return tally{t.positions + u.positions, t.stated + u.stated, t.won + u.won}
}

func (t tally) knot() knot {
	mean := func(sum float64) float64 { return math.Round(1000*sum/t.positions) / 1000 }
	return knot{mean(t.stated), mean(t.won)}
}

// calibration sorts positions into tenths by their stated chance.
type calibration [10]tally

// addGame adds a game between strong bots, and reports whether it was finished.
func (c *calibration) addGame(odds *Odds, number int, think time.Duration) (finished bool) {
	const every = 4 // neighbouring positions tell much the same
	setup, turn := odds.searcher.setup, number
	player := newSearcher(odds.searcher.board, setup, think)
	var chances []float64
	end := playOut(setup, number, player, player, func(s *roaches.State) {
		if turn++; turn%every == 0 {
			chances = append(chances, odds.Chance(s))
		}
	})
	won := 0.5
	if finished = end.Result() != game.Open; finished {
		won = odds.Chance(&end)
	}
	for _, chance := range chances {
		tenth := &c[min(int(10*chance), 9)]
		*tenth = tenth.plus(tally{1, chance, won})
	}
	return finished
}

// curve makes a knot of each tenth. It pools a tenth with the one before if
// that has too few positions, or if the curve would not rise between them.
func (c *calibration) curve() (knots curve) {
	const enough = 200
	var pools []tally
	for _, pool := range c {
		if pool.positions == 0 {
			continue
		}
		for len(pools) > 0 {
			last := pools[len(pools)-1]
			if last.positions >= enough && last.knot().Won < pool.knot().Won {
				break
			}
			pool, pools = pool.plus(last), pools[:len(pools)-1]
		}
		pools = append(pools, pool)
	}
	for _, pool := range pools {
		knots = append(knots, pool.knot())
	}
	return knots
}
