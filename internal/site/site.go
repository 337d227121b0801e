// Package site renders the pages that a browser is shown, and lends its layout
// to the features that have pages of their own:
//
//	site.New(s).Handle("GET /print", func(r *http.Request) (site.Page, error) {
//		return site.Page{Template: "print", Title: server.Lang(r).T("nav.print")}, nil
//	})
//
// docs/browser.md tells how templates, scripts and messages fit together.
package site

import (
	"bytes"
	"cmp"
	"net/http"
	"slices"
	"sync"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/web"
)

// What every page loads before its own.
var (
	commonStyles   = []string{"css/tokens.css", "css/base.css", "css/controls.css", "css/layout.css", "css/art.css"}
	commonScripts  = []string{"lib/chrome.js"}
	commonMessages = []string{"ui."}
)

// themeCookie is set by lib/chrome.js.
const themeCookie = "theme"

// Page is what a handler wants shown inside the layout.
type Page struct {
	// Template names web's templates/NAME.html, which defines "main".
	Template string
	// Data is the dot of that template.
	Data any
	// Title is in the reader's language already.
	Title string
	// Scripts and Styles are paths under web's static/.
	Scripts, Styles []string
	// Preload names modules that the scripts are sure to import() as they start.
	Preload []string
	// Messages are the prefixes of the keys that the scripts ask t() for.
	Messages []string
	// JSON is what the scripts get from embedded("data").
	JSON any
	// Compact shrinks the masthead, for a page that needs the height.
	Compact bool
	// Status is 200 unless set.
	Status int
	// Redirect, if set, is a path of this site to go to. The rest is then ignored.
	Redirect string
}

// Site puts pages on a server.
type Site struct {
	server    *server.Server
	templates sync.Map // of templateKey to *template.Template
}

// New returns a site on that server. Each feature may make its own.
func New(s *server.Server) *Site { return &Site{server: s} }

// Mount adds the assets and the site's own pages to a server.
func Mount(s *server.Server) error {
	site := New(s)
	s.Page(web.Route, http.HandlerFunc(web.ServeAsset))
	s.Page("GET /t/{id}/record", http.HandlerFunc(site.download))
	site.Handle("GET /{$}", site.home)
	site.Handle("GET /join", site.join)
	site.Handle("GET /new/{game}", site.newTable)
	site.Handle("GET /rules/{game}", site.rules)
	site.Handle("GET /t/{id}", site.table)
	site.Handle("GET /me", site.me)
	site.Handle("GET /open", open)
	site.Handle("GET /", notFound)
	return nil
}

// Handle serves a pattern with the page that build returns. An error becomes
// an error page, which words a fault and hides anything else.
func (s *Site) Handle(pattern string, build func(*http.Request) (Page, error)) {
	s.server.Page(pattern, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		page, err := build(r)
		if err != nil {
			page = s.errorPage(r, err)
		}
		s.Render(w, r, page)
	}))
}

// Fail answers with the error page, for a handler that does not go through [Site.Handle].
func (s *Site) Fail(w http.ResponseWriter, r *http.Request, err error) {
	s.Render(w, r, s.errorPage(r, err))
}

// frame is the dot of the layout.
type frame struct {
	Page
	Messages  map[string]any
	Menu      []place
	Guest     string
	Theme     string
	OtherLang i18n.Lang
}

// Render answers with a page.
func (s *Site) Render(w http.ResponseWriter, r *http.Request, page Page) {
	if page.Redirect != "" {
		http.Redirect(w, r, s.server.Base()+page.Redirect, http.StatusSeeOther)
		return
	}
	lang := server.Lang(r)
	var html bytes.Buffer
	t, err := s.template(page.Template, lang)
	if err == nil {
		err = t.ExecuteTemplate(&html, "layout", s.frame(r, page, lang))
	}
	if err != nil {
		s.server.Log().ErrorContext(r.Context(), "cannot render a page", "template", page.Template, "cause", err)
		http.Error(w, lang.T("oops.server"), http.StatusInternalServerError)
		return
	}
	w.Header().Set("Content-Type", "text/html; charset=utf-8")
	w.Header().Set("Cache-Control", "private, no-cache")
	web.Send(w, r, cmp.Or(page.Status, http.StatusOK), html.Bytes())
}

func (s *Site) frame(r *http.Request, page Page, lang i18n.Lang) frame {
	page.Styles = slices.Concat(commonStyles, page.Styles)
	page.Scripts = slices.Concat(commonScripts, page.Scripts)
	page.Preload = web.WithImports(slices.Concat(page.Scripts, page.Preload)...)
	f := frame{
		Page:      page,
		Messages:  lang.Export(slices.Concat(commonMessages, page.Messages)...),
		Menu:      s.menu(),
		OtherLang: i18n.Russian,
	}
	if lang == i18n.Russian {
		f.OtherLang = i18n.English
	}
	// The page that says the database is down must itself do without one.
	if guest, err := s.server.Guest(r); err == nil {
		f.Guest = guest.Name
	}
	if theme, err := r.Cookie(themeCookie); err == nil && (theme.Value == "light" || theme.Value == "dark") {
		f.Theme = theme.Value
	}
	return f
}

func (s *Site) errorPage(r *http.Request, err error) Page {
	lang, status := server.Lang(r), server.Status(err)
	switch {
	case fault.Code(err) == "":
		s.server.Log().ErrorContext(r.Context(), "cannot build a page", "route", r.Pattern, "cause", err)
		return oops(status, lang.T("oops.broken"), lang.T("oops.server"))
	case status >= http.StatusInternalServerError:
		return oops(status, lang.T("oops.broken"), sentence(lang.Error(err)))
	case status == http.StatusNotFound:
		return oops(status, lang.T("oops.missing"), sentence(lang.Error(err)))
	default:
		return oops(status, lang.T("oops.refused"), sentence(lang.Error(err)))
	}
}

func notFound(r *http.Request) (Page, error) {
	lang := server.Lang(r)
	return oops(http.StatusNotFound, lang.T("oops.missing"), lang.T("oops.no-page")), nil
}

func oops(status int, title, cause string) Page {
	return Page{
		Template: "error", Status: status, Title: title, Styles: []string{"css/site.css"},
		Data: struct{ Title, Cause string }{title, cause},
	}
}
