// Package phone serves people who sit around one device: the form that sets up
// their game, and the screen that hosts Labyrinth while they draw on paper.
// Other games go to the table page, whose add-on "device" does the rest.
package phone

import (
	"net/http"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
	"github.com/igroteka/igroteka/internal/table"
)

// hostedGame is the game that has a host's screen.
const hostedGame = "labyrinth"

type pages struct{ server *server.Server }

// Mount adds /phone and /phone/ID to a server.
func Mount(s *server.Server) error {
	p, layout := pages{s}, site.New(s)
	layout.Handle("GET /phone", p.setUp)
	layout.Handle("GET /phone/{id}", p.host)
	return nil
}

// unfinished is a line in the list of games to go on with.
type unfinished struct {
	Path, Game string
	Players    []string
	Moves      int
}

func (p pages) setUp(r *http.Request) (site.Page, error) {
	games, err := p.unfinished(r)
	if err != nil {
		return site.Page{}, err
	}
	return site.Page{
		Template: "phone",
		Title:    server.Lang(r).T("nav.phone"),
		Styles:   []string{"css/site.css", "phone/setup.css"},
		Scripts:  []string{"phone/setup.js"},
		Messages: []string{"phone.setup.", "new.bot", "level.", "side."},
		JSON:     map[string]any{"levels": bot.Levels(), "hosted": hostedGame},
		Data: struct {
			Games      catalog.List
			Unfinished []unfinished
		}{p.server.Games(), games},
	}, nil
}

func (p pages) unfinished(r *http.Request) ([]unfinished, error) {
	guest, err := p.server.Guest(r)
	if err != nil || guest.ID == "" {
		return nil, err
	}
	tables, err := p.server.Tables().Unfinished(r.Context(), guest.ID)
	if err != nil {
		return nil, err
	}
	var games []unfinished
	for _, t := range slices.DeleteFunc(tables, func(t table.Summary) bool { return !t.OneDevice }) {
		line := unfinished{Path: "/t/" + t.ID, Game: t.Game, Moves: t.Seq}
		if isHosted(t) {
			line.Path = "/phone/" + t.ID
		}
		for i := range t.Seats {
			line.Players = append(line.Players, server.SeatName(t.Setup, game.Seat(i+1), server.Lang(r)))
		}
		games = append(games, line)
	}
	return games, nil
}

// host is the screen that lies on the table. Spectators, and everybody after the end, get the table page.
func (p pages) host(r *http.Request) (site.Page, error) {
	id := r.PathValue("id")
	snap, actor, err := p.server.Table(r, id)
	if err != nil {
		return site.Page{}, err
	}
	if !isHosted(snap.Summary) || snap.SeatOf(actor) == 0 {
		return site.Page{Redirect: "/t/" + snap.ID}, nil
	}
	state, err := p.server.Describe(r, id)
	return site.Page{
		Template: "phone-host",
		Title:    server.Lang(r).T("game." + hostedGame),
		Compact:  true,
		Styles:   []string{"boards/paper.css", "phone/host.css"},
		Scripts:  []string{"phone/host.js"},
		Messages: []string{"phone.", "device.", "table.", "board.", "dir."},
		JSON:     state,
	}, err
}

// isHosted must agree with static/table/addons/device.js, which sends such a table here.
func isHosted(t table.Summary) bool {
	return t.Game == hostedGame && t.OneDevice && t.Help == table.Paper && t.Status == table.Playing
}
