package roachbot

import (
	"context"
	"math/rand/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/roaches"
)

// TrainingGames is the length of the training that gives the embedded weights.
const TrainingGames = 260_000

const (
	trainingSeed = 1
	// batchGames are played with the same weights, and their positions learnt in a random order.
	batchGames = 50
	// longestGame ends a training game in a draw, which is worth half a win.
	longestGame = 200
	// lambda is the share of a position's target that comes from beyond the next position.
	lambda = 0.75
	// patience draws each target a little toward an even chance, so that the side ahead hurries.
	patience = 0.9995
	// curiosity is the share of moves made at random.
	curiosity = 0.02

	firstRate, lastRate = 0.003, 0.00004
)

// Train learns the strong bot's weights by TD(λ) self-play, and returns them as
// a file. The same number of games gives the same bytes on every processor.
// It reports the games played so far to progress.
func Train(ctx context.Context, games int, progress func(played int)) ([]byte, error) {
	rng := rand.New(rand.NewPCG(trainingSeed, 0))
	t := trainer{rng: rng, network: randomNetwork(rng), school: newSchool(rng)}
	for played := 0; played < games; played += batchGames {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		t.lessons, t.facts = t.lessons[:0], t.facts[:0]
		for range batchGames {
			t.play()
		}
		rng.Shuffle(len(t.lessons), func(i, j int) { t.lessons[i], t.lessons[j] = t.lessons[j], t.lessons[i] })
		left := float64(games-played) / float64(games)
		rate := lastRate + float64((firstRate-lastRate)*left*left)
		for _, l := range t.lessons {
			t.network.learn(t.facts[l.from:l.to], l.side, l.target, rate)
		}
		progress(played + batchGames)
	}
	return t.network.encode()
}

func randomNetwork(rng *rand.Rand) *network {
	within := func(limit int32) int32 { return rng.Int32N(2*limit+1) - limit }
	n := new(network)
	for f := range n.rows {
		for i := range n.rows[f] {
			n.rows[f][i] = pack(within(unit/32), within(unit/32))
		}
	}
	for j := range hidden {
		n.out[0][j] = within(unit / 3)
	}
	n.out[1] = n.out[0]
	return n
}

type trainer struct {
	rng     *rand.Rand
	network *network
	school  *school

	lessons []lesson
	facts   []uint16
	options []option
}

// lesson is a position before a roll, with the tenants' chance to learn for it.
type lesson struct {
	// from and to place the position's facts in the trainer's.
	from, to, side int
	target         float64
	// strayed says that the game went on with a random move, and so tells nothing more.
	strayed bool
}

// play adds the lessons of one game.
func (t *trainer) play() {
	b, setup := t.school.next(t.rng)
	j, s, first := newJudge(t.network, b, setup), roaches.NewState(setup), len(t.lessons)
	for turn := 0; turn < longestGame && s.Result() == game.Open; turn++ {
		l := lesson{from: len(t.facts), side: sideOf(&s), strayed: t.rng.Float64() < curiosity}
		t.facts = append(t.facts, j.describe(&s)...)
		roll := 1 + t.rng.IntN(roaches.Die)
		t.options = j.likelyOptions(t.options[:0], &s, roll)
		move := bestOf(t.options)
		l.to, l.target = len(t.facts), chanceOf(s.Turn(), move.chance)
		t.lessons = append(t.lessons, l)
		if l.strayed {
			move = t.options[t.rng.IntN(len(t.options))]
		}
		apply(&s, move.action, roll)
	}
	lessons := t.lessons[first:]
	if s.Result() == game.Open {
		lessons[len(lessons)-1].target = 0.5
	}
	for i := len(lessons) - 1; i >= 0; i-- {
		l := &lessons[i]
		if i+1 < len(lessons) && !l.strayed {
			l.target += float64(lambda * (lessons[i+1].target - l.target))
		}
		l.target = 0.5 + float64(patience*(l.target-0.5))
	}
}
