package classroom

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

const (
	codeKind = "class"
	// codeLife outlasts a lesson, and the teacher's page renews it.
	codeLife = 3 * time.Hour
)

var errNotInClass = server.Refuse(http.StatusForbidden, fault.New("class.outsider", "you are not in this class"))

type handlers struct{ *server.Server }

// Mount adds the classroom's pages and routes to a server.
func Mount(s *server.Server) error {
	h := handlers{s}
	pages := site.New(s)
	pages.Handle("GET /class", h.listPage)
	pages.Handle("GET /class/{class}", h.inClassPage)

	s.API("POST /classes", h.create)
	s.API("GET /tables/{id}/class", h.classOfTable)
	s.API("GET /classes/{class}", h.anyone(show))
	s.API("POST /classes/{class}/join", h.anyone(h.join))
	s.API("POST /classes/{class}/leave", h.anyone(changing((*room).leave)))
	s.API("GET /classes/{class}/rounds/{round}", h.anyone(h.showRound))

	s.API("DELETE /classes/{class}", h.teacher(changing((*room).close)))
	s.API("POST /classes/{class}/code", h.teacher(h.issueCode))
	s.API("GET /classes/{class}/rounds", h.teacher(listRounds))
	s.API("POST /classes/{class}/rounds", h.teacher(h.start))
	s.API("GET /classes/{class}/rounds/{round}/csv", h.teacher(saveRanking))
	s.API("POST /classes/{class}/seat", h.teacher(changing((*room).seat)))
	s.API("POST /classes/{class}/pause", h.teacher(changing((*room).pause)))
	s.API("POST /classes/{class}/resume", h.teacher(changing((*room).resume)))
	s.API("POST /classes/{class}/end", h.teacher(changing((*room).end)))
	s.API("POST /classes/{class}/pupils/{pupil}/rename", h.teacher(rename))
	s.API("POST /classes/{class}/pupils/{pupil}/remove", h.teacher(changingPupil((*room).remove)))
	s.API("POST /classes/{class}/pupils/{pupil}/admit", h.teacher(changingPupil((*room).admit)))
	s.API("POST /classes/{class}/pupils/{pupil}/skip", h.teacher(changingPupil((*room).skip)))
	return nil
}

// classHandler answers a request about the class in its path.
type classHandler func(http.ResponseWriter, *http.Request, *room) error

func (h handlers) anyone(next classHandler) server.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		c, err := find(h.Server, r, r.PathValue("class"))
		if err != nil {
			return err
		}
		return next(w, r, c)
	}
}

func (h handlers) teacher(next classHandler) server.Handler {
	return h.anyone(func(w http.ResponseWriter, r *http.Request, c *room) error {
		if !c.teaches() {
			return errNotTeacher
		}
		return next(w, r, c)
	})
}

func changing(do func(*room, context.Context) error) classHandler {
	return func(w http.ResponseWriter, r *http.Request, c *room) error {
		err := c.change(r.Context(), func(ctx context.Context) error { return do(c, ctx) })
		if err == nil {
			w.WriteHeader(http.StatusNoContent)
		}
		return err
	}
}

func changingPupil(do func(*room, context.Context, store.Pupil) error) classHandler {
	return func(w http.ResponseWriter, r *http.Request, c *room) error {
		return changing(func(c *room, ctx context.Context) error {
			i := slices.IndexFunc(c.pupils, func(p store.Pupil) bool { return p.ID == r.PathValue("pupil") })
			if i < 0 {
				return errNoPupil
			}
			return do(c, ctx, c.pupils[i])
		})(w, r, c)
	}
}

func (h handlers) create(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Title string }
	guest, err := h.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	title := strings.Join(strings.Fields(body.Title), " ")
	if title == "" || utf8.RuneCountInString(title) > MaxTitle || strings.ContainsFunc(title, unicode.IsControl) {
		return fault.New("class.title", "a class needs a name of 1 to %d ordinary characters", MaxTitle)
	}
	mine, err := h.Store().ClassesOf(r.Context(), guest.ID)
	if err = cmp.Or(err, h.AllowCreation(r)); err != nil {
		return err
	}
	if taught := slices.DeleteFunc(mine, func(e store.ClassEntry) bool { return e.Name != "" }); len(taught) >= MaxClasses {
		return conflict(fault.New("class.too-many", "you have %d classes already; delete one first", MaxClasses))
	}
	class := store.Class{ID: store.NewSecret(), Teacher: guest.ID, Title: title}
	if err := h.Store().CreateClass(r.Context(), class); err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusCreated, map[string]string{"id": class.ID})
}

func show(w http.ResponseWriter, r *http.Request, c *room) error {
	described, err := c.describe(r.Context(), server.Lang(r))
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, described)
}

// classOfTable is for the class alone, since its id lets anybody join.
func (h handlers) classOfTable(w http.ResponseWriter, r *http.Request) error {
	t, actor, err := h.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	id, ok := classOfGroup(t.Group)
	if !ok {
		return errNoClass
	}
	c, err := find(h.Server, r, id)
	switch {
	case err != nil:
		return err
	case !c.teaches() && !t.Knows(actor):
		return errNotInClass
	default:
		return show(w, r, c)
	}
}

// join makes a guest of a newcomer. Anybody else keeps the name that they have outside the class.
func (h handlers) join(w http.ResponseWriter, r *http.Request, c *room) error {
	var body struct{ Name string }
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	name, err := table.CleanName(body.Name)
	if err == nil && c.guest == "" {
		var guest store.Guest
		guest, err = h.SignIn(w, r, name)
		c.guest = guest.ID
	}
	if err == nil {
		err = c.join(r.Context(), name)
	}
	if err != nil {
		return err
	}
	return show(w, r, c)
}

func (h handlers) issueCode(w http.ResponseWriter, r *http.Request, c *room) error {
	code, err := h.Store().IssueCode(r.Context(), codeKind, c.ID, codeLife)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, code)
}

func (h handlers) start(w http.ResponseWriter, r *http.Request, c *room) error {
	var asked choice
	if err := cmp.Or(server.ReadJSON(r, &asked), h.AllowCreation(r)); err != nil {
		return err
	}
	return changing(func(c *room, ctx context.Context) error { return c.start(ctx, asked) })(w, r, c)
}

func rename(w http.ResponseWriter, r *http.Request, c *room) error {
	var body struct{ Name string }
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	return changingPupil(func(c *room, ctx context.Context, p store.Pupil) error { return c.rename(ctx, p, body.Name) })(w, r, c)
}

func listRounds(w http.ResponseWriter, r *http.Request, c *room) error {
	rounds, err := c.rounds(r.Context(), MaxRounds)
	if err != nil {
		return err
	}
	listed := make([]*roundJSON, len(rounds))
	for i, round := range rounds {
		listed[i] = round.json()
	}
	return server.WriteJSON(w, http.StatusOK, listed)
}

// endedRound returns the round in a request's path, with its ranking.
func endedRound(r *http.Request, c *room) (*roundJSON, error) {
	rounds, err := c.rounds(r.Context(), MaxRounds)
	if err != nil {
		return nil, err
	}
	i := slices.IndexFunc(rounds, func(round *round) bool { return strconv.Itoa(round.Number) == r.PathValue("round") })
	switch {
	case i < 0:
		return nil, server.ErrNotFound
	case rounds[i].Ended == 0:
		return nil, errPlaying
	}
	described := rounds[i].json()
	if err = rounds[i].loadTables(r.Context()); err == nil {
		described.Ranking, err = rounds[i].ranking(r.Context(), c.guest)
	}
	return described, err
}

func (h handlers) showRound(w http.ResponseWriter, r *http.Request, c *room) (err error) {
	if c.pupils, err = h.Store().Pupils(r.Context(), c.ID); err != nil {
		return err
	}
	if me, joined := c.me(); !c.teaches() && (!joined || me.Knocking) {
		return errNotInClass
	}
	round, err := endedRound(r, c)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, round)
}

func saveRanking(w http.ResponseWriter, r *http.Request, c *room) error {
	round, err := endedRound(r, c)
	if err != nil {
		return err
	}
	day := time.UnixMilli(round.Started).Format(time.DateOnly)
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf(`attachment; filename="round-%d-%s.csv"`, round.Number, day))
	return writeCSV(w, server.Lang(r), round.Ranking)
}
