package mazebot

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
)

// These bound the memory of a move.
const (
	maxWorlds  = 2000
	maxOptions = 40_000
)

// A belief is a weighted sample of the worlds that fit a bot's notes.
//
// It is built anew for each move, by laying one piece after another in every way
// that fits and thinning the result. The most telling pieces go first, whenever
// they were drawn, so few worlds are alive at a time. A piece that fits none is
// left out, so there is always a world, whatever the sample's luck or the host's slips.
type belief struct {
	notes         *notes
	worlds, spare []world
	options       []option
	weights       []float64 // of the options
	work          int       // so far
}

// An option is a world with one more piece, not yet copied out.
type option struct {
	parent int32
	origin uint8
	heirs  heirs
}

// beliefs lends scratch space, so that a bot holds next to none between moves.
var beliefs = sync.Pool{New: func() any { return new(belief) }}

// infer builds the belief within about that much work, and updates the hints. It
// reports false if the piece on which the bot stands fits no maze even by itself.
func (bl *belief) infer(ctx context.Context, n *notes, own *piece, h *hints, work int, rng *rand.Rand) bool {
	bl.notes = n
	order := n.order(h.trouble)
	misfits := bl.build(ctx, order, own, h, work*3/4, rng)
	if slices.Contains(misfits, own) {
		others := slices.DeleteFunc(order, func(pc *piece) bool { return pc == own })
		bl.build(ctx, slices.Insert(others, 0, own), own, h, work/4, rng)
	}
	for i := range bl.worlds {
		bl.worlds[i].update(n)
	}
	h.learn(n, misfits, bl.drawn(maxFavourites, rng))
	return bl.worlds[0].origins[own.id] != 0
}

// build lays the pieces in order, and returns those that fitted no world. Once
// ctx has ended it lays only the bot's own.
func (bl *belief) build(ctx context.Context, order []*piece, own *piece, h *hints, work int, rng *rand.Rand) (misfits []*piece) {
	const fewest = 4
	b := bl.notes.board
	bl.worlds, bl.work = resize(bl.worlds, 1), 0
	bl.worlds[0].copyFrom(&world{
		cells: make([]cell, b.spots), origins: make([]uint8, len(bl.notes.pieces)),
		stock: newStock(bl.notes), weight: 1, heirs: allHeirs,
	})
	for i, pc := range order {
		most := fewest
		if ctx.Err() != nil && pc != own {
			continue
		}
		bl.expand(pc, h)
		if ctx.Err() == nil {
			// Early pieces get more than an even share: later ones seldom need theirs.
			share, cost := (work-bl.work)/(1+(len(order)-i)*2/3), layCost(b, pc)
			if i+1 < len(order) {
				cost += tryCost(order[i+1]) * len(order[i+1].origins)
			}
			most = min(max(share/cost, fewest), maxWorlds)
		}
		if !bl.advance(pc, most, rng) {
			misfits = append(misfits, pc)
		}
	}
	return misfits
}

func tryCost(pc *piece) int           { return 55 + 3*len(pc.facts) + 8*len(pc.links) }
func layCost(b *board, pc *piece) int { return 100 + b.spots + 15*len(pc.facts) + 40*len(pc.links) }

// expand lists every way to lay a piece in every world.
func (bl *belief) expand(pc *piece, h *hints) {
	b := bl.notes.board
	bl.options, bl.weights = bl.options[:0], bl.weights[:0]
	favoured := h.favoured(pc)
	for i := 0; i < len(bl.worlds) && len(bl.options) < maxOptions; i++ {
		w := &bl.worlds[i]
		origins := w.places(b, pc)
		bl.work += tryCost(pc) * len(origins)
		for _, origin := range origins {
			if weight := w.weight * w.odds(b, pc, origin); weight > 0 {
				bl.options = append(bl.options, option{int32(i), uint8(origin), w.heirs & favoured[origin]})
				bl.weights = append(bl.weights, weight)
			}
		}
	}
}

// advance makes about so many of the options the new worlds, unless none holds.
func (bl *belief) advance(pc *piece, most int, rng *rand.Rand) bool {
	b, spared := bl.notes.board, heirs(0)
	thin(bl.weights, most, rng, func(i int) bool {
		// Each favourite spares one option at most.
		first := bl.options[i].heirs&^spared != 0
		spared |= bl.options[i].heirs
		return first
	})
	next := bl.spare[:0]
	for i, o := range bl.options {
		if bl.weights[i] == 0 {
			continue
		}
		next = resize(next, len(next)+1)
		w := &next[len(next)-1]
		w.copyFrom(&bl.worlds[o.parent])
		w.weight, w.heirs = bl.weights[i], o.heirs
		if bl.work += layCost(b, pc); !w.lay(b, pc, int(o.origin)) {
			next = next[:len(next)-1]
		}
	}
	if bl.spare = next; len(next) > 0 {
		bl.worlds, bl.spare = next, bl.worlds
	}
	return len(next) > 0
}

// drawn returns about so many worlds, and leaves their new weights in bl.weights.
func (bl *belief) drawn(most int, rng *rand.Rand) (worlds []*world) {
	bl.weights = bl.weights[:0]
	for i := range bl.worlds {
		bl.weights = append(bl.weights, bl.worlds[i].weight)
	}
	thin(bl.weights, most, rng, func(int) bool { return false })
	for i, weight := range bl.weights {
		if weight > 0 {
			worlds = append(worlds, &bl.worlds[i])
		}
	}
	bl.weights = slices.DeleteFunc(bl.weights, func(w float64) bool { return w == 0 })
	return worlds
}

// sample returns about so many worlds, whose weights sum to about 1. It ends the belief's use.
func (bl *belief) sample(most int, rng *rand.Rand) []*world {
	worlds := bl.drawn(most, rng)
	for i, w := range worlds {
		w.weight = bl.weights[i]
	}
	return worlds
}

// resize keeps the buffers of the worlds beyond the slice's length.
func resize(worlds []world, n int) []world {
	if n > cap(worlds) {
		worlds = slices.Grow(worlds[:cap(worlds)], n-cap(worlds))
	}
	return worlds[:n]
}

// thin scales weights to sum to 1, then zeroes all but about so many, without
// bias: the heavy and the spared stay as they are, and the rest draw lots for a
// common weight. This is the resampling of Fearnhead and Clifford.
func thin(weights []float64, keep int, rng *rand.Rand, spare func(i int) bool) {
	total := 0.0
	for _, w := range weights {
		total += w
	}
	for i := range weights {
		weights[i] /= total
	}
	if len(weights) <= keep {
		return
	}
	common := commonWeight(weights, keep)
	lot := rng.Float64() * common
	for i, w := range weights {
		if spare(i) || w >= common {
			continue
		}
		weights[i] = 0
		if lot -= w; lot < 0 {
			weights[i], lot = common, lot+common
		}
	}
}

// commonWeight shares the light weights among the places that the heavy leave.
func commonWeight(weights []float64, keep int) float64 {
	const rounds = 4
	common := 1 / float64(keep)
	for range rounds {
		light, places := 0.0, keep
		for _, w := range weights {
			if w < common {
				light += w
			} else {
				places--
			}
		}
		if places <= 0 || light == 0 {
			break
		}
		common = light / float64(places)
	}
	return common
}
