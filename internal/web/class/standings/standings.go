// Package standings adds rounds up into a table of places. It is pure.
package standings

import (
	"cmp"
	"math"
	"slices"
)

// Match is the players who met in a round. One who is alone had a bye, or played a bot.
type Match struct {
	Players []string
	// Points are by player, and nil while the match is being played.
	Points []float64
}

// Round is the matches of one round. Nobody is in two.
type Round []Match

// Measure is something to rank by. More is better.
type Measure string

// The measures. Opponents and Beaten treat unplayed rounds as FIDE's rules of 2023 do.
const (
	// Points is the sum of a player's points.
	Points Measure = "points"
	// Opponents is Buchholz's score: the sum of [Entry.Opponents].
	Opponents Measure = "opponents"
	// Beaten is Sonneborn and Berger's score: the same sum, with each round weighed by the points won in it.
	Beaten Measure = "beaten"
	// Between is the points won against those who have as many in all.
	Between Measure = "between"
	// Firsts counts the matches in which the player scored, and nobody more.
	Firsts Measure = "firsts"
	// Stage is given by [Rules.Stages].
	Stage Measure = "stage"
)

// Rules say how to rank.
type Rules struct {
	// By lists the measures, each of which parts those whom the ones before it leave level.
	By []Measure
	// Stages has the rounds of a knockout that each player has come through.
	Stages map[string]int
}

// Line is a player's place.
type Line struct {
	Player string
	// Place is shared by equals.
	Place int
	// Values are those of [Rules.By].
	Values []float64
	// Card has an entry for each round.
	Card []Entry
}

// Entry is a player's part in one round.
type Entry struct {
	// Match is nil if the player had none.
	Match  *Match
	Points float64
	// Opponents is the opponent's total, or the mean of several. One who has left is counted with half a
	// point for each round since. A round without an opponent counts as one against the player's equal.
	Opponents float64
}

// Rank lists players from the best, and equals in the order given. Anybody else
// who is in the rounds gets no line, but still counts as an opponent.
func Rank(players []string, rounds []Round, rules Rules) []Line {
	t := newTally(players, rounds)
	lines := make([]Line, len(players))
	for i, player := range players {
		lines[i] = Line{Player: player, Card: t.card(player)}
		for _, by := range rules.By {
			value := 0.0
			for _, e := range lines[i].Card {
				value += t.share(by, player, e)
			}
			if by == Stage {
				value = float64(rules.Stages[player])
			}
			// What is shown as equal must be equal.
			lines[i].Values = append(lines[i].Values, math.Round(value*100)/100)
		}
	}
	slices.SortStableFunc(lines, func(a, b Line) int { return slices.Compare(b.Values, a.Values) })
	for i := range lines {
		lines[i].Place = i + 1
		if i > 0 && slices.Equal(lines[i].Values, lines[i-1].Values) {
			lines[i].Place = lines[i-1].Place
		}
	}
	return lines
}

// Race makes a match of players who each played alone: a point for everybody
// left behind, and half for everybody level. Compare puts the better first.
func Race(players []string, compare func(a, b int) int) Match {
	m := Match{Players: players, Points: make([]float64, len(players))}
	for a := range players {
		for b := range players {
			if a != b {
				m.Points[a] += float64(1-cmp.Compare(compare(a, b), 0)) / 2
			}
		}
	}
	return m
}

// tally is the cards and the sums of all who have played.
type tally struct {
	cards map[string][]Entry
	// worth is a total as it counts for the player's opponents.
	total, worth map[string]float64
}

func newTally(players []string, rounds []Round) tally {
	t := tally{map[string][]Entry{}, map[string]float64{}, map[string]float64{}}
	for _, player := range players {
		t.cards[player] = make([]Entry, len(rounds))
	}
	for r, round := range rounds {
		for m, match := range round {
			for i, player := range match.Players {
				if t.cards[player] == nil {
					t.cards[player] = make([]Entry, len(rounds))
				}
				e := &t.cards[player][r]
				if e.Match = &round[m]; match.Points != nil {
					e.Points = match.Points[i]
				}
				t.total[player] += e.Points
				t.worth[player] = t.total[player] + float64(len(rounds)-1-r)/2
			}
		}
	}
	return t
}

// card fills in what a player's opponents were worth.
func (t tally) card(player string) []Entry {
	card := t.cards[player]
	for r, e := range card {
		switch {
		case e.Match != nil && e.Match.Points == nil:
		case e.Match == nil || len(e.Match.Players) == 1:
			card[r].Opponents = t.total[player]
		default:
			for _, other := range e.Match.Players {
				if other != player {
					card[r].Opponents += t.worth[other] / float64(len(e.Match.Players)-1)
				}
			}
		}
	}
	return card
}

// share returns what one round adds to a measure.
func (t tally) share(by Measure, player string, e Entry) float64 {
	level := func(other string) bool { return other != player && t.total[other] == t.total[player] }
	switch {
	case by == Opponents:
		return e.Opponents
	case e.Points == 0:
		return 0
	case by == Points, by == Between && slices.ContainsFunc(e.Match.Players, level):
		return e.Points
	case by == Beaten:
		return e.Points * e.Opponents
	case by == Firsts && e.Points == slices.Max(e.Match.Points):
		return 1
	default:
		return 0
	}
}
