package roachkit

import (
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/present/svg"
	"github.com/igroteka/igroteka/roaches"
)

// In grey, furniture is hatched, the table is dark and a seat is a ring.
const (
	kitchenFill   = "#f6efd9"
	furnitureFill = "#c4e2b6"
	tableFill     = "#d9695c"

	hatchGlyph svg.Glyph = `<path d="M-5 0l5-5M-5 5l10-10M0 5l5-5" stroke-width=".15"/>`
	seatGlyph  svg.Glyph = `<circle r="3.6" stroke-width=".2" stroke-dasharray=".8 .7"/>`
)

// DrawFlat draws a Roaches position.
func DrawFlat(s *roaches.State) *svg.Picture {
	flat := s.Setup().Flat
	p := svg.Board(flat.Size())
	for c := range flat.Size().Cells() {
		drawFloor(p, c, flat.Floor(c))
	}
	p.Walls(flat.Drawing().Walls)
	for c := range flat.Size().Cells() {
		if s.Remedy(c) > 0 {
			p.StampOn(c, remedyGlyph)
		}
	}
	occupied := map[grid.Cell]bool{}
	for piece := range roaches.Roach {
		if tenant := s.Tenant(piece); !tenant.Gone {
			occupied[tenant.At] = true
			p.StampOn(tenant.At, tenantGlyphs[piece])
		}
	}
	for c, count := range s.Stacks() {
		x, y := svg.Centre(c)
		if occupied[c] {
			p.Stamp(x-3, y+2.6, 0.5, roachGlyph)
		} else {
			p.Stamp(x, y, 0.9, roachGlyph)
		}
		if count > 1 {
			p.Addf(`<circle cx="%g" cy="%g" r="1.7" fill="%s"/>`, x+3, y+3, svg.Ink)
			p.Text(x+3, y+3, 2.6, svg.White, strconv.Itoa(count))
		}
	}
	return p
}

func drawFloor(p *svg.Picture, c grid.Cell, floor roaches.Floor) {
	switch {
	case floor.Furniture:
		p.Shade(c, furnitureFill)
		p.StampOn(c, hatchGlyph)
	case floor.Table:
		p.Shade(c, tableFill)
	case floor.Kitchen:
		p.Shade(c, kitchenFill)
	}
	if floor.Seat {
		p.StampOn(c, seatGlyph)
	}
	if floor.Kitchen {
		x, y := svg.Centre(c)
		p.Addf(`<circle cx="%g" cy="%g" r=".45" fill="%s"/>`, x-3.6, y-3.6, svg.Ink)
	}
}

// DrawTokens draws the tenants, the remedy's markers and every roach, to cut
// out, in rows no wider than the given width.
func DrawTokens(width float64) *svg.Picture {
	const remedies = 4
	return svg.Tokens(len(tenantGlyphs)+remedies+roaches.MaxRoaches, int(width/8.6), func(p *svg.Picture, x, y float64, i int) {
		switch {
		case i < len(tenantGlyphs):
			p.Stamp(x, y, 0.95, tenantGlyphs[i])
		case i < len(tenantGlyphs)+remedies:
			p.Stamp(x, y, 0.95, remedyGlyph)
		default:
			p.Stamp(x, y, 0.95, roachGlyph)
		}
	})
}

func paint(_ game.Record, view game.View) (*svg.Picture, error) {
	v, err := roaches.ReadView(view)
	if err != nil {
		return nil, err
	}
	return DrawFlat(&v.State), nil
}
