package companion

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/web/site"
)

// listed is a line in the list of a guest's logs.
type listed struct {
	ID, Players string
	Moves       int
	Over        bool
}

func (c companion) setUpPage(r *http.Request) (site.Page, error) {
	guest, err := c.Guest(r)
	if err != nil {
		return site.Page{}, err
	}
	rows, err := c.db.Logs(r.Context(), guest.ID)
	if err != nil {
		return site.Page{}, err
	}
	var logs []listed
	for _, row := range rows {
		view, _ := game.ReadView(strings.NewReader(row.Text)) // one that is damaged can still be deleted
		logs = append(logs, listed{row.ID, strings.Join(view.Players, ", "), len(view.Lines), view.Result != game.Open})
	}
	options := slices.DeleteFunc(c.kind.PlainOptions(), func(o catalog.Option) bool { return o.Key == catalog.LimitKey })
	presets := map[string]catalog.Settings{}
	for _, p := range c.kind.Presets {
		presets[p.Name] = catalog.Settings{}
		for _, o := range c.kind.Options {
			presets[p.Name][o.Key] = o.Default
		}
		maps.Copy(presets[p.Name], p.Settings)
	}
	return site.Page{
		Template: "companion/setup.html",
		Live:     true,
		Title:    c.Lang(r).T("nav.paper"),
		Styles:   []string{"css/site.css", site.HouseStyles, "companion/setup.css"},
		Scripts:  []string{"companion/setup.js"},
		Messages: []string{"companion.setup.", "phone.setup.", "option.", "house.", "ours."},
		JSON: map[string]any{
			"game": gameName, "maxSeats": c.kind.MaxSeats, "presets": presets, "house": site.HouseChoices(c.kind), "help": site.HelpChoices(c.kind),
		},
		Data: map[string]any{"Logs": logs, "Presets": c.kind.Presets, "Options": options, "Helps": catalog.Helps(), "UsualHelp": catalog.DefaultHelp},
	}, nil
}

func (c companion) logPage(r *http.Request) (site.Page, error) {
	k, err := c.load(r)
	if err != nil {
		return site.Page{}, err
	}
	log, err := c.get(r, k)
	return site.Page{
		Template: "companion/log.html",
		Live:     true,
		Compact:  true,
		Title:    c.Lang(r).T("nav.paper"),
		Styles:   append(c.BoardStyles(c.kind), "notebook/map.css", site.HouseStyles, "companion/log.css"),
		Scripts:  []string{"companion/page.js"},
		Messages: slices.Concat(site.BoardMessages, []string{"companion.", "review.page.", "option.", "house."}),
		JSON:     map[string]any{"log": log, "house": site.HouseChoices(c.kind)},
		Data:     map[string]any{"ID": k.row.ID, "Helps": catalog.Helps()},
	}, err
}
