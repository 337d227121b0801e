package arena

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/stats"
)

// reportVersion goes up only if a field of the JSON changes its meaning.
const reportVersion = 1

// Report is how a contest went.
type Report struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	// Seed is a string in JSON, where a number would lose its last digits.
	Seed  uint64 `json:"seed,string"`
	Games int    `json:"games"`
	Solo  bool   `json:"solo"`
	// Bots are in the order of the entrants.
	Bots     []Standing `json:"bots"`
	Forfeits []Incident `json:"forfeits"`
}

// Standing is how one bot did. Alone, to win is to finish.
type Standing struct {
	Name  string `json:"name"`
	Games int    `json:"games"`
	Wins  int    `json:"wins"`
	Draws int    `json:"draws"`
	// Losses include the forfeits.
	Losses     int            `json:"losses"`
	Forfeits   int            `json:"forfeits"`
	WinRate    stats.Estimate `json:"win_rate"`
	WinsBySeat []int          `json:"wins_by_seat"`
	// Moves, and Bumps in a game that has them, are means over the games that a lone bot finished.
	Moves *stats.Estimate `json:"moves,omitempty"`
	Bumps *stats.Estimate `json:"bumps,omitempty"`

	moves, bumps []int
}

// Incident is a forfeit.
type Incident struct {
	// Game is the game's number, from 1.
	Game int       `json:"game"`
	Seat game.Seat `json:"seat"`
	Bot  string    `json:"bot"`
	// Code names the kind of cause, and Reason is the cause in English.
	Code   string `json:"code"`
	Reason string `json:"reason"`
	Cause  error  `json:"-"`
}

func (c Contest) report(outcomes []outcome) Report {
	r := Report{Version: reportVersion, Game: c.Rules.Name, Seed: c.Terms.Seed, Games: len(outcomes), Solo: c.Solo, Forfeits: []Incident{}}
	for _, name := range c.Names() {
		r.Bots = append(r.Bots, Standing{Name: name, WinsBySeat: make([]int, c.Seats())})
	}
	for i, o := range outcomes {
		forfeited := make([]bool, len(o.entrants))
		for _, f := range o.forfeits {
			forfeited[f.Seat-1] = true
			r.Forfeits = append(r.Forfeits, Incident{
				Game: i + 1, Seat: f.Seat, Bot: r.Bots[o.entrants[f.Seat-1]].Name,
				Code: fault.Code(f.Cause), Reason: f.Cause.Error(), Cause: f.Cause,
			})
		}
		for place, entrant := range o.entrants {
			r.Bots[entrant].count(o, game.Seat(place+1), forfeited[place])
		}
	}
	for i := range r.Bots {
		s := &r.Bots[i]
		s.WinRate = stats.Wilson(s.Wins, s.Games)
		if c.Solo && s.Wins > 0 {
			s.Moves = new(stats.Mean(s.moves))
			if c.Bump != "" {
				s.Bumps = new(stats.Mean(s.bumps))
			}
		}
	}
	return r
}

func (s *Standing) count(o outcome, seat game.Seat, forfeited bool) {
	s.Games++
	switch {
	case forfeited:
		s.Forfeits++
		s.Losses++
	case o.result == game.Win(seat):
		s.Wins++
		s.WinsBySeat[seat-1]++
		s.moves, s.bumps = append(s.moves, o.moves), append(s.bumps, o.bumps)
	case o.result == game.Draw:
		s.Draws++
	default:
		s.Losses++
	}
}
