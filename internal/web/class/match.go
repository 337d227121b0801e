package class

import (
	"slices"

	"github.com/igroteka/igroteka/internal/web/class/standings"
)

// theBot stands among the ids of pupils for the bot that makes up the numbers.
const theBot = "bot"

// match is the players who meet in a round, or one who races or has a bye. It is stored as JSON.
type match struct {
	// Players are pupils' ids, in the order of the first game's seats.
	Players []string `json:"players"`
	// Played is what came of the games, once they are over. It outlasts their tables, which players may delete.
	Played *result `json:"played,omitzero"`
	// Corrected is the organiser's word, which counts in its place.
	Corrected *result `json:"corrected,omitzero"`
}

// result is how a match ended. A race's has only an outcome and moves.
type result struct {
	// Points are for the standings, and Games are those won in the match's games. Both are by player.
	Points  []float64 `json:"points,omitzero"`
	Games   []float64 `json:"games,omitzero"`
	By      ruling    `json:"by,omitzero"`
	Outcome outcome   `json:"outcome,omitzero"`
	Moves   int       `json:"moves,omitzero"`
}

func (r result) same(other result) bool {
	return slices.Equal(r.Points, other.Points) && r.Outcome == other.Outcome && (r.Outcome != solved || r.Moves == other.Moves)
}

// ruling is what decided a match, if its usual games did not.
type ruling string

const (
	byBye     ruling = "bye"
	byForfeit ruling = "forfeit"
	byDecider ruling = "decider"
	byOrder   ruling = "order"
	byStop    ruling = "stop"
)

// result returns what counts, which is nothing while the match is being played.
func (m match) result() result {
	switch {
	case m.Corrected != nil:
		return *m.Corrected
	case m.Played != nil:
		return *m.Played
	default:
		return result{}
	}
}

// score leaves the bot out, since it has no place in the standings.
func (m match) score() (s standings.Match) {
	points := m.result().Points
	for i, id := range m.Players {
		if id == theBot {
			continue
		}
		if s.Players = append(s.Players, id); points != nil {
			s.Points = append(s.Points, points[i])
		}
	}
	return s
}

func playersOf(matches []match) (ids []string) {
	for _, m := range matches {
		ids = append(ids, m.score().Players...)
	}
	return ids
}

func (r *round) players() []string { return playersOf(r.matches) }

func (t *tournament) isBye(m match) bool { return len(m.Players) == 1 && !t.isRace() }

// leg is a finished game of a match.
type leg struct {
	// seats has the players, and points what each won: 1, or half where nobody won and they did not give up.
	seats  []string
	points []float64
	// stopped says that the game was not played to its end.
	stopped bool
}

// judge returns the result of a match after some games, or else the seats of the game that it needs next.
// Only those who are present can have another game, and nobody once the match is stopped.
func (t *tournament) judge(m match, legs []leg, present func(id string) bool, stopped bool) (*result, []string) {
	if len(m.Players) == 1 {
		return &result{Points: []float64{1}, By: byBye}, nil
	}
	won, seats := map[string]float64{}, m.Players
	for _, l := range legs {
		for i, id := range l.seats {
			won[id] += l.points[i]
		}
		seats = l.seats
	}
	absent := func(id string) bool { return !present(id) }
	r, here := new(result), slices.DeleteFunc(slices.Clone(m.Players), absent)
	switch unplayed := t.Legs - len(legs); {
	case unplayed < 0:
		r.By = byDecider
	case unplayed == 0:
	case len(here) == 1:
		r.By = byForfeit
		won[here[0]] += float64(unplayed)
	case len(here) > 1 && !stopped:
		return nil, rotated(here, len(legs))
	case len(here) > 1:
		r.By = byStop
	}
	if slices.ContainsFunc(legs, func(l leg) bool { return l.stopped }) {
		r.By = byStop
	}
	for _, id := range m.Players {
		r.Games = append(r.Games, won[id])
	}
	most := slices.Max(r.Games)
	best := slices.DeleteFunc(slices.Clone(seats), func(id string) bool { return won[id] < most || most == 0 })
	if t.System == knockout && len(best) > 1 {
		switch best = slices.DeleteFunc(best, absent); {
		case len(best) < 2:
			r.By = byForfeit
		case len(legs) == t.Legs && !stopped:
			return nil, rotated(best, 1)
		default:
			r.By, best = byOrder, best[len(best)-1:]
		}
	}
	r.Points = pointsFor(m.Players, best)
	return r, nil
}

// pointsFor gives a point to a lone winner, and half to each of several.
func pointsFor(players, best []string) []float64 {
	points := make([]float64, len(players))
	for i, id := range players {
		if slices.Contains(best, id) {
			points[i] = 1 / float64(min(len(best), 2))
		}
	}
	return points
}

// rotated moves the first seats to the end.
func rotated(seats []string, by int) []string {
	by %= len(seats)
	return slices.Concat(seats[by:], seats[:by])
}
