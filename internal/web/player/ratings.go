package player

import (
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

// plottedGames is how many of the latest results a plot shows.
const plottedGames = 100

type ratingCard struct {
	Game string
	table.Standing
	Plot plot
}

// ratingCards has one for each game in which the guest has a result.
func (p pages) ratingCards(r *http.Request, guest string) (cards []ratingCard, err error) {
	for _, kind := range p.Games() {
		history, err := p.Tables().Ratings(r.Context(), guest, kind.Name, plottedGames)
		if err != nil {
			return nil, err
		}
		if now := history[len(history)-1].At(time.Now()); now.Games > 0 {
			cards = append(cards, ratingCard{kind.Name, now, drawPlot(p.Lang(r), kind, history)})
		}
	}
	return cards, nil
}

type ratingJSON struct {
	Points      int  `json:"points"`
	Deviation   int  `json:"deviation"`
	Provisional bool `json:"provisional"`
	Games       int  `json:"games"`
}

func describeRating(s table.Standing) ratingJSON {
	return ratingJSON{s.Shown(), int(s.Deviation), s.Provisional(), s.Games}
}

func (p pages) myRatings(w http.ResponseWriter, r *http.Request) error {
	guest, err := p.RequireGuest(r)
	if err != nil {
		return err
	}
	ratings := map[string]ratingJSON{}
	for _, name := range p.Games().Names() {
		now, err := p.Tables().Rating(r.Context(), guest.ID, name)
		if err != nil {
			return err
		}
		ratings[name] = describeRating(now)
	}
	return server.WriteJSON(w, http.StatusOK, ratings)
}

// ratingAtTable gives the caller's rating after a game and its change or, if the game has not counted, the present one.
func (p pages) ratingAtTable(w http.ResponseWriter, r *http.Request) error {
	t, actor, err := p.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	guest := actor.Guest
	if seat := t.SeatOf(actor); seat != 0 {
		guest = t.Seats[seat-1].Guest
	}
	history, err := p.Tables().Ratings(r.Context(), guest, t.Game, maxGames)
	if err != nil {
		return err
	}
	answer := struct {
		ratingJSON
		Counted bool `json:"counted"`
		Change  int  `json:"change"`
	}{ratingJSON: describeRating(history[len(history)-1].At(time.Now()))}
	if i := slices.IndexFunc(history, func(s table.Standing) bool { return s.Table == t.ID }); i > 0 {
		answer.ratingJSON, answer.Counted, answer.Change = describeRating(history[i]), true, history[i].Shown()-history[i-1].Shown()
	}
	return server.WriteJSON(w, http.StatusOK, answer)
}
