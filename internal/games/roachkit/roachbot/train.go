package roachbot

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/roaches"
)

// TrainingGames is the length of the training, in games of self-play.
const TrainingGames = learningGames + settlingGames

const (
	learningGames, settlingGames = 260_000, 50_000

	trainingSeed = 1
	// batchGames are played with the same weights, and their positions learnt in a random order.
	batchGames = 50
	// patience draws each target a little toward an even chance, so that the side ahead hurries.
	patience = 0.9995
)

// course is one stage of the training.
type course struct {
	games int
	// flats is how many random flats are played on, beside the standard one.
	flats int
	// longestGame ends a game in a draw, which is worth half a win.
	longestGame int
	// lambda is the share of a position's target that comes from beyond the next
	// position, and lambdaNoSwarm that in games that can end in a stalemate.
	lambda, lambdaNoSwarm float64
	// curiosity is the share of moves made at random.
	curiosity float64
	// moreNoSwarm is the percentage of games that lose their swarm key.
	moreNoSwarm int
	// The learning rate falls from the first to the last.
	firstRate, lastRate float64
}

// The first course learns to play. The second trusts outcomes over its own
// estimates, which brings the chances into line with how games really end.
var courses = []course{
	{games: learningGames, flats: 400, longestGame: 200, lambda: 0.75, lambdaNoSwarm: 0.75, curiosity: 0.02, firstRate: 0.003, lastRate: 0.00004},
	{games: settlingGames, flats: 400, longestGame: 250, lambda: 0.85, lambdaNoSwarm: 0.98, curiosity: 0.004, moreNoSwarm: 12, firstRate: 0.0004, lastRate: 0.00001},
}

// Train learns the strong bot's weights by TD(λ) self-play, and returns them as
// a file: the same bytes on every processor. It calls progress with the number
// of games in each batch that it has played.
func Train(ctx context.Context, progress func(games int)) ([]byte, error) {
	return train(ctx, courses, progress)
}

func train(ctx context.Context, courses []course, progress func(games int)) (weights []byte, err error) {
	for i, c := range courses {
		if weights, err = c.teach(ctx, weights, rand.New(rand.NewPCG(trainingSeed, uint64(i))), progress); err != nil {
			return nil, err
		}
	}
	return weights, nil
}

// teach takes weights through the course, or with none starts from random ones.
func (c course) teach(ctx context.Context, weights []byte, rng *rand.Rand, progress func(games int)) (_ []byte, err error) {
	t := trainer{course: c, rng: rng}
	if weights == nil {
		t.network = randomNetwork(rng)
	} else if t.network, err = decodeNetwork(weights); err != nil {
		return nil, err
	}
	t.school = newSchool(rng, c.flats)
	for played := 0; played < c.games; played += batchGames {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		t.lessons, t.facts = t.lessons[:0], t.facts[:0]
		for range batchGames {
			t.play()
		}
		rng.Shuffle(len(t.lessons), func(i, j int) { t.lessons[i], t.lessons[j] = t.lessons[j], t.lessons[i] })
		left := float64(c.games-played) / float64(c.games)
		rate := c.lastRate + float64((c.firstRate-c.lastRate)*left*left)
		for _, l := range t.lessons {
			t.network.learn(t.facts[l.from:l.to], l.side, l.target, rate)
		}
		progress(batchGames)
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
	course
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
	b, setup := t.school.next(t.rng, t.moreNoSwarm)
	j, s, first := newJudge(t.network, b, setup), roaches.NewState(setup), len(t.lessons)
	for turn := 0; turn < t.longestGame && s.Result() == game.Open; turn++ {
		l := lesson{from: len(t.facts), side: sideOf(&s), strayed: t.rng.Float64() < t.curiosity}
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
	lambda := t.lambda
	if setup.Swarm == 0 {
		lambda = t.lambdaNoSwarm
	}
	for i := range slices.Backward(lessons) {
		l := &lessons[i]
		if i+1 < len(lessons) && !l.strayed {
			l.target += float64(lambda * (lessons[i+1].target - l.target))
		}
		l.target = 0.5 + float64(patience*(l.target-0.5))
	}
}
