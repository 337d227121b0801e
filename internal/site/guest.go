package site

import (
	"net/http"

	"github.com/igroteka/igroteka/internal/server"
)

func (s *Site) me(r *http.Request) (Page, error) {
	return Page{
		Template: "me",
		Title:    server.Lang(r).T("nav.me"),
		Scripts:  []string{"pages/me.js"},
		Messages: []string{"me."},
		JSON:     map[string]string{"address": s.server.URL(r, "/me")},
	}, nil
}

func open(r *http.Request) (Page, error) {
	return Page{
		Template: "open",
		Title:    server.Lang(r).T("nav.open"),
		Styles:   []string{"css/site.css"},
		Scripts:  []string{"pages/open.js"},
		Messages: []string{"open."},
	}, nil
}
