package site

import (
	"net/http"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/table"
)

// presetJSON tells the form what a preset sets, which depends on the number of seats.
type presetJSON struct {
	Seats    int                      `json:"seats"`
	Settings map[int]catalog.Settings `json:"settings"`
}

// newTable is the form for a new table. All that it offers comes from the catalog.
func (s *Site) newTable(r *http.Request) (Page, error) {
	g, err := s.server.Games().Find(r.PathValue("game"))
	if err != nil {
		return notFound(r)
	}
	var counts []int
	for seats := g.MinSeats; seats <= g.MaxSeats; seats++ {
		counts = append(counts, seats)
	}
	presets := map[string]presetJSON{}
	for _, p := range g.Presets {
		presets[p.Name] = presetJSON{p.Seats, map[int]catalog.Settings{}}
		for _, seats := range counts {
			presets[p.Name].Settings[seats] = p.With(seats, nil)
		}
	}
	lang := server.Lang(r)
	return Page{
		Template: "new",
		Title:    lang.T("new.title", "Game", lang.T("game."+g.Name)),
		Styles:   []string{"css/site.css"},
		Scripts:  []string{"pages/new.js"},
		Messages: []string{"new.", "level.", "side."},
		JSON: map[string]any{
			"game": g.Name, "minSeats": g.MinSeats, "maxSeats": g.MaxSeats, "presets": presets, "levels": bot.Levels(),
		},
		Data: struct {
			catalog.Game
			Counts    []int
			Helps     []table.Help
			UsualHelp table.Help
		}{g, counts, []table.Help{table.Paper, table.Scribe, table.Cartographer}, table.Scribe},
	}, nil
}
