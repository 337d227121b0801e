package picture

import (
	"strconv"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/roaches"
)

// In grey, furniture is hatched, the table is dark and a seat is a ring.
const (
	kitchenFill   = "#f6efd9"
	furnitureFill = "#c4e2b6"
	tableFill     = "#d9695c"

	hatchGlyph glyph = `<path d="M-5 0l5-5M-5 5l10-10M0 5l5-5" stroke-width=".15"/>`
	seatGlyph  glyph = `<circle r="3.6" stroke-width=".2" stroke-dasharray=".8 .7"/>`
)

// Flat draws a Roaches position.
func Flat(s *roaches.State) *Picture {
	flat := s.Setup().Flat
	p := newBoard(flat.Size())
	for c := range flat.Size().Cells() {
		p.floor(c, flat.Floor(c))
	}
	p.walls(flat.Drawing().Walls)
	for c := range flat.Size().Cells() {
		if s.Remedy(c) > 0 {
			p.stampOn(c, remedyGlyph)
		}
	}
	occupied := map[grid.Cell]bool{}
	for piece := range roaches.Roach {
		if tenant := s.Tenant(piece); !tenant.Gone {
			occupied[tenant.At] = true
			p.stampOn(tenant.At, tenantGlyphs[piece])
		}
	}
	for c, count := range s.Stacks() {
		x, y := centre(c)
		if occupied[c] {
			p.stamp(x-3, y+2.6, 0.5, roachGlyph)
		} else {
			p.stamp(x, y, 0.9, roachGlyph)
		}
		if count > 1 {
			p.addf(`<circle cx="%g" cy="%g" r="1.7" fill="%s"/>`, x+3, y+3, ink)
			p.text(x+3, y+3, 2.6, white, strconv.Itoa(count))
		}
	}
	return p
}

func (p *Picture) floor(c grid.Cell, floor roaches.Floor) {
	switch {
	case floor.Furniture:
		p.shade(c, furnitureFill)
		p.stampOn(c, hatchGlyph)
	case floor.Table:
		p.shade(c, tableFill)
	case floor.Kitchen:
		p.shade(c, kitchenFill)
	}
	if floor.Seat {
		p.stampOn(c, seatGlyph)
	}
	if floor.Kitchen {
		x, y := centre(c)
		p.addf(`<circle cx="%g" cy="%g" r=".45" fill="%s"/>`, x-3.6, y-3.6, ink)
	}
}

// FlatTokens draws the tenants, the remedy's markers and every roach, to cut
// out, in rows no wider than the given width.
func FlatTokens(width float64) *Picture {
	const remedies = 4
	return tokens(len(tenantGlyphs)+remedies+roaches.MaxRoaches, int(width/8.6), func(p *Picture, x, y float64, i int) {
		switch {
		case i < len(tenantGlyphs):
			p.stamp(x, y, 0.95, tenantGlyphs[i])
		case i < len(tenantGlyphs)+remedies:
			p.stamp(x, y, 0.95, remedyGlyph)
		default:
			p.stamp(x, y, 0.95, roachGlyph)
		}
	})
}
