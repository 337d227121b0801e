package tui

import (
	"strings"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/terminal/cells"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// wallKeys put up and take down the walls around the cursor.
var wallKeys = map[string]grid.Dir{
	"w": grid.Up, "a": grid.Left, "s": grid.Down, "d": grid.Right,
	"shift+up": grid.Up, "shift+left": grid.Left, "shift+down": grid.Down, "shift+right": grid.Right,
}

// editor is where a person draws a Duel maze.
type editor struct {
	*app
	drawing grid.Drawing
	cursor  grid.Cell
	walker  string
	draft   session.Draft
	done    func(maze string)
}

// blankMaze has no inner walls, and its marks in opposite corners.
func blankMaze(size grid.Size) grid.Drawing {
	d := grid.NewDrawing(size)
	d.SetMark(grid.Cell{}, duel.MarkStart)
	d.SetMark(size.Cell(size.Area()-1), duel.MarkTreasure)
	return d
}

func (e *editor) press(k key) {
	size := e.drawing.Size()
	if d, ok := k.arrow(); ok {
		e.cursor = stepWithin(size, e.cursor, d)
	}
	if d, ok := wallKeys[k.name]; ok && size.Contains(e.cursor.Next(d)) {
		e.drawing.Set(e.cursor, d, !e.drawing.Has(e.cursor, d))
		e.keep()
	}
	switch {
	case k.is("1"):
		e.place(duel.MarkStart)
	case k.is("2"):
		e.place(duel.MarkTreasure)
	case k.asksForRules():
		e.showRules(game.Header{Game: duel.Rules().Name})
	case k.is("esc"):
		e.pop()
	case k.is("enter"):
		if _, err := duel.NewMaze(e.drawing); err == nil {
			e.done(e.drawing.String())
		}
	}
}

// place moves a mark to the cursor. If the other mark is there, the two change places.
func (e *editor) place(mark rune) {
	e.drawing.SetMark(e.drawing.Find(mark)[0], e.drawing.Mark(e.cursor))
	e.drawing.SetMark(e.cursor, mark)
	e.keep()
}

func (e *editor) keep() {
	e.drafted = grid.Size{}
	if err := e.draft.Keep(e.drawing); err != nil {
		e.refuse(err)
		return
	}
	e.drafted = e.drawing.Size()
}

func (e *editor) draw(width, height int) page {
	const panel = 26
	paper := cells.Maze(e.drawing)
	paper.Light(e.cursor)
	var verdict string
	if maze, err := duel.NewMaze(e.drawing); err != nil {
		verdict = warning.Render(wrap(e.lang.Refusal(err), panel))
	} else {
		verdict = inked(cells.Green).Render(wrap(e.lang.N("tui.editor.shortest", maze.Shortest()), panel))
	}
	if e.notice != "" {
		verdict = warning.Render(wrap(e.notice, panel))
	}
	var help []string
	for line := range strings.Lines(e.lang.T("tui.editor.help")) {
		help = append(help, keyLine(strings.TrimSpace(line)))
	}
	side := box(stacked(append(help, "", verdict)...), panel, len(help)+6)
	body := sideBySide(paper.Render(width-panel-2, height, paint), "  ", "\n"+side)
	return page{
		title: e.lang.T("game.duel"), caption: e.lang.T("tui.editor.for", "Name", e.walker),
		body: middle(body, width, height), keys: e.lang.T("tui.keys.editor"),
	}
}
