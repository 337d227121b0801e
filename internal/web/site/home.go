package site

import (
	"net/http"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

// gamesUnfolded is how many of a guest's games are shown before the rest are folded away.
const gamesUnfolded = 4

// myGame is a line in the list of a guest's unfinished games.
type myGame struct {
	ID, Game, Players, Standing string
	WaitsForMe, Practice        bool
}

func (s *Site) home(r *http.Request) (Page, error) {
	mine, err := s.myGames(r)
	if err != nil {
		return Page{}, err
	}
	lead, err := s.leadFor(r)
	if err != nil {
		return Page{}, err
	}
	lang := s.Lang(r)
	shown := min(len(mine), gamesUnfolded)
	featured := slices.DeleteFunc(s.menuFor(r), func(p Place) bool { return !lang.Has("nav." + p.Name + ".about") })
	return Page{
		Template: "site/home.html",
		Styles:   append([]string{"css/site.css"}, lead.Styles...),
		Scripts:  append([]string{"site/start.js"}, lead.Scripts...),
		Messages: lead.Messages,
		Live:     true,
		Data: struct {
			Lead         Inset
			Games        catalog.List
			Mine, Folded []myGame
			Places       []Place
		}{lead, s.Games(), mine[:shown], mine[shown:], featured},
	}, nil
}

// myGames keeps the tables' own order, in which those that wait for the guest come first.
func (s *Site) myGames(r *http.Request) ([]myGame, error) {
	guest, err := s.Guest(r)
	if err != nil || guest.ID == "" {
		return nil, err
	}
	tables, err := s.Tables().Unfinished(r.Context(), guest.ID)
	if err != nil {
		return nil, err
	}
	lang, me := s.Lang(r), table.NewActor(guest.ID, "")
	games := make([]myGame, len(tables))
	for i, t := range tables {
		waits := t.WaitsFor(t.SeatOf(me))
		games[i] = myGame{
			ID: t.ID, Game: t.Game, Players: Players(lang, t),
			Standing: standing(lang, t, waits), WaitsForMe: waits, Practice: t.Practice,
		}
	}
	return games, nil
}

func standing(lang i18n.Lang, t table.Summary, waitsForMe bool) string {
	switch {
	case t.Paused:
		return lang.T("table.paused")
	case waitsForMe && t.Status == table.Playing:
		return lang.T("table.your-turn")
	case waitsForMe:
		return lang.T("home.waits")
	case t.Turn == 0:
		return lang.T("table.waiting")
	default:
		return lang.T("table.turn", "Name", server.SeatName(t.Setup, t.Turn, lang))
	}
}

// codePath is where a short code leads: to a table, or for any other kind to /KIND/ID.
func codePath(code store.Code) string {
	if code.Kind == store.TableCode {
		return "/t/" + code.Target
	}
	return "/" + code.Kind + "/" + code.Target
}

// join follows a short code, or asks for one.
func (s *Site) join(r *http.Request) (Page, error) {
	lang := s.Lang(r)
	form := struct{ Code, Refusal string }{Code: r.URL.Query().Get("code")}
	page := Page{Template: "site/join.html", Title: lang.T("nav.join"), Styles: []string{"css/site.css"}, Data: &form}
	if form.Code == "" {
		return page, nil
	}
	code, err := s.FindCode(r, form.Code)
	if err == nil {
		return Page{Redirect: codePath(code)}, nil
	}
	if page.Status = server.Status(err); page.Status >= http.StatusInternalServerError {
		return Page{}, err
	}
	form.Refusal = lang.Refusal(err)
	return page, nil
}

// Players names those who have sat down at a table.
func Players(lang i18n.Lang, t table.Summary) string {
	var names []string
	for i := range t.Seats {
		if name := server.SeatName(t.Setup, game.Seat(i+1), lang); name != "" {
			names = append(names, name)
		}
	}
	return strings.Join(names, ", ")
}
