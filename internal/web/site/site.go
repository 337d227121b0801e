// Package site renders pages inside one layout, and serves their scripts and
// styles. It has the pages that every game needs, and a [Feature] adds others.
//
// docs/developers/browser.md tells how templates, scripts and messages fit together.
package site

import (
	"cmp"
	"errors"
	"html/template"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
)

// Page is what a handler wants shown inside the layout.
type Page struct {
	// Template defines "main". Like the scripts and the styles, it is a path under web.
	Template string
	// Data is the dot of that template.
	Data any
	// Title is in the reader's language already.
	Title           string
	Scripts, Styles []string
	// Preload names modules that the scripts are sure to import() as they start.
	Preload []string
	// Messages are the prefixes of the keys that the scripts ask t() for.
	Messages []string
	// JSON is what the scripts get from embedded("data").
	JSON any
	// Compact shrinks the masthead, for a page that needs the height.
	Compact bool
	// Live marks a page that goes out of date while its reader is away, so that Back fetches it anew.
	Live bool
	// Status is 200 unless set.
	Status int
	// Redirect, if set, is a path of this site to go to. The rest is then ignored.
	Redirect string
}

// Site is a server with pages.
type Site struct {
	*server.Server
	offline   *Offline
	bundle    *bundle
	menu      []Place
	addOns    addOns
	exports   []Export
	lead      func(*http.Request) (Inset, error)
	coach     func(*http.Request, *table.Snapshot) (Inset, error)
	templates sync.Map // of templateKey to *template.Template
	needed    sync.Map // of a key made by needs to template.HTML
	messages  sync.Map // of a messagesQuery to messageScript

	callToRound atomic.Pointer[func(event, table, guest string)]
}

// Has reports whether any feature has a file with that path under web.
func (s *Site) Has(file string) bool {
	_, ok := s.bundle.files[file]
	return ok
}

// Handle serves a pattern with the page that build returns. An error becomes
// an error page, which words a fault and hides anything else.
func (s *Site) Handle(pattern string, build func(*http.Request) (Page, error)) {
	s.Page(pattern, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		page, err := build(r)
		if err != nil {
			page = s.errorPage(r, err)
		}
		s.Render(w, r, page)
	}))
}

// HandleData serves a pattern outside the API, for a page's own script. An error becomes a problem.
func (s *Site) HandleData(pattern string, answer func(*http.Request) (any, error)) {
	s.Page(pattern, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		value, err := answer(r)
		if err == nil {
			err = server.WriteJSON(w, http.StatusOK, value)
		}
		if err != nil {
			s.WriteProblem(w, r, err)
		}
	}))
}

// Fail answers with the error page, for a handler that does not go through [Site.Handle].
func (s *Site) Fail(w http.ResponseWriter, r *http.Request, err error) {
	s.Render(w, r, s.errorPage(r, err))
}

// frame is the dot of the layout.
type frame struct {
	Page
	Needs     template.HTML
	Menu      []Place
	Guest     string
	Theme     string
	OtherLang i18n.Lang
}

// Render answers with a page.
func (s *Site) Render(w http.ResponseWriter, r *http.Request, page Page) {
	if page.Redirect != "" {
		http.Redirect(w, r, s.Base()+page.Redirect, http.StatusSeeOther)
		return
	}
	lang := s.Lang(r)
	html := borrowBuffer()
	defer buffers.Put(html)
	t, err := s.template(page.Template, lang)
	f := s.frame(r, page, lang)
	if err == nil {
		f.Needs, err = s.needs(t, page, lang)
	}
	if err == nil {
		err = t.ExecuteTemplate(html, "layout", f)
	}
	if err != nil {
		s.Log().ErrorContext(r.Context(), "cannot render a page", "template", page.Template, "cause", err)
		http.Error(w, lang.T("oops.server"), http.StatusInternalServerError)
		return
	}
	server.AdviseRetry(w, page.Status)
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "private, no-cache")
	if page.Live {
		w.Header().Set("Cache-Control", "no-store") // Back ignores no-cache
	}
	Send(w, r, cmp.Or(page.Status, http.StatusOK), html.Bytes())
}

func (s *Site) frame(r *http.Request, page Page, lang i18n.Lang) frame {
	f := frame{
		Page:      page,
		Menu:      s.menuFor(r),
		Theme:     s.Theme(r),
		OtherLang: i18n.Russian,
	}
	if lang.Is(i18n.Russian) {
		f.OtherLang = i18n.English
	}
	// The page that says the database is down must itself do without one.
	if guest, err := s.Guest(r); err == nil {
		f.Guest = guest.Name
	}
	return f
}

func (s *Site) errorPage(r *http.Request, err error) Page {
	lang, status := s.Lang(r), server.Status(err)
	switch {
	case fault.Code(err) == "":
		s.Log().ErrorContext(r.Context(), "cannot build a page", "route", r.Pattern, "cause", err)
		return oops(status, lang.T("oops.broken"), lang.T("oops.server"))
	case status == http.StatusTooManyRequests || errors.Is(err, ration.ErrBusy):
		return oops(status, lang.T("oops.wait"), lang.Refusal(err))
	case status >= http.StatusInternalServerError:
		return oops(status, lang.T("oops.broken"), lang.Refusal(err))
	case status == http.StatusNotFound:
		return oops(status, lang.T("oops.missing"), lang.Refusal(err))
	default:
		return oops(status, lang.T("oops.refused"), lang.Refusal(err))
	}
}

func (s *Site) notFound(r *http.Request) (Page, error) {
	lang := s.Lang(r)
	return oops(http.StatusNotFound, lang.T("oops.missing"), lang.T("oops.no-page")), nil
}

func oops(status int, title, cause string) Page {
	return Page{
		Template: "site/error.html", Status: status, Title: title, Styles: []string{"css/site.css"},
		Data: struct{ Title, Cause string }{title, cause},
	}
}
