package site

import (
	"net/http"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
)

// presetJSON tells the form what a preset sets, which depends on the number of seats.
type presetJSON struct {
	Seats    int                      `json:"seats"`
	Settings map[int]catalog.Settings `json:"settings"`
}

// HelpChoices tells a form what site/help.js needs: the kinds of help, and who gets which in a preset that has its own.
func HelpChoices(g catalog.Game) any {
	presets := map[string]any{}
	for _, p := range g.Presets {
		if p.Help != "" {
			presets[p.Name] = map[string]catalog.Help{"child": p.UsualHelp(false), "grownUp": p.UsualHelp(true)}
		}
	}
	return map[string]any{"kinds": catalog.Helps(), "presets": presets}
}

// newTable is the form for a new table. All that it offers comes from the catalog.
func (s *Site) newTable(r *http.Request) (Page, error) {
	g, err := s.Games().Find(r.PathValue("game"))
	if err != nil {
		return s.notFound(r)
	}
	counts := g.SeatCounts()
	presets := map[string]presetJSON{}
	for _, p := range g.Presets {
		presets[p.Name] = presetJSON{p.Seats, map[int]catalog.Settings{}}
		for _, seats := range counts {
			presets[p.Name].Settings[seats] = p.With(seats, nil)
		}
	}
	lang := s.Lang(r)
	return Page{
		Template: "site/new.html",
		Title:    lang.T("new.title", "Game", lang.T("game."+g.Name)),
		Styles:   []string{"css/site.css", HouseStyles},
		Scripts:  []string{"site/new.js"},
		Messages: []string{"new.", "side.", "setup.", "option.", "house.", "ours."},
		JSON: map[string]any{
			"game": g.Name, "minSeats": g.MinSeats, "maxSeats": g.MaxSeats, "presets": presets, "levels": bot.Levels(),
			"help": HelpChoices(g), "house": HouseChoices(g),
		},
		Data: struct {
			catalog.Game
			Counts    []int
			Helps     []catalog.Help
			UsualHelp catalog.Help
		}{g, counts, catalog.Helps(), catalog.DefaultHelp},
	}, nil
}
