package site

import (
	"net/http"

	"github.com/igroteka/igroteka/internal/table"
)

// Inset is what a feature sets into one of the site's own pages, for one request. The zero Inset is nothing.
type Inset struct {
	// Part names a template in the feature's parts.html, and Data is its dot.
	Part string
	Data any
	// Title, if set, takes the place of a table's own.
	Title string
	// These are added to the [Page]'s. At a table the scripts are add-ons, and run before all others.
	Scripts, Styles, Messages []string
	// JSON is the field "inset" of a table's embedded("data").
	JSON any
}

// LeadWith puts an inset at the head of the first page. One feature may call it, as it is mounted.
func (s *Site) LeadWith(inset func(*http.Request) (Inset, error)) { s.lead = inset }

// CoachWith puts an inset above a table's board. One feature may call it, as it is mounted.
// Unlike an add-on, it costs the tables that get the zero Inset nothing.
func (s *Site) CoachWith(inset func(*http.Request, *table.Snapshot) (Inset, error)) { s.coach = inset }

func (s *Site) leadFor(r *http.Request) (Inset, error) {
	if s.lead == nil {
		return Inset{}, nil
	}
	return s.lead(r)
}

func (s *Site) coachFor(r *http.Request, t *table.Snapshot) (Inset, error) {
	if s.coach == nil {
		return Inset{}, nil
	}
	return s.coach(r, t)
}
