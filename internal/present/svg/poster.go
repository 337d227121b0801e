package svg

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

// Painter draws a game's board as it stands, secrets and all. The view is the record's own.
type Painter func(game.Record, game.View) (*Picture, error)

// Poster draws a game's board with its players and its result. A nil painter refuses.
func (paint Painter) Poster(lang i18n.Lang, narrator narrate.Narrator, record game.Record, view game.View) (*Picture, error) {
	const (
		width, side = 120.0, 6.0
		heading     = 22.0
		row         = 6.0
	)
	if paint == nil {
		return nil, fault.New("picture.none", "there is no picture of %s", record.Game)
	}
	board, err := paint(record, view)
	if err != nil {
		return nil, err
	}
	scale := board.ScaleToFit(width-2*side, width)
	legend := heading + board.Height*scale + 2
	p := New(width, legend+row*float64((record.Seats()+1)/2)+7)
	p.rect(0, 0, p.Width, p.Height, "#fbf7ec")
	p.caption(width/2, 10, 7, width-2*side, lang.T("game."+record.Game))
	p.caption(width/2, 18, 3.6, width-2*side, narrator.Result(lang, view))
	p.Place((width-board.Width*scale)/2, heading, scale, board)
	for i, name := range record.Players {
		x, y := side+8+float64(i%2)*(width/2-side), legend+row*float64(i/2)
		p.Pawn(x, y, 2.2, i)
		p.label(x+3.5, y, 3.4, width/2-side-13, name)
	}
	p.Text(width/2, p.Height-4, 2.6, "#666", lang.T("product.name"))
	return p, nil
}
