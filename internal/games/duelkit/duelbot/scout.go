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
	// A difference of 1 is worth about a bump.
	toll float64
}

// maxLeads is the number of leads that are weighed; the others are far less likely.
const maxLeads = 12

// scout keeps a perfect map. Walking over it is free, so each time it goes to
// the untried door on the likeliest route, wherever that is.
type scout struct {
	*board

	seed uint64

	known    [][4]knowledge // by cell and direction
	explored []bool
	tries    int
	habits   habits

	corridors *corridors
	leads     []lead // nil when there is news to weigh
}

func newScout(b *board, seed uint64) *scout {
	cells := len(b.doors)
	s := &scout{board: b, seed: seed, corridors: newCorridors(b), known: make([][4]knowledge, cells), explored: make([]bool, cells)}
	s.explored[b.start] = true
	return s
}

func (s *scout) tried(from int, way door, walled bool) {
	if s.known[from][way.dir] != unknown {
		return
	}
	back := way.dir.Opposite()
	s.habits.note(s.known[from][back] == knownOpen, walled)
	k := knownWall
	if !walled {
		k, s.explored[way.to] = knownOpen, true
	}
	s.known[from][way.dir], s.known[way.to][back] = k, k
	s.tries++
	s.leads = nil
}

// weigh lists the leads that are worth a thought.
func (s *scout) weigh() []lead {
	s.corridors.guess(s.known, s.habits.straightness())
	s.corridors.route(s.explored)
	var leads []lead
	for from, doors := range s.doors {
		for _, way := range doors {
			if toll := s.corridors.toll[way.side] + s.corridors.rest[way.to]; s.explored[from] && !math.IsInf(toll, 1) {
				leads = append(leads, lead{door: way, from: from, toll: toll})
			}
		}
	}
	slices.SortStableFunc(leads, func(a, b lead) int { return cmp.Compare(a.toll, b.toll) })
	leads = leads[:min(len(leads), maxLeads)]
	rng := rand.New(rand.NewPCG(s.seed, uint64(s.tries)))
	for i := range leads {
		leads[i].toll -= whim * rng.Float64()
	}
	return leads
}

const (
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
	cost := func(l lead) float64 {
		total := l.toll + price*float64(trips[l.from].steps)
		if trips[l.from].dawdles {
			total++ // it ends the turn, as a bump does
		}
		return total
	}
	best := slices.MinFunc(s.leads, func(a, b lead) int { return cmp.Compare(cost(a), cost(b)) })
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
	queue := append(make([]int, 0, len(s.doors)), now.at)
	for i := 0; i < len(queue); i++ {
		from := queue[i]
		for _, way := range s.doors[from] {
			if s.known[from][way.dir] != knownOpen || way.to == now.at || trips[way.to].steps > 0 {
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
