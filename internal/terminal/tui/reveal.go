package tui

import (
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/terminal/cells"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/labyrinth"
)

// revealBoard shows Labyrinth's maze after the end, with everybody's trail.
type revealBoard struct {
	*table
	record game.Record
	truth  *trail.Truth
	// only is the seat whose trail alone is shown, or 0.
	only game.Seat
	// rewound counts the steps of that trail that are taken back.
	rewound int
}

func (b *revealBoard) follow() (err error) {
	b.truth, err = trail.Trails(b.record)
	return err
}

func (b *revealBoard) press(k key) bool {
	switch {
	case k.turn() != 0:
		b.only, b.rewound = game.Seat(around(int(b.only), k.turn(), len(b.truth.Trails)+1)), 0
	case k.is("left", "right") && b.only != 0:
		step := 1
		if k.is("right") {
			step = -1
		}
		b.rewound = around(b.rewound, step, len(b.truth.Trails[b.only-1]))
	default:
		return false
	}
	return true
}

// trail returns a seat's steps, less those that are taken back.
func (b *revealBoard) trail(seat game.Seat) []trail.Step {
	steps := b.truth.Trails[seat-1]
	if seat == b.only {
		return steps[:len(steps)-b.rewound]
	}
	return steps
}

// maze returns the maze as the game left it, with the trails of some seats.
func (b *revealBoard) maze(seats ...game.Seat) *cells.Sheet {
	paper := cells.Maze(b.truth.State.Drawing())
	ends := make([]grid.Cell, len(seats))
	for i, seat := range seats {
		for j, step := range b.trail(seat) {
			if j == 0 || step.Jump != labyrinth.Silence {
				ends[i] = step.Cell
			}
			paper.Tread(seat, ends[i], step.Cell)
			ends[i] = step.Cell
		}
	}
	for i, seat := range seats {
		paper.Stand(seat, ends[i])
	}
	return paper
}

func (b *revealBoard) draw(width, height int) boardPage {
	seats := make([]game.Seat, len(b.truth.Trails))
	for i := range seats {
		seats[i] = game.Seat(i + 1)
	}
	p := boardPage{caption: phrases.Brief(b.lang, b.truth.Setup.Brief()), keys: b.lang.T("tui.keys.reveal")}
	switch size := b.truth.Setup.Maze.Size(); {
	case b.only != 0:
		p.body, p.keys = b.together(seats, b.maze(b.only), width, height), p.keys+" | "+b.lang.T("tui.keys.reveal.steps")
	case len(seats) > 1 && len(seats)*(4*size.Cols+2) <= width && 2*size.Rows+4 <= height:
		p.body = b.apart(seats, width/len(seats), height)
	default:
		p.body = b.together(seats, b.maze(seats...), width, height)
	}
	p.body = middle(p.body, width, height)
	return p
}

func (b *revealBoard) legend() string {
	return strings.Join(append([]string{b.lang.T("tui.reveal.legend")}, phrases.HouseSigns(b.lang, b.truth.Setup.Brief())...), ",\n")
}

// apart gives each seat a copy of the maze, so that no trail covers another.
func (b *revealBoard) apart(seats []game.Seat, each, height int) string {
	var copies []string
	for _, seat := range seats {
		paper := b.maze(seat)
		paper.Labels = false
		copies = append(copies, box(centre(stacked(b.tag(seat, each-2), paper.Render(each, height, paint)), each), each, 2*paper.Size.Rows+2))
	}
	legend := strings.Join(strings.Fields(b.legend()), " ")
	return stacked(sideBySide(copies...), "", centre(faint.Render(wrap(legend, each*len(seats))), each*len(seats)))
}

// together shows one maze beside the list of players.
func (b *revealBoard) together(seats []game.Seat, paper *cells.Sheet, width, height int) string {
	const panel = 26
	side := []string{""}
	for _, seat := range seats {
		steps := b.trail(seat)
		route := steps[0].Cell.String() + " → " + steps[len(steps)-1].Cell.String()
		side = append(side, box(nameTag(seat, b.name(seat), seat == b.only), panel-10, 1)+" "+route)
	}
	side = append(side, "", sideBySide("  ", faint.Render(b.legend())))
	return sideBySide(paper.Render(width-panel-1, height, paint), " ", stacked(side...))
}
