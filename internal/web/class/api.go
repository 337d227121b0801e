package class

import (
	"cmp"
	"context"
	"embed"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

const (
	codeKind = "class"
	// codeLife outlasts a lesson, and the teacher's page renews it.
	codeLife = 3 * time.Hour
)

var errNotInClass = server.Refuse(http.StatusForbidden, fault.New("class.outsider", "you are not on the list of players"))

// Store is what classes need of the storage.
type Store interface {
	store.Classes
	store.Pupils
	store.Codes
}

type handlers struct {
	*site.Site
	db Store
}

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the classroom and the tournaments.
func Feature(db Store) site.Feature {
	return site.Feature{
		Folder: "class", Files: files,
		Menu:  []site.Place{{Name: "class", Path: "/class", Icon: "class"}, {Name: "tournament", Path: "/tournament", Icon: "award"}},
		Mount: func(s *site.Site) { handlers{s, db}.mount() },
	}
}

func (h handlers) mount() {
	h.Handle("GET /class", h.listPage)
	h.Handle("GET /class/{class}", h.inClassPage)
	h.mountTournaments()

	h.API("POST /classes", h.create)
	h.API("GET /tables/{id}/class", h.classOfTable)
	h.API("GET /classes/{class}", h.anyone(show))
	h.API("POST /classes/{class}/join", h.anyone(h.join))
	h.API("POST /classes/{class}/leave", h.anyone(changing((*room).leave)))
	h.API("GET /classes/{class}/rounds/{round}", h.anyone(showRound))

	h.API("DELETE /classes/{class}", h.teacher(changing((*room).close)))
	h.API("POST /classes/{class}/code", h.teacher(h.issueCode))
	h.API("GET /classes/{class}/rounds", h.teacher(listRounds))
	h.API("POST /classes/{class}/rounds", h.teacher(h.start))
	h.API("GET /classes/{class}/rounds/{round}/csv", h.teacher(saveRanking))
	h.API("POST /classes/{class}/seat", h.teacher(changing((*room).seat)))
	h.API("POST /classes/{class}/pause", h.teacher(changing((*room).pause)))
	h.API("POST /classes/{class}/resume", h.teacher(changing((*room).resume)))
	h.API("POST /classes/{class}/end", h.teacher(changing((*room).end)))
	h.API("POST /classes/{class}/pupils/{pupil}/rename", h.teacher(rename))
	h.API("POST /classes/{class}/pupils/{pupil}/remove", h.teacher(changingPupil((*room).remove)))
	h.API("POST /classes/{class}/pupils/{pupil}/admit", h.teacher(changingPupil((*room).admit)))
	h.API("POST /classes/{class}/pupils/{pupil}/enrol", h.teacher(changingPupil((*room).enrol)))
	h.API("POST /classes/{class}/pupils/{pupil}/skip", h.teacher(skip))
	h.API("POST /classes/{class}/pupils/{pupil}/bot", h.teacher(changingPupil((*room).seatBot)))
}

// classHandler answers a request about the class in its path.
type classHandler func(http.ResponseWriter, *http.Request, *room) error

func (h handlers) anyone(next classHandler) server.Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		c, err := h.find(r, r.PathValue("class"))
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
		return server.WriteDone(w, c.change(r.Context(), func(ctx context.Context) error { return do(c, ctx) }))
	}
}

func changingPupil(do func(*room, context.Context, store.Pupil) error) classHandler {
	return func(w http.ResponseWriter, r *http.Request, c *room) error {
		return changing(func(c *room, ctx context.Context) error {
			p, listed := c.pupil(r.PathValue("pupil"))
			if !listed {
				return errNoPupil
			}
			return do(c, ctx, p)
		})(w, r, c)
	}
}

func (h handlers) create(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Title      string
		Tournament bool
	}
	guest, err := h.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	title := strings.Join(strings.Fields(body.Title), " ")
	if names.Blank(title) || utf8.RuneCountInString(title) > MaxTitle || strings.ContainsFunc(title, unicode.IsControl) {
		return fault.New("class.title", "the name must have 1 to %d ordinary characters", MaxTitle)
	}
	mine, err := h.db.ClassesOf(r.Context(), guest.ID)
	if err = cmp.Or(err, h.AllowCreation(r)); err != nil {
		return err
	}
	if taught := slices.DeleteFunc(mine, func(e store.ClassEntry) bool { return e.Name != "" }); len(taught) >= MaxClasses {
		return conflict(fault.New("class.too-many", "you have %d classes and tournaments already; delete one first", MaxClasses))
	}
	class := store.Class{ID: store.NewSecret(), Teacher: guest.ID, Title: title}
	if body.Tournament {
		class.Tournament = fmt.Sprintf(`{"format":%d}`, tournamentFormat)
	}
	if err := h.db.CreateClass(r.Context(), class); err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusCreated, map[string]string{"id": class.ID})
}

func show(w http.ResponseWriter, r *http.Request, c *room) error {
	described, err := c.describe(r.Context(), c.server.Lang(r))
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
	c, err := h.find(r, id)
	if err == nil && !t.Knows(actor) {
		err = c.checkMember(r.Context())
	}
	if err != nil {
		return err
	}
	return show(w, r, c)
}

// join makes a guest of a newcomer. Anybody else keeps the name that they have outside the class.
func (h handlers) join(w http.ResponseWriter, r *http.Request, c *room) error {
	var body struct{ Name string }
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	name, err := names.Clean(body.Name)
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
	code, err := h.db.IssueCode(r.Context(), codeKind, c.ID, codeLife)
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

func skip(w http.ResponseWriter, r *http.Request, c *room) error {
	body := struct{ Seq int }{table.AnySeq}
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	return changingPupil(func(c *room, ctx context.Context, p store.Pupil) error { return c.skip(ctx, p, body.Seq) })(w, r, c)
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

// endedRound returns the round in a request's path, with its ranking, to those who are in the class.
func endedRound(r *http.Request, c *room) (*roundJSON, error) {
	if err := c.checkMember(r.Context()); err != nil {
		return nil, err
	}
	me, _ := c.me()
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
	if err = rounds[i].loadTables(r.Context(), c.pupils); err == nil {
		described.Ranking, err = rounds[i].ranking(r.Context(), me.ID)
	}
	return described, err
}

func showRound(w http.ResponseWriter, r *http.Request, c *room) error {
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
	lang, day := c.server.Lang(r), time.UnixMilli(round.Started).Format(time.DateOnly)
	return sendCSV(w, lang, fmt.Sprintf("round-%d-%s.csv", round.Number, day), rankingRows(lang, round.Ranking))
}
