package tui

import (
	"strings"

	"github.com/igroteka/igroteka/internal/games/roachkit/award"
	"github.com/igroteka/igroteka/internal/terminal/cells"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
)

func (a *app) showAwards() {
	profile, err := a.store.Profile()
	if err != nil {
		a.read(a.lang.T("award.title"), a.lang.Error(err))
		return
	}
	a.push(&list{app: a, content: func() listing {
		var items []item
		for _, prize := range award.All() {
			it := item{label: "○ " + a.lang.T("award."+string(prize)), about: phrases.Award(a.lang, profile, prize)}
			if win, held := profile.Earned(prize); held {
				it.label = "✿ " + a.lang.T("award."+string(prize))
				it.about += "\n" + a.lang.T("tui.awards.again")
				it.enter = func() { a.honour(prize, win.Name) }
			}
			items = append(items, it)
		}
		tally := profile.Tally()
		heading := stacked(a.lang.T("award.conditions.roaches"), "", bold.Render(a.lang.T("tui.awards.wins", "Tenants", tally.Tenants, "Roaches", tally.Roaches)))
		return listing{title: a.lang.T("award.title"), heading: heading, items: append(items, item{label: a.lang.T("tui.back"), enter: a.pop, apart: true})}
	}})
}

// ceremony presents an award, a line of the speech for each key.
type ceremony struct {
	*app
	prize  award.Award
	speech []string
	spoken int
}

func (a *app) honour(prize award.Award, name string) {
	a.push(&ceremony{app: a, prize: prize, speech: strings.Split(a.lang.T("award."+string(prize)+".ceremony", "Name", name), "\n")})
}

func (c *ceremony) press(k key) {
	switch {
	case k.is("left"):
		c.spoken = max(0, c.spoken-1)
	case k.is("esc"), k.is("enter", "space", "right") && c.spoken == len(c.speech)-1:
		c.pop()
	case k.is("enter", "space", "right"):
		c.spoken++
	}
}

const (
	flower = `    .-.
 .-(   )-.
(   (@)   )
 '-(   )-'
    '|'
   \ | /
    \|/`
	hero = `  \     /
   \   /
   (o o)
 --(   )--
 --(   )--
 --(   )--
    '-'`
	beribboned = `  \     /  ✿
   \   /   |
   (^ ^)  /
 --(▒  )-'
 --( ▒ )--
 --(  ▒)--
    '-'▒▒`
)

// procession has the rank of the Order that enters on each line of the Third Flower's speech.
var procession = []string{
	"",
	"♜ ♜ ♜ ♜ ♜   ♟ ♟ ♟ ♟ ♟ ♟ ♟ ♟   ♙ ♙ ♙ ♙ ♙ ♙ ♙ ♙ ♙ ♙",
	"♝ ♝ ♝ ♝ ♝ ♝   ♗ ✎ ♗ ✎ ♗ ✎ ♗ ✎   ♙ ✎ ♙ ✎ ♙ ✎ ♙ ✎ ♙ ✎ ♙ ✎",
	"♞ ♞ ♞ ♞ ♞ ♞ ♞ ♞ ♞ ♞ ♞ ♞   ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘ ♘",
}

func (c *ceremony) draw(width, height int) page {
	picture, ranks := gold.Render(flower), make([]string, len(procession))
	if c.prize == award.ThirdFlower {
		picture = seatStyle(2).Render(hero)
		if c.spoken >= len(procession) {
			picture = seatStyle(2).Render(beribboned)
		}
		for i, rank := range procession[:min(c.spoken+1, len(procession))] {
			if c.spoken == len(c.speech)-1 && rank != "" {
				rank = strings.Repeat("·"+strings.Repeat(" ", 7*i), 60/(7*i+1)) + "·" // the light is on
			}
			ranks[i] = centre(inked(cells.SeatInk(1)).Render(rank), width)
		}
	}
	body := stacked(
		centre(gold.Render(c.lang.T("award."+string(c.prize))), width), "",
		centre(picture, width), stacked(ranks...), "",
		centre(box(wrap(c.speech[c.spoken], listWidth-6), listWidth-6, 4), width),
	)
	return page{title: c.lang.T("award.title"), body: strings.Repeat("\n", (height-18)/2) + body, keys: c.lang.T("tui.keys.ceremony")}
}
