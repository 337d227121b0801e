package lobby

import (
	"cmp"
	"context"
	"net/http"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

const (
	maxLeaders = 50
	// leastGames keeps a lucky first game from leading the board.
	leastGames = 5
)

type leader struct {
	Place       int    `json:"place"`
	Name        string `json:"name"`
	Points      int    `json:"points"`
	Provisional bool   `json:"provisional"`
	Games       int    `json:"games"`
	Mine        bool   `json:"mine"`
}

func (l lobby) leaders(ctx context.Context, game, viewer string) ([]leader, error) {
	behind, err := l.db.UncountedLeaders(ctx, game)
	for i := 0; err == nil && i < len(behind); i++ {
		_, err = l.Tables().Rating(ctx, behind[i], game)
	}
	if err != nil {
		return nil, err
	}
	rows, err := l.db.Leaders(ctx, game, leastGames, maxLeaders)
	all := make([]leader, len(rows))
	for i, row := range rows {
		s := table.StandingAfter(row.Result).At(l.now())
		all[i] = leader{i + 1, row.Name, s.Shown(), s.Provisional(), s.Games, row.Guest == viewer}
		if i > 0 && all[i].Points == all[i-1].Points {
			all[i].Place = all[i-1].Place
		}
	}
	return all, err
}

func (l lobby) listLeaders(w http.ResponseWriter, r *http.Request) error {
	game := r.PathValue("game")
	guest, err := l.Guest(r)
	if err = cmp.Or(err, l.Offers(game)); err != nil {
		return err
	}
	all, err := l.leaders(r.Context(), game, guest.ID)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, all)
}

func (l lobby) leadersPage(r *http.Request) (site.Page, error) {
	type ranking struct {
		Game    string
		Leaders []leader
	}
	guest, err := l.Guest(r)
	if err != nil {
		return site.Page{}, err
	}
	listed, err := l.db.Listed(r.Context(), guest.ID)
	if err != nil {
		return site.Page{}, err
	}
	var rankings []ranking
	for _, game := range l.Games().Names() {
		all, err := l.leaders(r.Context(), game, guest.ID)
		if err != nil {
			return site.Page{}, err
		}
		rankings = append(rankings, ranking{game, all})
	}
	return site.Page{
		Template: "lobby/leaders.html", Title: l.Lang(r).T("leaders.title"), Live: true,
		Styles: []string{"lobby/lobby.css"}, Scripts: []string{"lobby/leaders.js"},
		Data: map[string]any{"Rankings": rankings, "Name": guest.Name, "Listed": listed, "LeastGames": leastGames},
	}, nil
}

func (l lobby) setListed(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Listed *bool }
	guest, err := l.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	if body.Listed == nil {
		return fault.New("lobby.listed", "the request needs listed, as true or false")
	}
	return server.WriteDone(w, l.db.SetListed(r.Context(), guest.ID, *body.Listed))
}
