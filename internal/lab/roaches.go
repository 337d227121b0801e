package lab

import (
	"slices"
	"sync"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/roachkit/roachbot"
	"github.com/igroteka/igroteka/internal/stats"
	"github.com/igroteka/igroteka/roaches"
)

const (
	// clearLead is how far from even the tenants' chance must be for a side to lead.
	clearLead = 0.05
	// A winner whose chance was once below longOdds has made a comeback.
	longOdds = 0.25
	// sampleGames is how many games' chances a report keeps.
	sampleGames = 12
)

// RoachFindings is what happened inside games of Roaches.
type RoachFindings struct {
	// LeadChanges is the mean for a game.
	LeadChanges stats.Estimate `json:"lead_changes"`
	Comebacks   Share          `json:"comebacks"`
	Events      []Event        `json:"events"`
	Heat        []HeatMap      `json:"heat"`
	// Chances has, for the first few games, the tenants' chance at the start and after each move.
	Chances [][]float32 `json:"chances"`

	Flat *roaches.Flat `json:"-"`
}

// Event is how often a rule came into play. Its label is the message "lab.event.NAME".
type Event struct {
	Name string `json:"name"`
	// Games are those in which it did at least once.
	Games   Share   `json:"games"`
	PerGame float64 `json:"per_game"`
}

// HeatMap counts something on each cell, over all the games. Its label is the message "lab.heat.NAME".
type HeatMap struct {
	Name string  `json:"name"`
	Rows [][]int `json:"rows"`
}

// move is one turn, as the watcher sees it.
type move struct {
	before, after *roaches.State
	action        roaches.Action
	reply         roaches.Reply
}

var events = [...]struct {
	name string
	in   func(m move) bool
}{
	{"faint", func(m move) bool { return m.reply.Faints > 0 }},
	{"spray", func(m move) bool { return m.action.Spray }},
	{"poisoned", func(m move) bool { return m.reply.Poisoned }},
	{"worn_off", func(m move) bool { return m.reply.Poisoned && m.after.Remedy(m.reply.At) == 0 }},
	{"mother_flees", func(m move) bool { return m.reply.Flees && m.action.Piece == roaches.MotherInLaw }},
	{"wife_flees", func(m move) bool { return m.reply.Flees && m.action.Piece == roaches.Wife }},
	{"rage", func(m move) bool { return m.reply.Rages }},
	{"husband_crushed", func(m move) bool { return m.reply.CrushesHusband }},
	{"arrest", func(m move) bool {
		return m.reply.TakenAway && !m.reply.CrushesHusband && !m.before.Tenant(roaches.Husband).Gone
	}},
	{"wife_dines_alone", func(m move) bool {
		return m.after.Result() == game.Win(roaches.Tenants) && m.after.Count() > 0 && m.after.Tenant(roaches.MotherInLaw).Gone
	}},
	{"tenants_pass", func(m move) bool { return !m.reply.Moved && m.before.Turn() == roaches.Tenants }},
	{"roaches_pass", func(m move) bool { return !m.reply.Moved && m.before.Turn() == roaches.Roaches }},
}

// heatMaps each add what a move puts on the map.
var heatMaps = [...]struct {
	name  string
	count func(m move, add func(c grid.Cell, n int))
}{
	{"roaches", func(m move, add func(grid.Cell, int)) {
		for c, stack := range m.after.Stacks() {
			add(c, stack)
		}
	}},
	{"tenants", func(m move, add func(grid.Cell, int)) {
		for p := range roaches.Roach {
			if t := m.after.Tenant(p); !t.Gone {
				add(t.At, 1)
			}
		}
	}},
	{"births", func(m move, add func(grid.Cell, int)) {
		if m.action.Breeds {
			add(m.action.Breed, 1)
		}
	}},
	{"crushes", func(m move, add func(grid.Cell, int)) { add(m.reply.At, m.reply.Crushes) }},
	{"sprays", func(m move, add func(grid.Cell, int)) {
		if m.action.Spray {
			add(m.reply.At, 1)
		}
	}},
	{"faints", func(m move, add func(grid.Cell, int)) { add(m.reply.At, min(m.reply.Faints, 1)) }},
}

// watcher goes over finished games of one version of Roaches, from many goroutines.
type watcher struct {
	setup roaches.Setup

	mu    sync.Mutex
	games map[int]story
	heat  [len(heatMaps)][]int
}

// story is what happened in one game.
type story struct {
	events      [len(events)]int
	leadChanges int
	comeback    bool
	chances     []float32
}

// newWatcher returns nil for another game than Roaches.
func newWatcher(v Version) (*watcher, error) {
	if v.Game.Name != roaches.Rules().Name {
		return nil, nil
	}
	match, err := v.deal(0, 0)
	if err != nil {
		return nil, err
	}
	setup, err := roaches.ReadSetup(match.View().Header)
	if err != nil {
		return nil, err
	}
	return watcherOf(setup), nil
}

func watcherOf(setup roaches.Setup) *watcher {
	w := &watcher{setup: setup, games: map[int]story{}}
	for i := range w.heat {
		w.heat[i] = make([]int, setup.Flat.Size().Area())
	}
	return w
}

func (w *watcher) watch(number int, view game.View) error {
	moves, err := follow(w.setup, view.Lines)
	if err != nil {
		return err
	}
	var s story
	odds := roachbot.NewOdds(w.setup)
	chances := []float32{float32(odds.Chance(moves[0].before))}
	for _, m := range moves {
		chances = append(chances, float32(odds.Chance(m.after)))
		for i, e := range events {
			if e.in(m) {
				s.events[i]++
			}
		}
	}
	s.leadChanges, s.comeback = swings(chances, view.Result)
	if number < sampleGames {
		s.chances = chances
	}

	w.mu.Lock()
	defer w.mu.Unlock()
	w.games[number] = s
	size := w.setup.Flat.Size()
	for i, h := range heatMaps {
		add := func(c grid.Cell, n int) { w.heat[i][size.Index(c)] += n }
		for _, m := range moves {
			h.count(m, add)
		}
	}
	return nil
}

// follow replays the lines of a game between bots, which neither resign nor offer draws.
func follow(setup roaches.Setup, lines []game.Line) ([]move, error) {
	v := roaches.View{State: roaches.NewState(setup)}
	var moves []move
	before := new(v.State)
	for _, l := range lines {
		reply, err := v.Follow(l)
		if err != nil {
			return nil, err
		}
		if l.IsRoll() {
			continue
		}
		m := move{before: before, after: new(v.State), reply: reply}
		if m.action, err = roaches.ParseAction(l.Action); err != nil {
			return nil, err
		}
		moves, before = append(moves, m), m.after
	}
	return moves, nil
}

// swings counts how often a clear lead went to the other side, and tells whether the winner came from far behind.
func swings(chances []float32, result game.Result) (leadChanges int, comeback bool) {
	var leader game.Seat
	for _, tenants := range chances {
		ahead, behind := roaches.Tenants, 1-tenants
		if tenants < 0.5 {
			ahead, behind = roaches.Roaches, tenants
		}
		if behind < 0.5-clearLead {
			if leader != 0 && leader != ahead {
				leadChanges++
			}
			leader = ahead
		}
		if winner := result.Winner(); behind < longOdds && winner != 0 && winner != ahead {
			comeback = true
		}
	}
	return leadChanges, comeback
}

func (w *watcher) findings() *RoachFindings {
	f, games := &RoachFindings{Flat: w.setup.Flat}, len(w.games)
	leadChanges, comebacks := make([]int, games), 0
	var times, gamesWith [len(events)]int
	for number := range games {
		s := w.games[number]
		leadChanges[number] = s.leadChanges
		if s.comeback {
			comebacks++
		}
		if s.chances != nil {
			f.Chances = append(f.Chances, s.chances)
		}
		for i, n := range s.events {
			times[i] += n
			gamesWith[i] += min(n, 1)
		}
	}
	f.LeadChanges, f.Comebacks = stats.Mean(leadChanges), shareOf(comebacks, games)
	f.LeadChanges.Low = max(f.LeadChanges.Low, 0)
	for i, e := range events {
		f.Events = append(f.Events, Event{Name: e.name, Games: shareOf(gamesWith[i], games), PerGame: float64(times[i]) / float64(games)})
	}
	for i, h := range heatMaps {
		f.Heat = append(f.Heat, HeatMap{Name: h.name, Rows: slices.Collect(slices.Chunk(w.heat[i], w.setup.Flat.Size().Cols))})
	}
	return f
}
