package guide

import (
	"context"
	"embed"
	"net/http"
	"slices"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

//go:embed *.html *.js *.css
var files embed.FS

// Feature is the guided first games.
func Feature() site.Feature {
	return site.Feature{
		Folder: "guide", Files: files,
		Mount: func(s *site.Site) {
			taught := slices.DeleteFunc(slices.Clone(s.Games()), func(g catalog.Game) bool { return g.Lesson == "" })
			s.HandleChoice("/guide", "site.guide", taught)
			s.Handle("GET /guide/{game}", pages{s}.page)
			s.HandleData("POST /guide/{game}", pages{s}.advance)
		},
	}
}

type pages struct{ *site.Site }

func (p pages) lessonFor(r *http.Request) (lesson, error) {
	name := r.PathValue("game")
	if g, err := p.Games().Find(name); err == nil {
		if l, err := openLesson(g, p.Lang(r)); err == nil {
			return l, nil
		}
	}
	return lesson{}, server.Refuse(http.StatusNotFound, fault.New("guide.missing", "there is no guided game of %q here", fault.Clip(name)))
}

// page resumes at the progress in its address, and starts over if the lesson cannot follow that.
func (p pages) page(r *http.Request) (site.Page, error) {
	l, err := p.lessonFor(r)
	if err != nil {
		return site.Page{}, err
	}
	query := r.URL.Query()
	done := progress{Maze: query.Get("maze"), Moves: query["move"]}
	now, err := p.stepAfter(r, l, done)
	if server.Status(err) == http.StatusUnprocessableEntity && (query.Has("maze") || query.Has("move")) {
		return site.Page{Redirect: "/guide/" + l.game.Name}, nil
	}
	if err != nil {
		return site.Page{}, err
	}
	now.Frames = now.Frames[len(now.Frames)-1:] // the rival's moves were seen already
	return site.Page{
		Template: "guide/guide.html",
		Data: struct {
			catalog.Game
			Rival bot.Level
		}{l.game, rivalLevel},
		Title:    l.lang.T("guide.title", "Game", l.lang.T("game."+l.game.Name)),
		Compact:  true,
		Styles:   append(p.BoardStyles(l.game), "guide/guide.css"),
		Scripts:  []string{"guide/guide.js", "site/start.js"},
		Messages: slices.Concat(site.BoardMessages, []string{"table.sound."}),
		JSON:     now,
	}, nil
}

// advance answers the learner's progress with the next step.
func (p pages) advance(r *http.Request) (any, error) {
	l, err := p.lessonFor(r)
	if err != nil {
		return nil, err
	}
	var done progress
	if err := server.ReadJSON(r, &done); err != nil {
		return nil, err
	}
	return p.stepAfter(r, l, done)
}

// stepAfter plays the lesson again, the rival's thinking included, and so takes its turn among the heavy work.
func (p pages) stepAfter(r *http.Request, l lesson, done progress) (step, error) {
	return ration.Get(r.Context(), p.Queue(), ration.Brief, func(ctx context.Context) (step, error) { return l.after(ctx, done) })
}
