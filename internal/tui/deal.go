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
	// drafts keep the drawn mazes, by key, until the game itself is saved.
	drafts map[string]local.Draft
}

func (a *app) begin(plan local.Plan) {
	g, err := a.store.Games.Find(plan.Game)
	if err != nil {
		a.refuse(err)
		return
	}
	(&dealing{app: a, game: g, plan: plan.Named(a.lang), drawn: catalog.Settings{}, drafts: map[string]local.Draft{}}).next(plan.People())
}

// next asks the first of the people who has a maze to draw, or deals.
func (d *dealing) next(people []game.Seat) {
	for i, seat := range people {
		if key := d.plan.Draws(d.game, seat); key != "" {
			d.offerPencil(seat, func(maze string, draft local.Draft) {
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

// offerPencil is also the cover between two people: it shows nothing of any maze.
func (d *dealing) offerPencil(seat game.Seat, done func(maze string, draft local.Draft)) {
	settings, _ := d.plan.Settings(d.game) // any error comes up again in the deal
	size, err := grid.ParseSize(settings["size"])
	if err != nil {
		d.refuse(err)
		return
	}
	drawer, walker := d.plan.Player(seat), d.plan.Player(3-seat)
	draft := d.store.Draft(size, seat)
	edit := func(drawing grid.Drawing) {
		d.push(&editor{app: d.app, drawing: drawing, walker: walker.Name, draft: draft, done: func(maze string) { d.pop(); done(maze, draft) }})
	}
	cover := &list{app: d.app, content: func() listing {
		heading := seatStyle(seat).Render(d.lang.T("tui.cover", "Name", drawer.Name, "Walker", walker.Name))
		if walker.Bot == "" {
			heading = stacked(heading, "", warning.Render(d.lang.T("tui.cover.look-away", "Walker", walker.Name)))
		}
		surprise := item{label: d.lang.T("tui.surprise"), about: d.lang.T("tui.surprise.about"), enter: func() { done("", draft) }}
		anew := item{label: d.lang.T("tui.draw-own"), about: d.lang.T("tui.draw-own.about"), enter: func() { edit(blankMaze(size)) }}
		items := []item{surprise, anew}
		if drawing, kept, _ := draft.Read(); kept {
			anew.label, anew.about = d.lang.T("tui.draft.anew"), d.lang.T("tui.draft.anew.about")
			items = []item{surprise, {label: d.lang.T("tui.draft"), about: d.lang.T("tui.draft.about"), enter: func() { edit(drawing) }}, anew}
		}
		return listing{title: d.lang.T("game." + d.game.Name), heading: heading, items: items}
	}}
	if _, kept, err := draft.Read(); err != nil {
		d.refuse(err)
	} else if kept {
		cover.cursor = 1
	}
	d.push(cover)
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
