package guide

import (
	"net/http"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/site"
)

// Mount adds the lessons' pages to a server.
func Mount(s *server.Server) error {
	site.New(s).Handle("GET /guide/{game}", func(r *http.Request) (site.Page, error) { return page(s.Games(), r) })
	s.Page("POST /guide/{game}", http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := advance(s.Games(), w, r); err != nil {
			s.WriteProblem(w, r, err)
		}
	}))
	return nil
}

func lessonFor(games catalog.List, r *http.Request) (lesson, error) {
	name := r.PathValue("game")
	if g, err := games.Find(name); err == nil {
		if l, err := openLesson(g, server.Lang(r)); err == nil {
			return l, nil
		}
	}
	return lesson{}, server.Refuse(http.StatusNotFound, fault.New("guide.missing", "there is no guided game of %q here", fault.Clip(name)))
}

func page(games catalog.List, r *http.Request) (site.Page, error) {
	l, err := lessonFor(games, r)
	if err != nil {
		return site.Page{}, err
	}
	first, err := l.after(r.Context(), progress{})
	return site.Page{
		Template: "guide",
		Data:     l.game,
		Title:    l.lang.T("guide.title", "Game", l.lang.T("game."+l.game.Name)),
		Compact:  true,
		Styles:   append(site.BoardStyles(l.game.Name), "guide/guide.css"),
		Scripts:  []string{"guide/guide.js", "pages/start.js"},
		Messages: site.BoardMessages,
		JSON:     first,
	}, err
}

// advance answers the learner's progress with the next step. It serves the
// page's own script, and is no part of the API.
func advance(games catalog.List, w http.ResponseWriter, r *http.Request) error {
	l, err := lessonFor(games, r)
	if err != nil {
		return err
	}
	var p progress
	if err := server.ReadJSON(r, &p); err != nil {
		return err
	}
	next, err := l.after(r.Context(), p)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, next)
}
