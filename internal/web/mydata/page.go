package mydata

import (
	"net/http"

	"github.com/igroteka/igroteka/internal/web/site"
)

func (a account) page(r *http.Request) (site.Page, error) {
	return site.Page{
		Template: "mydata/me.html",
		Title:    a.Lang(r).T("nav.me"),
		Scripts:  []string{"mydata/me.js"},
		Messages: []string{"me."},
		JSON:     map[string]string{"address": a.URL(r, "/me")},
	}, nil
}
