package daily

import (
	"cmp"
	"context"
	"embed"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

const (
	dayLength = 24 * time.Hour
	// recentDays is how many of a guest's tries are listed.
	recentDays = 14
)

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the maze of the day. Its routes refuse where Labyrinth is not on offer.
func Feature(db store.Days, now func() time.Time) site.Feature {
	return site.Feature{
		Folder: "daily", Files: files,
		Menu:  []site.Place{{Name: "daily", Path: "/daily", Icon: "calendar", Game: gameName}},
		Mount: func(s *site.Site) { (&daily{Site: s, db: db, now: now}).mount() },
	}
}

func (d *daily) mount() {
	d.Tables().UnsealWhen(d.isPast)
	d.Handle("GET /daily", d.page)
	d.Handle("GET /daily/past", d.archivePage)
	d.API("POST /daily/past/{day}", d.postPractice)
	d.API("GET /daily", d.get)
	d.API("POST /daily", d.post)
	d.API("GET /tables/{id}/daily", d.getOfTable)
}

// dayJSON is a day as one guest had it. api/openapi.yaml explains each field.
type dayJSON struct {
	Day string `json:"day"`
	// BotMoves is 0 if the bot did not get out.
	BotMoves int    `json:"botMoves"`
	Limit    int    `json:"limit"`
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
	// Standing is nil until the try is over, and in the offline app, where there are no others.
	Standing *standingJSON `json:"standing,omitzero"`
}

func (d *daily) describeDay(ctx context.Context, try store.DailyTry) (dayJSON, error) {
	described := dayJSON{Day: try.Day, Table: try.Table, Outcome: try.Outcome, Moves: try.Moves}
	record, err := d.maze(ctx, try.Day)
	if err != nil {
		return described, err
	}
	if record.Result == game.Win(1) {
		described.BotMoves = len(record.Lines)
	}
	described.Limit, err = record.Limit()
	return described, err
}

func (d *daily) describe(r *http.Request) (todayJSON, error) {
	guest, err := d.Guest(r)
	if err = cmp.Or(err, d.Offers(gameName)); err != nil {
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
	if today.Outcome != "" && d.Offline() == nil {
		today.Standing, err = d.standing(r.Context(), tries[0])
	}
	return today, err
}

func (d *daily) page(r *http.Request) (site.Page, error) {
	today, err := d.describe(r)
	return site.Page{
		Live:     true,
		Template: "daily/daily.html", Title: d.Lang(r).T("nav.daily"), Styles: []string{"daily/daily.css"}, Scripts: []string{"daily/page.js"},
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
	if err = cmp.Or(d.Offers(gameName), err, d.AllowCreation(r)); err != nil {
		return err
	}
	id, err := d.play(r.Context(), guest)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, map[string]string{"id": id})
}

// getOfTable tells which day a table is a try of, or practice in.
func (d *daily) getOfTable(w http.ResponseWriter, r *http.Request) error {
	t, _, err := d.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	day, ok := dayOfGroup(t.Group)
	if !ok {
		day, ok = dayOfPractice(t.Group)
	}
	if !ok {
		return server.ErrNotFound
	}
	described, err := d.describeDay(r.Context(), tryAt(t, day))
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, described)
}
