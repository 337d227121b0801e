package site

import (
	"net/http"

	"github.com/igroteka/igroteka/internal/catalog"
)

// HandleChoice serves a path with the choice among its pages path/GAME, for
// whoever cuts an address short. The label is the key of a message.
func (s *Site) HandleChoice(path, label string, games catalog.List) {
	choice := func(r *http.Request) (Page, error) {
		title := s.Lang(r).T(label)
		return Page{
			Template: "site/choice.html",
			Title:    title,
			Styles:   []string{"css/site.css"},
			Data: struct {
				Title, Path string
				Games       catalog.List
			}{title, path + "/", games},
		}, nil
	}
	s.Handle("GET "+path, choice)
	s.Handle("GET "+path+"/{$}", choice)
}
