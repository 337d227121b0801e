package workshop

import (
	"net/http"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
	"github.com/igroteka/igroteka/labyrinth"
)

const styles = "workshop/workshop.css"

var seatingMessages = []string{"new.", "side.", "setup.", "site.your-name", "option.", "house."}

// editorPage is the editor of a game's boards. Its name is that of its script, and the prefix of its messages.
func (ws *workshop) editorPage(gameName, name string) func(*http.Request) (site.Page, error) {
	return func(r *http.Request) (site.Page, error) {
		kind, err := ws.kind(gameName)
		if err != nil {
			return site.Page{}, err
		}
		return site.Page{
			Template: "workshop/workshop.html",
			Title:    ws.Lang(r).T("nav." + name),
			Compact:  true,
			Styles:   slices.Concat([]string{site.HouseStyles}, ws.BoardStyles(kind.Game), []string{styles}),
			Scripts:  []string{"workshop/" + name + ".js"},
			Messages: slices.Concat([]string{"workshop.", "challenge.", name + "."}, seatingMessages, site.BoardMessages),
			JSON: object{
				"game": gameName, "name": name, "blank": kind.Blank(), "house": site.HouseChoices(kind.Game), "levels": bot.Levels(),
				"minSeats": kind.Game.MinSeats, "maxSeats": kind.Game.MaxSeats, "maxName": game.MaxName,
			},
			Data: struct {
				design.Kind
				Name         string
				Sides, Seats []int
			}{kind, name, count(kind.MinSide, kind.MaxSide), kind.Game.SeatCounts()},
		}, nil
	}
}

func count(from, to int) (numbers []int) {
	for n := from; n <= to; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

// told writes a maze's counts and house rules as a view has them.
func told(b labyrinth.Brief) catalog.Settings {
	fields := catalog.Settings{}
	for _, kind := range labyrinth.Kinds() {
		if kind.Key != "" {
			fields[kind.Key] = strconv.Itoa(b.Count(kind.Reply))
		}
	}
	for _, rule := range labyrinth.AllHouseRules() {
		fields[rule.String()] = b.House.Field(rule).Value
	}
	return fields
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
		Template: "workshop/shared.html",
		Title:    kept.Name,
		Styles:   []string{site.HouseStyles, styles},
		Scripts:  []string{"workshop/shared.js"},
		Messages: seatingMessages,
		JSON: object{
			"game": kept.Game, "share": kept.Share, "house": site.HouseChoices(d.Game), "told": told(brief), "levels": bot.Levels(),
			"minSeats": d.Game.MinSeats, "maxSeats": d.Game.MaxSeats, "maxName": game.MaxName,
		},
		Data: struct {
			labyrinth.Brief
			Name         string
			Reveals, Own bool
		}{brief, kept.Name, kept.Reveals, guest.ID == kept.Guest},
	}, err
}
