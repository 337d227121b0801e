package workshop

import (
	"net/http"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/design"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
	"github.com/igroteka/igroteka/labyrinth"
)

const styles = "workshop/workshop.css"

var seatingMessages = []string{"new.", "level.", "side.", "setup.", "site.your-name"}

// editorPage is the editor of a game's boards. Its name is that of its script, and the prefix of its messages.
func (ws *workshop) editorPage(gameName, name string) func(*http.Request) (site.Page, error) {
	return func(r *http.Request) (site.Page, error) {
		kind, err := ws.kind(gameName)
		if err != nil {
			return site.Page{}, err
		}
		return site.Page{
			Template: "workshop",
			Title:    server.Lang(r).T("nav." + name),
			Compact:  true,
			Styles:   append(site.BoardStyles(gameName), styles),
			Scripts:  []string{"workshop/" + name + ".js"},
			Messages: slices.Concat([]string{"workshop.", name + "."}, seatingMessages, site.BoardMessages),
			JSON: object{
				"game": gameName, "name": name, "blank": kind.Blank(), "levels": bot.Levels(),
				"minSeats": kind.Game.MinSeats, "maxSeats": kind.Game.MaxSeats, "maxName": game.MaxName,
			},
			Data: struct {
				design.Kind
				Name         string
				Sides, Seats []int
			}{kind, name, count(kind.MinSide, kind.MaxSide), count(kind.Game.MinSeats, kind.Game.MaxSeats)},
		}, nil
	}
}

func count(from, to int) (numbers []int) {
	for n := from; n <= to; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// sharedPage tells of a shared maze what its players would be told, and creates nothing.
func (ws *workshop) sharedPage(r *http.Request) (site.Page, error) {
	kept, d, err := ws.shared(r)
	if err != nil {
		return site.Page{}, err
	}
	brief, err := d.Brief()
	if err != nil {
		return site.Page{}, err
	}
	guest, err := ws.Guest(r)
	return site.Page{
		Template: "shared-maze",
		Title:    kept.Name,
		Styles:   []string{styles},
		Scripts:  []string{"workshop/shared.js"},
		Messages: seatingMessages,
		JSON: object{
			"game": kept.Game, "share": kept.Share, "levels": bot.Levels(),
			"minSeats": d.Game.MinSeats, "maxSeats": d.Game.MaxSeats, "maxName": game.MaxName,
		},
		Data: struct {
			labyrinth.Brief
			Name         string
			Reveals, Own bool
		}{brief, kept.Name, kept.Reveals, guest.ID == kept.Guest},
	}, err
}
