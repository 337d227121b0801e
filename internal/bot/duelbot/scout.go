package duelbot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
)

// knowledge is what the moves have shown of an inner side.
type knowledge uint8

const (
	unknown knowledge = iota
	knownOpen
	knownWall
)

// A lead is an untried door out of the explored cells, which may be the way to the treasure.
type lead struct {
	door

	from int
	// toll is that of the likeliest route through it, as in [corridors].
	toll float64
	// merit ranks the leads. A difference of 1 is worth about a bump.
	merit float64
}

// maxLeads is the number of leads that are weighed; the others are far less likely.
const maxLeads = 12

// scout keeps a perfect map. Walking over it is free, so each time it goes to
// the untried door with the most merit, wherever that is.
type scout struct {
	*board

	// net judges the doors. Without one, the scout takes the likeliest route.
	net  *network
	seed uint64

	sidesOf          [][4]knowledge // by cell
	walled, explored []bool
	order            []int // of each explored cell, from 1
	found, tries     int
	habits           habits

	corridors *corridors
	circuit   *circuit
	plain     []int  // the steps from each cell to the treasure, if there were no walls
	leads     []lead // nil when there is news to weigh
}

func newScout(b *board, net *network, seed uint64) *scout {
	cells := len(b.doors)
	s := &scout{
		board: b, net: net, seed: seed, circuit: newCircuit(b), corridors: newCorridors(b),
		sidesOf: make([][4]knowledge, cells), walled: make([]bool, len(b.sides)), explored: make([]bool, cells), order: make([]int, cells),
	}
	s.plain = newFlood(b).fill(s.walled)
	s.explore(b.start)
	return s
}

func (s *scout) explore(cell int) {
	if !s.explored[cell] {
		s.found++
		s.explored[cell], s.order[cell] = true, s.found
	}
}

func (s *scout) known(c grid.Cell, d grid.Dir) knowledge {
	if !s.size.Contains(c) {
		return unknown
	}
	return s.sidesOf[s.size.Index(c)][d]
}

func (s *scout) tried(from int, way door, walled bool) {
	if s.sidesOf[from][way.dir] != unknown {
		return
	}
	s.habits.note(s.kinds(from, way), walled)
	k := knownWall
	if !walled {
		k = knownOpen
		s.explore(way.to)
	}
	s.sidesOf[from][way.dir], s.sidesOf[way.to][way.dir.Opposite()], s.walled[way.side] = k, k, walled
	s.tries++
	s.leads = nil
}

// weigh lists the leads with their merits.
func (s *scout) weigh() []lead {
	s.corridors.guess(s.sidesOf, s.habits.straightness())
	s.corridors.route(s.explored)
	var leads []lead
	for from, doors := range s.doors {
		for _, way := range doors {
			if toll := s.corridors.toll[way.side] + s.corridors.rest[way.to]; s.explored[from] && !math.IsInf(toll, 1) {
				leads = append(leads, lead{door: way, from: from, toll: toll, merit: -toll})
			}
		}
	}
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(a.toll, b.toll) })
	leads = leads[:min(len(leads), maxLeads)]
	if s.net != nil {
		s.judge(leads)
	}
	rng := rand.New(rand.NewPCG(s.seed, uint64(s.tries)))
	for i := range leads {
		leads[i].merit += whim * rng.Float64()
	}
	return leads
}

// judge has the network revise the merits. A door is good if it is likely to be
// the way, unlikely to cost bumps, and the start of a likely route.
// The weights did best on generated mazes, but others near them do as well.
func (s *scout) judge(leads []lead) {
	s.circuit.solve(s.walled, s.explored)
	var c clues
	var hidden layers
	for i, l := range leads {
		s.gather(&c, l, leads[0])
		o := s.net.judge(&c, &hidden)
		bumps := 0.01 + float64(o[aWall]) + deadEndBumps*float64(o[aDeadEnd])
		leads[i].merit = math.Log(float64(o[theWay])) - 0.7*math.Log(bumps) - 0.65*s.corridors.rest[l.to]
	}
}

const (
	// deadEndBumps is what an open door that is not the way costs in the end.
	deadEndBumps = 0.3
	// whim is how far chance may sway a choice, so that no maze traps every seed alike.
	whim = 0.03
	// stride is the price of a step, and haste what is added to it as the moves run out.
	stride = 0.004
	haste  = 0.1
)

func (s *scout) step(now situation) (grid.Dir, bool) {
	if s.leads == nil {
		s.leads = s.weigh()
	}
	if len(s.leads) == 0 {
		return 0, false
	}
	trips := s.trips(now)
	price := stride + haste*float64(len(s.doors))/float64(max(now.movesLeft, 1))
	worth := func(l lead) float64 {
		return l.merit - price*float64(trips[l.from].steps) - float64(bit(trips[l.from].dawdles))
	}
	best := slices.MaxFunc(s.leads, func(a, b lead) int { return cmp.Compare(worth(a), worth(b)) })
	if best.from == now.at {
		return best.dir, true
	}
	return trips[best.from].first, true
}

// trip is a shortest walk over open sides.
type trip struct {
	steps int
	first grid.Dir
	// dawdles says that the turn would end on the way, by the rule of the fifth step.
	dawdles bool
}

// trips returns the walk to each explored cell.
func (s *scout) trips(now situation) []trip {
	trips := make([]trip, len(s.doors))
	queue := append(make([]int, 0, s.found), now.at)
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for _, way := range s.doors[from] {
			if s.sidesOf[from][way.dir] != knownOpen || way.to == now.at || trips[way.to].steps > 0 {
				continue
			}
			t := trips[from]
			if t.steps++; i == 0 {
				t.first = way.dir
			}
			t.dawdles = t.dawdles || now.stepsOnto[way.to] == dawdle-1
			trips[way.to], queue = t, append(queue, way.to)
		}
	}
	return trips
}
