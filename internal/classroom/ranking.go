package classroom

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/table"
)

// outcome is how far a pupil has come.
type outcome string

const (
	// solved is the maze's own goal, and won any other win, such as by the others giving up.
	solved   outcome = "solved"
	won      outcome = "won"
	treasure outcome = "treasure"
	drawn    outcome = "drawn"
	trying   outcome = "trying"
	lost     outcome = "lost"
	resigned outcome = "resigned"
	// helped is a seat that a bot played for a while.
	helped outcome = "helped"
)

// tiers rank the outcomes. A pupil who was beaten to the goal is no worse than one who ran out of time.
var tiers = map[outcome]int{solved: 1, won: 2, treasure: 3, drawn: 4, trying: 4, lost: 4, resigned: 5, helped: 6}

// goals are the replies that tell a player that they have solved the maze.
var goals = map[string]string{"labyrinth": "escaped", "duel": "treasure"}

// standing is one pupil's part in a round. It is made from the view alone, and tells no direction.
type standing struct {
	// Place is shared by equals.
	Place   int     `json:"place"`
	Name    string  `json:"name"`
	Table   int     `json:"table"`
	Outcome outcome `json:"outcome"`
	Moves   int     `json:"moves"`
	Mine    bool    `json:"mine,omitzero"`
}

func stand(t *table.Snapshot, seat game.Seat) standing {
	s := standing{Name: t.Seats[seat-1].Name}
	var reached, found, gaveUp bool
	for _, l := range t.View.Lines {
		if l.Seat != seat || l.IsRoll() || l.Action == game.OfferDraw {
			continue
		}
		if gaveUp = l.Action == game.Resign; !gaveUp {
			s.Moves++
		}
		reached = reached || l.Reply != "" && l.Reply == goals[t.Game]
		found = found || strings.HasSuffix(l.Reply, "treasure")
	}
	switch result := t.View.Result; {
	case t.Seats[seat-1].HadStandIn:
		s.Outcome = helped
	case reached:
		s.Outcome = solved
	case result.Winner() == seat:
		s.Outcome = won
	case gaveUp:
		s.Outcome = resigned
	case found:
		s.Outcome = treasure
	case result == game.Draw:
		s.Outcome = drawn
	case result != game.Open || slices.Contains(t.Out, seat):
		s.Outcome = lost
	default:
		s.Outcome = trying
	}
	return s
}

// compare puts the better first. Moves count only among those who solved the maze: elsewhere few moves are no merit.
func (s standing) compare(other standing) int {
	if s.Outcome == solved && other.Outcome == solved {
		return cmp.Compare(s.Moves, other.Moves)
	}
	return cmp.Compare(tiers[s.Outcome], tiers[other.Outcome])
}

func rank(all []standing) []standing {
	slices.SortFunc(all, func(a, b standing) int { return cmp.Or(a.compare(b), cmp.Compare(nameKey(a.Name), nameKey(b.Name))) })
	for i := range all {
		all[i].Place = i + 1
		if i > 0 && all[i].compare(all[i-1]) == 0 {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

// ranking lists the pupils of a round from the best, and marks a guest's line. Bots and removed pupils are left out.
func (r *round) ranking(ctx context.Context, guest string) ([]standing, error) {
	all := []standing{}
	for i, summary := range r.tables {
		t, err := r.service.Get(ctx, summary.ID)
		if err != nil {
			return nil, err
		}
		for n, seat := range t.Seats {
			if seat.Guest != "" {
				s := stand(t, game.Seat(n+1))
				s.Table, s.Mine = i+1, seat.Guest == guest
				all = append(all, s)
			}
		}
	}
	return rank(all), nil
}
