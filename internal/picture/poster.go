package picture

import (
	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/narrate"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/roaches"
)

var boards = map[string]func(game.Record, game.View) (*Picture, error){
	"labyrinth": labyrinthBoard,
	"duel":      duelBoards,
	"roaches":   roachesBoard,
}

// Poster draws a game with its secrets, its players and its result. The view is the record's own.
func Poster(lang i18n.Lang, record game.Record, view game.View) (*Picture, error) {
	const (
		width, side = 120.0, 6.0
		heading     = 22.0
		row         = 6.0
	)
	draw, ok := boards[record.Game]
	if !ok {
		return nil, fault.New("picture.none", "there is no picture of %s", record.Game)
	}
	board, err := draw(record, view)
	if err != nil {
		return nil, err
	}
	scale := board.ScaleToFit(width-2*side, width)
	legend := heading + board.Height*scale + 2
	p := newPicture(width, legend+row*float64((record.Seats()+1)/2)+7)
	p.rect(0, 0, p.Width, p.Height, "#fbf7ec")
	p.caption(width/2, 10, 7, width-2*side, lang.T("game."+record.Game))
	p.caption(width/2, 18, 3.6, width-2*side, narrate.Result(lang, view))
	p.place((width-board.Width*scale)/2, heading, scale, board)
	for i, name := range record.Players {
		x, y := side+8+float64(i%2)*(width/2-side), legend+row*float64(i/2)
		p.pawn(x, y, 2.2, i)
		p.label(x+3.5, y, 3.4, width/2-side-13, name)
	}
	p.text(width/2, p.Height-4, 2.6, "#666", lang.T("product.name"))
	return p, nil
}

func labyrinthBoard(record game.Record, _ game.View) (*Picture, error) {
	truth, err := sketch.Trails(record)
	if err != nil {
		return nil, err
	}
	return Trails(truth), nil
}

func duelBoards(record game.Record, view game.View) (*Picture, error) {
	setup, err := duel.ReadSetup(record.Header)
	if err != nil {
		return nil, err
	}
	known, err := duel.ReadView(view)
	if err != nil {
		return nil, err
	}
	both := new(Picture)
	for i, maze := range setup.Mazes {
		board := duelMaze(maze.Drawing(), known.Charts[i], i)
		both.place(both.Width, 0, 1, board)
		both.Width, both.Height = both.Width+board.Width, board.Height
	}
	return both, nil
}

func roachesBoard(_ game.Record, view game.View) (*Picture, error) {
	v, err := roaches.ReadView(view)
	if err != nil {
		return nil, err
	}
	return Flat(&v.State), nil
}
