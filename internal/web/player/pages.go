package player

import (
	"embed"
	"html/template"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/roachkit/award"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

const gamesPerPage = 20

type pages struct{ *site.Site }

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the player's page, the ceremonies, and what a game has brought: the Order's word, and a change of rating.
func Feature() site.Feature {
	return site.Feature{
		Folder: "player", Files: files,
		Menu: []site.Place{{Name: "player", Path: "/player", Icon: "award"}},
		Mount: func(s *site.Site) {
			s.Handle("GET /player", pages{s}.player)
			s.Handle("GET /player/{award}", pages{s}.ceremony)
			s.API("GET /tables/{id}/award", pages{s}.judge)
			s.API("GET /tables/{id}/rating", pages{s}.ratingAtTable)
			s.API("GET /me/ratings", pages{s}.myRatings)
		},
	}
}

func (p pages) career(r *http.Request) (c *career, name string, err error) {
	guest, err := p.Guest(r)
	if err != nil {
		return nil, "", err
	}
	c, err = readCareer(r.Context(), p.Tables(), guest.ID)
	return c, guest.Name, err
}

type standing struct {
	Award      award.Award
	Have, Need int
}

type tally struct {
	Game             string
	Won, Drawn, Lost int
}

type pastGame struct {
	ID, Game, Players string
	Date              time.Time
	Remarks           []template.HTML
	Outcome           outcome
	// Rival is the first bot at the table, if there was one.
	Rival bot.Level
}

func (p pages) player(r *http.Request) (site.Page, error) {
	c, name, err := p.career(r)
	if err != nil {
		return site.Page{}, err
	}
	lang := p.Lang(r)
	ratings, err := p.ratingCards(r, c.guest.Guest)
	if err != nil {
		return site.Page{}, err
	}
	var awards []standing
	for _, a := range award.All() {
		have, need := c.wins.Progress(a)
		awards = append(awards, standing{a, have, need})
	}
	from, _ := strconv.Atoi(r.URL.Query().Get("from"))
	from = min(max(from, 0), len(c.games))
	to := min(from+gamesPerPage, len(c.games))
	data := map[string]any{
		"Name": name, "Awards": awards, "Tallies": c.tallies(p.Games().Names()), "Games": c.past(lang, c.games[from:to]),
		"Roaches": slices.Contains(p.Games().Names(), "roaches"), "Ratings": ratings, "Rivals": c.rivals(lang, p.Games().Names()),
	}
	if to < len(c.games) {
		data["Next"] = to
	}
	return site.Page{
		Template: "player/player.html", Title: lang.T("nav.player"), Styles: []string{"css/site.css", "player/player.css"},
		Scripts: []string{"player/dates.js"}, Data: data, Live: true,
	}, nil
}

func (c *career) tallies(games []string) []tally {
	tallies := make([]tally, len(games))
	for i, name := range games {
		count := map[outcome]int{}
		for _, t := range c.games {
			if t.Game == name {
				count[c.outcome(t)]++
			}
		}
		tallies[i] = tally{name, count[won], count[drawn], count[lost]}
	}
	return tallies
}

func (c *career) past(lang i18n.Lang, tables []table.Summary) []pastGame {
	games := make([]pastGame, len(tables))
	for i, t := range tables {
		games[i] = pastGame{t.ID, t.Game, site.Players(lang, t), time.UnixMilli(t.Ended), remarks(lang, t), c.outcome(t), t.FirstBot()}
	}
	return games
}

// remarks lists what befell the players of a game without their doing.
func remarks(lang i18n.Lang, t table.Summary) (told []template.HTML) {
	for i, seat := range t.Seats {
		note := func(befell bool, key string) {
			if befell {
				told = append(told, site.Named(lang, key, server.SeatName(t.Setup, game.Seat(i+1), lang)))
			}
		}
		note(seat.TimedOut(), "player.timed-out")
		note(seat.Removed, "player.removed")
		note(seat.Skips > 0 && !seat.TimedOut(), "player.skipped")
		note(seat.HadStandIn, "end.stand-in")
	}
	return told
}

func (p pages) ceremony(r *http.Request) (site.Page, error) {
	c, name, err := p.career(r)
	if err != nil {
		return site.Page{}, err
	}
	a, lang := award.Award(r.PathValue("award")), p.Lang(r)
	held, ok := c.honours[a]
	if !ok {
		return site.Page{}, server.Refuse(http.StatusNotFound, fault.New("player.not-awarded", "the Order has not given you this award yet"))
	}
	title := lang.T("award." + string(a))
	var beats []template.HTML
	for line := range strings.Lines(string(site.Named(lang, "award."+string(a)+".ceremony", name))) {
		beats = append(beats, template.HTML(strings.TrimSpace(line)))
	}
	return site.Page{
		Template: "player/ceremony.html", Title: title, Styles: []string{"player/player.css"}, Scripts: []string{"player/ceremony.js", "player/dates.js"},
		Data: map[string]any{
			"Award": string(a), "Title": title, "Name": name, "Date": held.Date, "Beats": beats,
		},
	}, nil
}

// judge says whether a game counts toward the caller's awards, and which it brought.
func (p pages) judge(w http.ResponseWriter, r *http.Request) error {
	t, actor, err := p.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	v, earned := verdict(t, actor), []award.Award{}
	if v == award.Counts {
		c, _, err := p.career(r)
		if err != nil {
			return err
		}
		for _, a := range award.All() {
			if c.honours[a].Table == t.ID {
				earned = append(earned, a)
			}
		}
	}
	return server.WriteJSON(w, http.StatusOK, map[string]any{
		"verdict": v, "text": p.Lang(r).T("award.verdict." + string(v)), "earned": earned,
	})
}
