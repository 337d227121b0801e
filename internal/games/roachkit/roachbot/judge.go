package roachbot

import (
	"cmp"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/roaches"
)

// judge values the positions and moves of one game with a network.
type judge struct {
	describer
	network *network
	// work counts the positions valued.
	work int

	legal []roaches.Action
	next  roaches.State
	sums  row
}

func newJudge(n *network, b *board, setup roaches.Setup) *judge {
	return &judge{describer: describer{board: b, setup: setup}, network: n}
}

// value is the tenants' chance before a roll, with no look ahead.
func (j *judge) value(s *roaches.State) float64 {
	j.work++
	if s.Result() != game.Open {
		return float64(btoi(s.Result().Winner() == roaches.Tenants))
	}
	return sigmoid(j.network.logit(j.describe(s), sideOf(s), &j.sums))
}

// chanceOf turns the tenants' chance into that of a seat, and back.
func chanceOf(seat game.Seat, tenants float64) float64 {
	if seat == roaches.Roaches {
		return 1 - tenants
	}
	return tenants
}

// option is a move with the mover's chance after it.
type option struct {
	action roaches.Action
	chance float64
}

func byChance(a, b option) int { return cmp.Compare(b.chance, a.chance) }

// bestOf returns the first of the best options.
func bestOf(options []option) option { return slices.MinFunc(options, byChance) }

// allOptions appends every legal move, but for sprays where the network would
// not see the remedy, and so could not tell that it is wasted.
func (j *judge) allOptions(options []option, s *roaches.State, roll int) []option {
	j.legal = s.Legal(j.legal[:0], roll)
	for _, a := range j.legal {
		if reply := j.play(s, a, roll); !a.Spray || slices.Contains(j.board.sensitive, reply.At) {
			options = append(options, j.played(s, a))
		}
	}
	return options
}

// likelyOptions appends the moves that are worth a look: no roach faints
// without breeding, and none idles while one can breed without fainting.
func (j *judge) likelyOptions(options []option, s *roaches.State, roll int) []option {
	j.legal = s.Legal(j.legal[:0], roll)
	options, bred := j.breedingOptions(options, s, roll)
	for _, a := range j.legal {
		if a.Breeds || bred && a.Piece != roaches.MotherInLaw {
			continue
		}
		if reply := j.play(s, a, roll); reply.Faints == 0 || a.Piece != roaches.Roach {
			options = append(options, j.played(s, a))
		}
	}
	return options
}

// breedingOptions appends the likely births among j.legal, and reports whether
// one comes with no faint. The first run to the table tries every nest. The
// others try its best few, and the cell that the parent has left.
func (j *judge) breedingOptions(options []option, s *roaches.State, roll int) (_ []option, bred bool) {
	const goodNests = 3
	start, nests := len(options), make([]grid.Cell, 0, goodNests)
	for i, a := range j.legal {
		firstRun := len(nests) == 0
		if !a.Breeds || !firstRun && a.Breed != a.From && !slices.Contains(nests, a.Breed) {
			continue
		}
		bred = j.play(s, a, roll).Faints == 0 || bred
		options = append(options, j.played(s, a))
		// The roaches may always pass, which is listed last, so a birth has a successor.
		if next := j.legal[i+1]; firstRun && (!next.Breeds || next.From != a.From || next.Dir != a.Dir) {
			slices.SortStableFunc(options[start:], byChance)
			options = options[:min(len(options), start+goodNests)]
			for _, o := range options[start:] {
				nests = append(nests, o.action.Breed)
			}
		}
	}
	return options, bred
}

// played values the move that has led from s to j.next.
func (j *judge) played(s *roaches.State, a roaches.Action) option {
	return option{a, chanceOf(s.Turn(), j.value(&j.next))}
}

// play leaves the position after a legal move in j.next.
func (j *judge) play(s *roaches.State, a roaches.Action, roll int) roaches.Reply {
	j.next = *s
	return apply(&j.next, a, roll)
}

// apply makes a move that the rules have listed.
func apply(s *roaches.State, a roaches.Action, roll int) roaches.Reply {
	reply, err := s.Apply(a, roll)
	if err != nil {
		panic("roachbot: the rules refuse a move that they listed: " + err.Error())
	}
	return reply
}
