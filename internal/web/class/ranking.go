package class

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/labyrinth"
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
	var reached, gaveUp bool
	finds := 0 // less those that an exit has shown to be false
	for _, l := range t.View.Lines {
		if l.Seat != seat || !l.Counts() {
			continue
		}
		if gaveUp = l.Action == game.Resign; !gaveUp {
			s.Moves++
		}
		reached = reached || l.Reply != "" && l.Reply == t.Kind.Goal
		if l.Reply == labyrinth.FalseTreasure.String() {
			finds--
		} else if t.Kind.Find != "" && strings.HasSuffix(l.Reply, t.Kind.Find) {
			finds++
		}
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
	case finds > 0:
		s.Outcome = treasure
	case result == game.Draw && !perished(t.View, seat):
		s.Outcome = drawn
	case result != game.Open || slices.Contains(t.Out, seat):
		s.Outcome = lost
	default:
		s.Outcome = trying
	}
	return s
}

// perished reports whether a seat is out of a game of Labyrinth. For a lone player's last life the record says "draw".
func perished(view game.View, seat game.Seat) bool {
	v, err := labyrinth.ReadView(view)
	return err == nil && !v.Playing(seat)
}

// compare puts the better first. Moves count only among those who solved the maze: elsewhere few moves are no merit.
func (s standing) compare(other standing) int {
	if s.Outcome == solved && other.Outcome == solved {
		return cmp.Compare(s.Moves, other.Moves)
	}
	return cmp.Compare(tiers[s.Outcome], tiers[other.Outcome])
}

func rank(all []standing) []standing {
	slices.SortFunc(all, func(a, b standing) int {
		return cmp.Or(a.compare(b), cmp.Compare(names.Key(a.Name), names.Key(b.Name)))
	})
	for i := range all {
		all[i].Place = i + 1
		if i > 0 && all[i].compare(all[i-1]) == 0 {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

// ranking lists the pupils of a round from the best, and marks the line of the one with that id.
func (r *round) ranking(ctx context.Context, pupil string) ([]standing, error) {
	all := []standing{}
	for _, at := range r.tables {
		t, err := r.service.Get(ctx, at.ID)
		if err != nil {
			return nil, err
		}
		for i, sitter := range at.pupils {
			if at.ranks(i) {
				s := stand(t, game.Seat(i+1))
				s.Table, s.Mine = at.number, pupil != "" && sitter == pupil
				all = append(all, s)
			}
		}
	}
	return rank(all), nil
}
