// Package phone serves people who sit around one device: the form that sets up
// their game, and the screen that hosts Labyrinth while they draw on paper.
// Other games go to the table page, whose add-on "device" does the rest.
package phone

import (
	"embed"
	"net/http"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// hostedGame is the game that has a host's screen.
const hostedGame = "labyrinth"

type pages struct{ *site.Site }

//go:embed *.html *.js *.css
var files embed.FS

// Feature is /phone and /phone/ID.
func Feature() site.Feature {
	return site.Feature{
		Folder: "phone", Files: files,
		Menu: []site.Place{{Name: "phone", Path: "/phone", Icon: "phone"}},
		Mount: func(s *site.Site) {
			s.Handle("GET /phone", pages{s}.setUp)
			s.Handle("GET /phone/{id}", pages{s}.host)
		},
	}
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
	hosted, _ := p.Games().Find(hostedGame) // where it is not on offer, it has no presets
	presets := map[string]catalog.Settings{}
	for _, preset := range hosted.Presets {
		presets[preset.Name] = preset.Settings
	}
	return site.Page{
		Template: "phone/setup.html",
		Live:     true,
		Title:    p.Lang(r).T("nav.phone"),
		Styles:   []string{"css/site.css", site.HouseStyles, "phone/setup.css"},
		Scripts:  []string{"phone/setup.js"},
		Messages: []string{"phone.setup.", "side.", "setup.", "option.", "house.", "ours."},
		JSON: map[string]any{
			"levels": bot.Levels(), "hosted": hostedGame, "help": site.HelpChoices(hosted),
			"presets": presets, "house": site.HouseChoices(hosted),
		},
		Data: struct {
			Games      catalog.List
			Unfinished []unfinished
			Hosted     string
		}{p.Games(), games, hostedGame},
	}, nil
}

func (p pages) unfinished(r *http.Request) ([]unfinished, error) {
	guest, err := p.Guest(r)
	if err != nil || guest.ID == "" {
		return nil, err
	}
	tables, err := p.Tables().Unfinished(r.Context(), guest.ID)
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
			line.Players = append(line.Players, server.SeatName(t.Setup, game.Seat(i+1), p.Lang(r)))
		}
		games = append(games, line)
	}
	return games, nil
}

// host is the screen that lies on the table. Spectators, and everybody after the end, get the table page.
func (p pages) host(r *http.Request) (site.Page, error) {
	snap, actor, err := p.Table(r, r.PathValue("id"))
	if err != nil {
		return site.Page{}, err
	}
	if !isHosted(snap.Summary) || snap.SeatOf(actor) == 0 {
		return site.Page{Redirect: "/t/" + snap.ID}, nil
	}
	hosted, err := p.Games().Find(hostedGame)
	if err != nil {
		return site.Page{}, err
	}
	state, err := p.Describe(r, snap, actor)
	return site.Page{
		Template: "phone/host.html",
		Title:    p.Lang(r).T("game." + hostedGame),
		Compact:  true,
		Styles:   []string{site.HouseStyles, "phone/host.css", "phone/dialogs.css"},
		Scripts:  []string{"phone/host.js"},
		Messages: []string{"phone.", "device.", "table.", "board.", "dir.", "option.", "house."},
		JSON:     map[string]any{"table": state, "house": site.HouseChoices(hosted)},
	}, err
}

// isHosted must agree with device.addon.js, which sends such a table here.
func isHosted(t table.Summary) bool {
	helped := slices.ContainsFunc(t.Helps(), func(h catalog.Help) bool { return h != catalog.Paper })
	return t.Game == hostedGame && t.OneDevice && !helped && t.Status == table.Playing
}
