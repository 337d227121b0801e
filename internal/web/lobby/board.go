package lobby

import (
	"context"
	"net/http"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

// board is the challenges as one guest sees them. api/openapi.yaml explains each field.
type board struct {
	Open []challengeJSON `json:"open"`
	Mine *challengeJSON  `json:"mine"`
}

type challengeJSON struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Rating int    `json:"rating"`
	Game   string `json:"game"`
	Preset string `json:"preset"`
	Title  string `json:"title"`
	Clock  int    `json:"clock"`
	Left   int64  `json:"left"`
	Table  string `json:"table,omitzero"`
}

// challenges leaves out those to a game that is no longer on offer.
func (l lobby) challenges(ctx context.Context, guest string, now int64) ([]store.Challenge, error) {
	all, err := l.db.Challenges(ctx, guest, now)
	return slices.DeleteFunc(all, func(c store.Challenge) bool { return l.Offers(c.Game) != nil }), err
}

func (l lobby) board(r *http.Request) (board, error) {
	b, lang, now := board{Open: []challengeJSON{}}, l.Lang(r), l.now().UnixMilli()
	guest, err := l.Guest(r)
	if err != nil {
		return b, err
	}
	all, err := l.challenges(r.Context(), guest.ID, now)
	if err != nil {
		return b, err
	}
	for _, c := range all {
		shown := challengeJSON{
			ID: c.ID, Name: c.Poster.Name, Rating: c.Rating, Game: c.Game, Preset: c.Preset, Clock: c.Clock, Left: max(c.Expires-now, 0),
			Title: lang.T("game."+c.Game) + " · " + lang.T("preset."+c.Game+"."+c.Preset),
		}
		if c.Poster.ID != guest.ID {
			b.Open = append(b.Open, shown)
		} else if b.Mine, err = l.follow(r.Context(), shown, c.Taken); err != nil {
			return b, err
		}
	}
	return b, nil
}

// follow gives a poster's own challenge while it is open, and then with its table until that game is over.
func (l lobby) follow(ctx context.Context, c challengeJSON, taken bool) (*challengeJSON, error) {
	if taken {
		switch t, found, err := l.tableOf(ctx, c.ID); {
		case err != nil || found && t.Status == table.Over:
			return nil, err
		case found:
			c.Table = t.ID
			return &c, nil
		}
	}
	if c.Left == 0 {
		return nil, nil
	}
	return &c, nil
}

func (l lobby) list(w http.ResponseWriter, r *http.Request) error {
	b, err := l.board(r)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, b)
}
