package mazebot

import (
	"cmp"
	"math"
	"slices"

	"github.com/igroteka/igroteka/labyrinth"
)

// maxPieces bounds the time of a move. The least telling pieces are left out.
const maxPieces = 100

// How much a piece narrows the worlds down, in rough nats.
const (
	sideTells = 0.25
	markTells = 1.0
	// A link tells something once its other end is laid.
	pitTells  = 1.0
	nearTells = 2.5
	// A change of wall must be laid before the pieces that it sets at odds.
	looseTells = 6.0
	// So must a piece that has lately fitted no world.
	troubleTells = 2.0
)

// order sorts the pieces so that each leaves as few worlds as it can.
func (n *notes) order(trouble map[pieceName]int) []*piece {
	tells := make([]float64, len(n.pieces))
	for i, pc := range n.pieces {
		tells[i] = pc.tells() + troubleTells*float64(trouble[pc.name])
	}
	left := slices.Clone(n.pieces)
	var order []*piece
	for len(left) > 0 && len(order) < maxPieces {
		best := slices.MaxFunc(left, func(a, b *piece) int { return cmp.Compare(tells[a.id], tells[b.id]) })
		order, left = append(order, best), slices.DeleteFunc(left, func(pc *piece) bool { return pc == best })
		for _, l := range best.links {
			bonus := nearTells
			if l.by == labyrinth.Pit {
				bonus = pitTells
			}
			tells[l.from.piece.id] += bonus
			tells[l.to.piece.id] += bonus
		}
	}
	// The pieces on which players stand are needed, however little they tell.
	for _, p := range n.walkers {
		if p.piece != nil && !slices.Contains(order, p.piece) {
			order = append(order, p.piece)
		}
	}
	return order
}

func (pc *piece) tells() float64 {
	nats := -math.Log(float64(1 + len(pc.origins)))
	for _, f := range pc.facts {
		nats += sideTells * float64(count(f.says&(ownSides|ownSides<<openShift)))
		if f.says.kinds()&plain == 0 {
			nats += markTells
		}
	}
	if pc.loose {
		nats += looseTells
	}
	return nats
}
