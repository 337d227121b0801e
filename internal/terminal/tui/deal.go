package tui

import (
	"maps"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// dealing takes a plan to the table: people draw their mazes in turn, and the
// computer draws the rest.
type dealing struct {
	*app
	game  catalog.Game
	plan  session.Plan
	drawn catalog.Settings
	// drafts keep the drawn mazes, by key, until the game itself is saved.
	drafts map[string]session.Draft
}

func (a *app) begin(plan session.Plan) {
	g, err := a.store.Games.Find(plan.Game)
	if err != nil {
		a.refuse(err)
		return
	}
	(&dealing{app: a, game: g, plan: plan.Named(a.lang), drawn: catalog.Settings{}, drafts: map[string]session.Draft{}}).next(plan.People())
}

// next asks the first of the people who has a maze to draw, or deals.
func (d *dealing) next(people []game.Seat) {
	for i, seat := range people {
		if key := d.plan.Draws(d.game, seat); key != "" {
			d.askToDraw(seat, func(maze string, draft session.Draft) {
				d.drawn[key], d.drafts[key] = maze, draft
				d.next(people[i+1:])
			})
			return
		}
	}
	plan, drawn := d.plan, maps.Clone(d.drawn)
	d.wait(func() finished {
		match, err := plan.Deal(d.game, drawn)
		return func() {
			if err != nil {
				d.refuse(err)
				return
			}
			session := d.store.Start(d.game, plan, match)
			for key, maze := range drawn {
				if maze != "" && session.SaveError() == nil {
					d.drafts[key].Discard()
					d.drafted = grid.Size{}
				}
			}
			d.sit(session)
		}
	})
}

func (d *dealing) askToDraw(seat game.Seat, done func(maze string, draft session.Draft)) {
	settings, _ := d.plan.Settings(d.game) // any error comes up again in the deal
	size, err := grid.ParseSize(settings["size"])
	if err != nil {
		d.refuse(err)
		return
	}
	walker := d.plan.Player(3 - seat)
	d.offerPencil(commission{
		game: d.game.Name, size: size, seat: seat, drawer: d.plan.Player(seat).Name, walker: walker.Name, overlooked: walker.Bot == "",
	}, done)
}

// commission is a maze that somebody is to draw.
type commission struct {
	game           string
	size           grid.Size
	seat           game.Seat
	drawer, walker string
	// overlooked says that the walker is at the same screen.
	overlooked bool
}

// offerPencil is also the cover between two people: it shows nothing of any maze.
func (a *app) offerPencil(c commission, done func(maze string, draft session.Draft)) {
	draft := a.store.Draft(c.size, c.seat)
	edit := func(drawing grid.Drawing) {
		a.push(&editor{app: a, drawing: drawing, walker: c.walker, draft: draft, done: func(maze string) { a.pop(); done(maze, draft) }})
	}
	cover := &list{app: a, content: func() listing {
		heading := seatStyle(c.seat).Render(a.lang.T("tui.cover", "Name", c.drawer, "Walker", c.walker))
		if c.overlooked {
			heading = stacked(heading, "", warning.Render(a.lang.T("tui.cover.look-away", "Walker", c.walker)))
		}
		surprise := item{label: a.lang.T("tui.surprise"), about: a.lang.T("tui.surprise.about"), enter: func() { done("", draft) }}
		anew := item{label: a.lang.T("tui.draw-own"), about: a.lang.T("tui.draw-own.about"), enter: func() { edit(blankMaze(c.size)) }}
		items := []item{surprise, anew}
		if drawing, kept, _ := draft.Read(); kept {
			anew.label, anew.about = a.lang.T("tui.draft.anew"), a.lang.T("tui.draft.anew.about")
			items = []item{surprise, {label: a.lang.T("tui.draft"), about: a.lang.T("tui.draft.about"), enter: func() { edit(drawing) }}, anew}
		}
		return listing{title: a.lang.T("game." + c.game), heading: heading, items: items}
	}}
	if _, kept, err := draft.Read(); err != nil {
		a.refuse(err)
	} else if kept {
		cover.cursor = 1
	}
	a.push(cover)
}

// wait covers the screen until some slow work is done.
func (a *app) wait(work func() finished) {
	a.push(waiting{a})
	a.background(func() finished {
		then := work()
		return func() { a.pop(); then() }
	})
}

type waiting struct{ *app }

func (waiting) press(key) {}

func (w waiting) draw(width, height int) page {
	return page{title: w.lang.T("product.name"), body: middle(faint.Render(w.lang.T("tui.wait")), width, height), keys: w.lang.T("tui.keys.wait")}
}
