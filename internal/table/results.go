package table

import (
	"encoding/json"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/stats/glicko"
	"github.com/igroteka/igroteka/internal/store"
)

// anchorDeviation is about the error with which a bot's rating is measured.
const anchorDeviation = 30

// rate follows a game for the ratings. Its results go into the change that ends it.
func (s *Service) rate(e *edit, c *store.Change) error {
	switch {
	case e.Status == Waiting:
		return nil
	case e.before == nil || e.before.Status == Waiting:
		return s.noteRatings(e)
	case !e.Rated || e.before.Status == Over:
		return nil
	}
	if e.judgePlay(s.cfg.Patience); e.Status != Over {
		return nil
	}
	for i, seat := range e.Seats {
		guest, encounters := seat.Guest, e.encounters(game.Seat(i+1))
		if seat.Removed {
			guest = e.before.Seats[i].Guest
		}
		if guest == "" || len(encounters) == 0 || slices.ContainsFunc(c.Results, func(r store.Result) bool { return r.Guest == guest }) {
			continue
		}
		text, err := json.Marshal(encounters)
		if err != nil {
			return err
		}
		c.Results = append(c.Results, store.Result{Guest: guest, Game: e.Game, Table: c.ID, Ended: e.Ended, Encounters: string(text)})
	}
	return nil
}

// noteRatings keeps the ratings with which a game begins, so that its results need nothing of a rival who may be gone by then.
func (s *Service) noteRatings(e *edit) error {
	kind := e.referee.kind
	if e.Unrated = e.judgeSetup(kind); e.Unrated != "" {
		return nil
	}
	e.Rated = true
	anchors := kind.Anchors
	if e.Draw {
		anchors = kind.DrawnAnchors
	}
	for i := range e.Seats {
		seat := &e.Seats[i]
		if seat.IsBot() {
			seat.Rating = glicko.Rating{Points: anchors[seat.Bot], Deviation: anchorDeviation}
			continue
		}
		now, err := s.Rating(s.life, seat.Guest, e.Game)
		if err != nil {
			return err
		}
		seat.Rating = now.Rating
	}
	return nil
}

// encounters lists what a finished game adds to a seat's rating. Of one that
// became unrated there remain only the losses of those who had a [Stake].
func (s *Setup) encounters(n game.Seat) (all []glicko.Encounter) {
	pays := func(n game.Seat) bool { return s.Seats[n-1].Stake != "" && s.score(n) == glicko.Loss }
	for i, seat := range s.Seats {
		rival := game.Seat(i + 1)
		score, rivalsScore := s.score(n), s.score(rival)
		switch {
		case rival == n:
			continue
		case s.Unrated == "":
		case !pays(n) && (!pays(rival) || s.Seats[n-1].Stake != ""):
			continue
		case seat.Stake == Forfeited && !pays(n):
			score = glicko.Win
		case s.Seats[n-1].Stake == Forfeited:
			rivalsScore = glicko.Win
		}
		if e, compared := glicko.Meet(seat.Rating, score, rivalsScore); compared {
			all = append(all, e)
		}
	}
	return all
}

func (s *Setup) score(n game.Seat) float64 {
	switch seat := s.Seats[n-1]; {
	case seat.Stake == Forfeited || seat.Resigned:
		return glicko.Loss
	case s.Result.Winner() == n:
		return glicko.Win
	case s.Result.Winner() != 0:
		return glicko.Loss
	default:
		return glicko.Draw
	}
}
