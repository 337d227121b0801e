package player

import (
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/award"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
	"github.com/igroteka/igroteka/internal/table"
)

const gamesPerPage = 20

type pages struct{ server *server.Server }

// Mount adds the player's page, the ceremonies, and the Order's word on a game.
func Mount(s *server.Server) error {
	p, layout := pages{s}, site.New(s)
	layout.Handle("GET /player", p.player)
	layout.Handle("GET /player/{award}", p.ceremony)
	s.API("GET /tables/{id}/award", p.judge)
	return nil
}

func (p pages) career(r *http.Request) (c *career, name string, err error) {
	guest, err := p.server.Guest(r)
	if err != nil {
		return nil, "", err
	}
	c, err = readCareer(r.Context(), p.server.Tables(), guest.ID)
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
	ID, Game, Players, Date string
	Outcome                 outcome
}

func (p pages) player(r *http.Request) (site.Page, error) {
	c, name, err := p.career(r)
	if err != nil {
		return site.Page{}, err
	}
	lang := server.Lang(r)
	var awards []standing
	for _, a := range award.All() {
		have, need := c.wins.Progress(a)
		awards = append(awards, standing{a, have, need})
	}
	from, _ := strconv.Atoi(r.URL.Query().Get("from"))
	from = min(max(from, 0), len(c.games))
	to := min(from+gamesPerPage, len(c.games))
	data := map[string]any{
		"Name": name, "Awards": awards, "Tallies": c.tallies(p.server.Games().Names()), "Games": c.past(lang, c.games[from:to]),
		"Roaches": slices.Contains(p.server.Games().Names(), "roaches"),
	}
	if to < len(c.games) {
		data["Next"] = to
	}
	return site.Page{
		Template: "player", Title: lang.T("nav.player"), Styles: []string{"css/site.css", "player/player.css"}, Data: data,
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
		names := make([]string, len(t.Seats))
		for seat := range names {
			names[seat] = server.SeatName(t.Setup, game.Seat(seat+1), lang)
		}
		games[i] = pastGame{t.ID, t.Game, strings.Join(names, ", "), date(lang, time.UnixMilli(t.Ended)), c.outcome(t)}
	}
	return games
}

func date(lang i18n.Lang, t time.Time) string {
	month := strings.Fields(lang.T("player.months"))[t.Month()-1]
	return lang.T("player.date", "Day", t.Day(), "Month", month, "Year", t.Year())
}

func (p pages) ceremony(r *http.Request) (site.Page, error) {
	c, name, err := p.career(r)
	if err != nil {
		return site.Page{}, err
	}
	a, lang := award.Award(r.PathValue("award")), server.Lang(r)
	held, ok := c.honours[a]
	if !ok {
		return site.Page{}, server.Refuse(http.StatusNotFound, fault.New("player.not-awarded", "the Order has not given you this award yet"))
	}
	title := lang.T("award." + string(a))
	return site.Page{
		Template: "ceremony", Title: title, Styles: []string{"player/player.css"}, Scripts: []string{"player/ceremony.js"},
		Data: map[string]any{
			"Award": string(a), "Title": title, "Name": name, "Date": date(lang, held.Date),
			"Beats": strings.Split(lang.T("award."+string(a)+".ceremony", "Name", name), "\n"),
		},
	}, nil
}

// judge says whether a game counts toward the caller's awards, and which it brought.
func (p pages) judge(w http.ResponseWriter, r *http.Request) error {
	t, actor, err := p.server.Table(r, r.PathValue("id"))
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
		"verdict": v, "text": server.Lang(r).T("award.verdict." + string(v)), "earned": earned,
	})
}
