package daily

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
	"github.com/igroteka/igroteka/internal/store"
)

const (
	dayLength = 24 * time.Hour
	// recentDays is how many of a guest's tries are listed.
	recentDays = 14
)

// Mount adds the maze of the day to a server. Its routes refuse where Labyrinth is not on offer.
func Mount(s *server.Server) error {
	(&daily{Server: s, now: time.Now}).mount()
	return nil
}

func (d *daily) mount() {
	site.New(d.Server).Handle("GET /daily", d.page)
	d.API("GET /daily", d.get)
	d.API("POST /daily", d.post)
	d.API("GET /tables/{id}/daily", d.getOfTable)
}

// dayJSON is a day as one guest had it. api/openapi.yaml explains each field.
type dayJSON struct {
	Day string `json:"day"`
	// BotMoves is 0 if the bot did not get out.
	BotMoves int    `json:"botMoves"`
	Table    string `json:"table"`
	Outcome  string `json:"outcome"`
	Moves    int    `json:"moves"`
}

type todayJSON struct {
	dayJSON
	// Left is the milliseconds until the next maze.
	Left       int64     `json:"left"`
	Streak     int       `json:"streak"`
	BestStreak int       `json:"bestStreak"`
	Address    string    `json:"address"`
	Past       []dayJSON `json:"past"`
}

func (d *daily) offered() error {
	if _, err := d.Games().Find(gameName); err != nil {
		return server.ErrNotFound
	}
	return nil
}

func (d *daily) describeDay(ctx context.Context, try store.DailyTry) (dayJSON, error) {
	described := dayJSON{Day: try.Day, Table: try.Table, Outcome: try.Outcome, Moves: try.Moves}
	record, err := d.maze(ctx, try.Day)
	if record.Result == game.Win(1) {
		described.BotMoves = len(record.Lines)
	}
	return described, err
}

func (d *daily) describe(r *http.Request) (todayJSON, error) {
	guest, err := d.Guest(r)
	if err = cmp.Or(err, d.offered()); err != nil {
		return todayJSON{}, err
	}
	tries, err := d.tries(r.Context(), guest.ID)
	if err != nil {
		return todayJSON{}, err
	}
	now := d.now()
	if tryOn(tries, dayOf(now)) != 0 {
		tries = append([]store.DailyTry{{Day: dayOf(now)}}, tries...)
	}
	days := make([]dayJSON, min(len(tries), recentDays))
	for i := range days {
		if days[i], err = d.describeDay(r.Context(), tries[i]); err != nil {
			return todayJSON{}, err
		}
	}
	today := todayJSON{
		dayJSON: days[0], Past: days[1:], Address: d.URL(r, "/daily"),
		Left: now.Truncate(dayLength).Add(dayLength).Sub(now).Milliseconds(),
	}
	today.Streak, today.BestStreak = streaks(tries, now)
	return today, nil
}

func (d *daily) page(r *http.Request) (site.Page, error) {
	today, err := d.describe(r)
	return site.Page{
		Template: "daily", Title: server.Lang(r).T("nav.daily"), Styles: []string{"daily/daily.css"}, Scripts: []string{"daily/page.js"},
		Messages: []string{"daily."}, Data: today, JSON: today,
	}, err
}

func (d *daily) get(w http.ResponseWriter, r *http.Request) error {
	today, err := d.describe(r)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, today)
}

func (d *daily) post(w http.ResponseWriter, r *http.Request) error {
	guest, err := d.RequireGuest(r)
	if err = cmp.Or(d.offered(), err, d.AllowCreation(r)); err != nil {
		return err
	}
	id, err := d.play(r.Context(), guest)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, map[string]string{"id": id})
}

// getOfTable tells which day a table is a try of, and unseals it if that day is over.
func (d *daily) getOfTable(w http.ResponseWriter, r *http.Request) error {
	t, _, err := d.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	day, ok := dayOfTable(t)
	if !ok {
		return server.ErrNotFound
	}
	if err := d.unseal(r.Context(), t); err != nil {
		return err
	}
	described, err := d.describeDay(r.Context(), tryAt(t, day))
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, described)
}
