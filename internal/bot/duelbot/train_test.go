package duelbot

import (
	"encoding/binary"
	"flag"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

var train = flag.Bool("train", false, "write network.bin anew, which takes a few minutes")

// TestTrain teaches the network from games that it plays itself, in mazes made
// on the spot. Each round plays with what the last one learned.
func TestTrain(t *testing.T) {
	if !*train {
		t.Skip("run go generate to train")
	}
	rng := rand.New(rand.NewPCG(0x7ea1, 0))
	net := newNetwork(rng)
	for round := range rounds {
		var lessons []lesson
		for len(lessons) < lessonsPerRound {
			lessons = append(lessons, playForLessons(curriculum(rng), net)...)
		}
		rng.Shuffle(len(lessons), func(i, j int) { lessons[i], lessons[j] = lessons[j], lessons[i] })
		var loss float64
		for i := range lessons {
			left := 1 - (float32(round)+float32(i)/float32(len(lessons)))/float32(rounds)
			loss += net.learn(&lessons[i], 0.005*left*left+0.00005)
		}
		t.Logf("round %d: cross-entropy %.4f", round+1, loss/float64(len(lessons)))
	}
	data, err := binary.Append(nil, binary.LittleEndian, net)
	if err == nil {
		err = os.WriteFile("network.bin", data, 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
}

const (
	rounds          = 8
	lessonsPerRound = 250_000
)

// curriculum draws a maze. The large ones are rare because each gives many lessons.
func curriculum(rng *rand.Rand) *draft {
	size := sixBySix
	if rng.IntN(5) == 0 {
		size = grid.Size{Cols: 3 + rng.IntN(8), Rows: 3 + rng.IntN(8)}
	}
	large, p := grid.Size{Cols: 16, Rows: 16}, placing(rng.IntN(int(placings)))
	switch n := rng.IntN(200); {
	case n < 7:
		return micromouse(large)(rng)
	case n < 8:
		return []generator{depthFirst(large, p), branching(large), generated(large)}[rng.IntN(3)](rng)
	case n < 13:
		return spiteful(generated(size), 10+rng.IntN(80))(rng)
	case n < 25:
		return branching(size)(rng)
	case n < 37:
		return generated(size)(rng)
	case n < 65:
		return depthFirst(size, p)(rng)
	default:
		return depthFirst(size, anywhere)(rng)
	}
}

// A lesson is a door, with what lay behind it.
type lesson struct {
	clues clues
	truth odds
}

// detour is the number of extra steps at which a route counts as the way by only 1/e.
const detour = 10

func playForLessons(d *draft, net *network) (lessons []lesson) {
	s := newScout(d.board, net, d.rng.Uint64())
	barred, judged := make([]bool, len(d.sides)), -1
	d.walk(s, func() {
		if judged == s.tries {
			return
		}
		judged = s.tries
		for side, ends := range d.ends {
			barred[side] = d.walled[side] || s.explored[ends[0]] || s.explored[ends[1]]
		}
		steps, nearest := d.fill(barred), math.MaxInt
		for side, ends := range d.ends {
			if n := max(steps[ends[0]], steps[ends[1]]); barred[side] && !d.walled[side] && n >= 0 {
				nearest = min(nearest, n)
			}
		}
		for _, l := range s.leads {
			// An old door teaches much the same from one move to the next.
			if age := s.found - s.order[l.from]; d.rng.IntN(2+age/2) > 1 {
				continue
			}
			var next lesson
			s.gather(&next.clues, l, s.leads[0])
			switch {
			case d.walled[l.side]:
				next.truth[aWall] = 1
			case steps[l.to] >= 0:
				next.truth[theWay] = float32(math.Exp(float64(nearest-steps[l.to]) / detour))
			}
			next.truth[aDeadEnd] = 1 - next.truth[aWall] - next.truth[theWay]
			lessons = append(lessons, next)
		}
	})
	return slices.Clip(lessons)
}

// walk takes a walker through the maze without a referee, and calls chose after each of its choices.
func (d *draft) walk(w walker, chose func()) (bumps, moves int) {
	now := situation{at: d.start, movesLeft: game.MaxMoves, stepsOnto: make([]int, len(d.doors))}
	for ; !d.isGoal[now.at]; moves++ {
		dir, _ := w.step(now)
		chose()
		way, _ := d.door(now.at, dir)
		if w.tried(now.at, way, d.walled[way.side]); d.walled[way.side] {
			bumps++
		} else {
			now.at = way.to
		}
	}
	return bumps, moves
}

func newNetwork(rng *rand.Rand) *network {
	n := new(network)
	scatter := func(weights []float32, spread float64) {
		for i := range weights {
			weights[i] = float32(spread * rng.NormFloat64())
		}
	}
	for i := range n.First {
		scatter(n.First[i][:], 0.12)
	}
	for i := range n.Second {
		scatter(n.Second[i][:], 0.2)
	}
	for i := range n.Last {
		scatter(n.Last[i][:], 0.2)
	}
	return n
}

// learn takes one step of gradient descent, and returns the cross-entropy before it.
func (n *network) learn(l *lesson, rate float32) (loss float64) {
	var seen, blame layers
	for i, chance := range n.judge(&l.clues, &seen) {
		loss -= float64(l.truth[i] * log(float64(chance)))
		miss := chance - l.truth[i]
		n.LastBias[i] -= rate * miss
		for j, v := range seen.second {
			blame.second[j] += miss * n.Last[i][j]
			n.Last[i][j] -= rate * miss * v
		}
	}
	for i, miss := range blame.second {
		if seen.second[i] > 0 {
			n.SecondBias[i] -= rate * miss
			addScaled(&blame.first, &n.Second[i], miss)
			addScaled(&n.Second[i], &seen.first, -rate*miss)
		}
	}
	for i, v := range seen.first {
		blame.first[i] *= bit(v > 0)
	}
	for i, v := range l.clues.measures {
		addScaled(&n.First[i], &blame.first, -rate*v)
	}
	for _, i := range l.clues.signs[:l.clues.count] {
		addScaled(&n.First[i], &blame.first, -rate)
	}
	return loss
}
