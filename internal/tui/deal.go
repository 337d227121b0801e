package tui

import (
	"maps"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/local"
)

// dealing takes a plan to the table: people draw their mazes in turn, and the
// computer draws the rest.
type dealing struct {
	*app
	game  catalog.Game
	plan  local.Plan
	drawn catalog.Settings
}

func (a *app) begin(plan local.Plan) {
	g, err := a.store.Games.Find(plan.Game)
	if err != nil {
		a.refuse(err)
		return
	}
	(&dealing{app: a, game: g, plan: plan.Named(a.lang), drawn: catalog.Settings{}}).next(plan.People())
}

// next asks the first of the people who has a maze to draw, or deals.
func (d *dealing) next(people []game.Seat) {
	for i, seat := range people {
		if key := d.plan.Draws(d.game, seat); key != "" {
			d.offerPencil(seat, func(maze string) {
				d.drawn[key] = maze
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
			d.sit(d.store.Start(d.game, plan, match))
		}
	})
}

// offerPencil is also the cover between two people: it shows nothing of any maze.
func (d *dealing) offerPencil(seat game.Seat, done func(maze string)) {
	settings, _ := d.plan.Settings(d.game) // any error comes up again in the deal
	size, err := grid.ParseSize(settings["size"])
	if err != nil {
		d.refuse(err)
		return
	}
	drawer, walker := d.plan.Player(seat), d.plan.Player(3-seat)
	pencil := newEditor(d.app, size, walker.Name, func(maze string) { d.pop(); done(maze) })
	d.push(&list{app: d.app, content: func() listing {
		heading := seatStyle(seat).Render(d.lang.T("tui.cover", "Name", drawer.Name, "Walker", walker.Name))
		if walker.Bot == "" {
			heading = stacked(heading, "", warning.Render(d.lang.T("tui.cover.look-away", "Walker", walker.Name)))
		}
		return listing{title: d.lang.T("game." + d.game.Name), heading: heading, items: []item{
			{label: d.lang.T("tui.surprise"), about: d.lang.T("tui.surprise.about"), enter: func() { done("") }},
			{label: d.lang.T("tui.draw-own"), about: d.lang.T("tui.draw-own.about"), enter: func() { d.push(pencil) }},
		}}
	}})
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
