package roachbot

import (
	_ "embed" // the fitted curves
	"encoding/json"
	"sync"

	"github.com/igroteka/igroteka/roaches"
)

//go:embed curves.json
var curvesFile []byte

// fitted holds the curves that [Odds] reports its chances through.
var fitted = sync.OnceValue(func() (curves map[terrain]curve) {
	if err := json.Unmarshal(curvesFile, &curves); err != nil {
		panic("roachbot: the embedded curves are broken: " + err.Error())
	}
	return curves
})

// terrain is a kind of set-up on which the network errs in its own way.
type terrain string

const (
	// home needs no curve: most of the training is played there.
	home             terrain = "standard flat"
	noSwarm          terrain = "standard flat, no swarm"
	otherFlat        terrain = "other flat"
	otherFlatNoSwarm terrain = "other flat, no swarm"
)

// roomyKitchen is the smallest that the curves are fitted on. Roaches all but
// never overrun it, whereas filling a smaller one is much like reaching a swarm.
const roomyKitchen = 16

func terrainOf(setup roaches.Setup, b *board) terrain {
	switch standard, endless := isStandard(setup.Flat), setup.Swarm == 0 && b.kitchen >= roomyKitchen; {
	case standard && endless:
		return noSwarm
	case standard:
		return home
	case endless:
		return otherFlatNoSwarm
	default:
		return otherFlat
	}
}

// knot pairs a chance by the network with the share of such games that the tenants won.
type knot struct {
	Stated float64 `json:"stated"`
	Won    float64 `json:"won"`
}

// curve corrects the network's chances along straight lines from 0 through its
// knots to 1. It rises all the way, so the better of two moves stays the better.
type curve []knot

func (c curve) at(stated float64) float64 {
	from, to := knot{0, 0}, knot{1, 1}
	if stated == to.Stated {
		return to.Won // exactly, whatever the rounding below
	}
	for _, k := range c {
		if stated < k.Stated {
			to = k
			break
		}
		from = k
	}
	return from.Won + (to.Won-from.Won)*(stated-from.Stated)/(to.Stated-from.Stated)
}
