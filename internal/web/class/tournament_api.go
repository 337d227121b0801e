package class

import (
	"cmp"
	"context"
	"net/http"
	"strconv"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

func (h handlers) mountTournaments() {
	h.AddExport(site.Export{Kind: "standings", Rows: h.exportStandings})
	h.Handle("GET /tournament", h.tournamentsPage)
	h.Handle("GET /class/{class}/screen", h.memberPage(screenPage))
	h.Handle("GET /class/{class}/certificates", h.memberPage(certificatesPage))

	h.API("GET /classes/{class}/standings", h.member(showStandings))
	h.API("GET /classes/{class}/standings/csv", h.member(saveStandings))
	h.API("GET /classes/{class}/rounds/{round}/matches", h.member(inTournament(showMatches)))
	h.API("POST /classes/{class}/withdraw", h.anyone(inTournament(changingMe((*room).withdraw))))
	h.API("POST /classes/{class}/return", h.anyone(inTournament(changingMe((*room).comeBack))))

	organiser := func(next classHandler) server.Handler { return h.teacher(inTournament(next)) }
	h.API("POST /classes/{class}/begin", organiser(h.begin))
	h.API("POST /classes/{class}/next", organiser(h.next))
	h.API("POST /classes/{class}/correct", organiser(correct))
	h.API("POST /classes/{class}/finish", organiser(changing((*room).finish)))
	h.API("POST /classes/{class}/pupils/{pupil}/withdraw", organiser(changingPupil((*room).withdraw)))
	h.API("POST /classes/{class}/pupils/{pupil}/return", organiser(changingPupil((*room).comeBack)))
}

func inTournament(next classHandler) classHandler {
	return func(w http.ResponseWriter, r *http.Request, c *room) error {
		if c.tournament == nil {
			return errNoTournament
		}
		return next(w, r, c)
	}
}

// member loads the standings for the teacher or a pupil.
func (h handlers) member(next classHandler) server.Handler {
	return h.anyone(func(w http.ResponseWriter, r *http.Request, c *room) error {
		if err := c.loadForMember(r.Context()); err != nil {
			return err
		}
		return next(w, r, c)
	})
}

func (c *room) loadForMember(ctx context.Context) error {
	if err := c.checkMember(ctx); err != nil {
		return err
	}
	return c.loadTotals(ctx)
}

func changingMe(do func(*room, context.Context, store.Pupil) error) classHandler {
	return changing(func(c *room, ctx context.Context) error {
		me, joined := c.me()
		if !joined || me.Knocking {
			return errNotInClass
		}
		return do(c, ctx, me)
	})
}

func (h handlers) begin(w http.ResponseWriter, r *http.Request, c *room) error {
	var asked rules
	if err := cmp.Or(server.ReadJSON(r, &asked), h.AllowCreation(r)); err != nil {
		return err
	}
	return changing(func(c *room, ctx context.Context) error { return c.begin(ctx, asked) })(w, r, c)
}

func (h handlers) next(w http.ResponseWriter, r *http.Request, c *room) error {
	var body struct{ Round int }
	if err := cmp.Or(server.ReadJSON(r, &body), h.AllowCreation(r)); err != nil {
		return err
	}
	return changing(func(c *room, ctx context.Context) error { return c.next(ctx, body.Round) })(w, r, c)
}

func correct(w http.ResponseWriter, r *http.Request, c *room) error {
	var asked correction
	if err := server.ReadJSON(r, &asked); err != nil {
		return err
	}
	return changing(func(c *room, ctx context.Context) error { return c.correct(ctx, asked) })(w, r, c)
}

func showStandings(w http.ResponseWriter, r *http.Request, c *room) error {
	return server.WriteJSON(w, http.StatusOK, c.totals(c.server.Lang(r)))
}

func saveStandings(w http.ResponseWriter, r *http.Request, c *room) error {
	lang := c.server.Lang(r)
	return sendCSV(w, lang, "standings.csv", standingsRows(wording{lang, c.tournament != nil}, c.totals(lang)))
}

func showMatches(w http.ResponseWriter, r *http.Request, c *room) error {
	number, err := strconv.Atoi(r.PathValue("round"))
	if err != nil || number < 1 || number > len(c.history) {
		return server.ErrNotFound
	}
	round := c.history[number-1]
	if err := round.loadTables(r.Context(), c.pupils); err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, c.describeMatches(round, c.server.Lang(r)))
}
