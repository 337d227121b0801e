package workshop

import (
	"context"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/lab"
	"github.com/igroteka/igroteka/internal/stats"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
)

// An estimate ends after so many games or so much work, whichever comes first.
const (
	estimateGames = 200
	estimateTime  = 4 * time.Second
)

var estimating = ration.Kind{Limit: estimateTime, Lane: ration.Long}

type object = map[string]any

func (ws *workshop) read(w http.ResponseWriter, r *http.Request) error {
	kind, err := ws.kind(r.PathValue("game"))
	if err != nil {
		return err
	}
	d, err := kind.Read(r.Body)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, object{"fields": d.Fields()})
}

type findingJSON struct {
	Level design.Level `json:"level"`
	Code  string       `json:"code"`
	Text  string       `json:"text"`
	Cells []grid.Cell  `json:"cells"`
}

func (ws *workshop) check(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Fields catalog.Settings }
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	kind, err := ws.kind(r.PathValue("game"))
	if err != nil {
		return err
	}
	var report design.Report
	var file string
	if d, err := kind.New(body.Fields); err != nil {
		report = design.Refused(err)
	} else {
		report, file = d.Check(), d.File()
	}
	findings := make([]findingJSON, len(report.Findings))
	for i, f := range report.Findings {
		findings[i] = findingJSON{f.Level, fault.Code(f.Cause), i18n.Capital(ws.Lang(r).Error(f.Cause)), append([]grid.Cell{}, f.Cells...)}
	}
	return server.WriteJSON(w, http.StatusOK, object{
		"legal": report.Err() == nil, "findings": findings, "stools": append([]grid.Cell{}, report.Seats...), "file": file,
	})
}

// heavyRequest reads a design with its number of seats, and charges the client for the work on it.
func (ws *workshop) heavyRequest(r *http.Request, gameName string) (d design.Design, seats int, err error) {
	var body struct {
		Fields catalog.Settings
		Seats  int
	}
	if err := server.ReadJSON(r, &body); err != nil {
		return d, 0, err
	}
	if d, err = ws.design(gameName, body.Fields); err != nil {
		return d, 0, err
	}
	return d, body.Seats, ws.AllowCreation(r)
}

// file writes a design out for a number of seats, so that it keeps its settings even if it has no starts.
func (ws *workshop) file(w http.ResponseWriter, r *http.Request) error {
	d, seats, err := ws.heavyRequest(r, r.PathValue("game"))
	if err != nil {
		return err
	}
	if d, err = d.Seated(seats, catalog.SecretSource()); err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, object{"file": d.File()})
}

func (ws *workshop) finish(w http.ResponseWriter, r *http.Request) error {
	d, seats, err := ws.heavyRequest(r, mazeGame)
	if err != nil {
		return err
	}
	var spread int
	err = ws.Queue().Do(r.Context(), ration.Brief, func(ctx context.Context) (err error) {
		d, spread, err = d.Finish(seats, ration.Random(ctx, catalog.SecretSource()))
		return err
	})
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, object{"fields": d.Fields(), "spread": spread, "fair": spread <= design.FairSpread})
}

func (ws *workshop) estimate(w http.ResponseWriter, r *http.Request) error {
	d, seats, err := ws.heavyRequest(r, r.PathValue("game"))
	if err != nil {
		return err
	}
	settings, err := d.Settings(seats, catalog.SecretSource())
	if err != nil {
		return err
	}
	if d.Secret() && len(d.Starts()) == 0 {
		// Each table will get starts of its own, so each trial does too.
		settings[catalog.StartsKey] = ""
	}
	var outcome lab.Outcome
	err = ws.Queue().Do(r.Context(), estimating, func(ctx context.Context) (err error) {
		outcome, err = lab.Version{Game: d.Game, Seats: seats, Settings: settings}.Try(ctx, estimateGames)
		if err != nil && ctx.Err() != nil {
			return fault.New("workshop.too-long", "the bots did not finish one game in %d seconds, so expect a long one", int(estimateTime.Seconds()))
		}
		return err
	})
	if err != nil {
		return err
	}
	wins := make([]int, seats)
	for i, won := range outcome.Wins {
		wins[i] = won.Count
	}
	return server.WriteJSON(w, http.StatusOK, object{
		"games": outcome.Games, "wins": wins, "unfinished": outcome.Unfinished.Count, "favourite": favourite(wins),
		"moves": object{"p10": outcome.Length.P10, "median": outcome.Length.Median, "p90": outcome.Length.P90},
	})
}

// favourite returns the seat that wins most, if its whole 95% interval is over [lab.Tolerance] above an even share; else 0.
func favourite(wins []int) game.Seat {
	best, decided := 0, 0
	for i, won := range wins {
		if decided += won; won > wins[best] {
			best = i
		}
	}
	if decided == 0 || stats.Wilson(wins[best], decided).Low <= 1/float64(len(wins))+lab.Tolerance {
		return 0
	}
	return game.Seat(best + 1)
}
