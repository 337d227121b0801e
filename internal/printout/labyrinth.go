package printout

import (
	"cmp"
	"context"
	"html/template"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/svg"
	"github.com/igroteka/igroteka/labyrinth"
)

func (o Order) labyrinth() (labyrinth.Setup, error) {
	h, err := o.deal(labyrinthkit.Game())
	if err != nil {
		return labyrinth.Setup{}, err
	}
	return labyrinth.ReadSetup(h)
}

func hostSheet(_ context.Context, o Order) (any, error) {
	setup, err := o.labyrinth()
	if err != nil {
		return nil, err
	}
	b, drawing := setup.Brief(), setup.Maze.Drawing()
	rules, height := rulesInForce(o.Lang, b), 168.0
	if len(rules) > 0 {
		height = 148 // the rules and the legend take the rest
	}
	maze := labyrinthkit.DrawMaze(drawing, setup.Starts)
	scale := maze.ScaleToFit(pageWidth, height)
	tokenScale := min(scale, 2) * 0.8
	var fakes template.HTML
	if places := drawing.Find(rune(labyrinth.FalseTreasure.Marks()[0])); len(places) > 0 {
		fakes = inline(fakeTokens(places), tokenScale, o.Lang.T("option.false-treasures"))
	}
	return map[string]any{
		"Brief": b, "Rules": rules, "Legend": legend(o.Lang, b), "Crib": crib(o.Lang, b), "Notes": cribNotes(o.Lang, b),
		"Seats": numbered(len(setup.Starts)), "Lives": hearts(o.Lang, b.Lives), "Supplies": supplies(b.House),
		"Maze":   inline(maze, scale, o.Lang.T("print.host")),
		"Tokens": inline(labyrinthkit.DrawTokens(len(setup.Starts)), tokenScale, o.Lang.T("print.tokens")),
		"Fakes":  fakes,
	}, nil
}

// fakeTokens look like the true treasure's, but each names its own place.
func fakeTokens(places []grid.Cell) *svg.Picture {
	return svg.Tokens(len(places), len(places), func(p *svg.Picture, x, y float64, i int) {
		p.Stamp(x, y-1, 0.75, svg.Treasure)
		p.Text(x, y+2.7, 2.4, svg.Ink, places[i].String())
	})
}

func mapSheet(_ context.Context, o Order) (any, error) {
	setup, err := o.labyrinth()
	if err != nil {
		return nil, err
	}
	b, room := setup.Brief(), svg.Room(setup.Maze.Size())
	rules := rulesInForce(o.Lang, b)
	// Two rules side by side take about a row of the paper.
	paper := svg.Paper(grid.Size{Cols: 23, Rows: 18 - (len(rules)+1)/2})
	isFake := func(l legendItem) bool { return l.Mark == labyrinth.FalseTreasure.Marks() }
	return map[string]any{
		"Brief": b, "Rules": rules, "Lives": hearts(o.Lang, b.Lives), "Supplies": supplies(b.House),
		"Legend": slices.DeleteFunc(legend(o.Lang, b), isFake), // a player cannot tell one on the map
		"Room":   inline(room, room.ScaleToFit(80, 80), o.Lang.T("print.map")),
		"Paper":  inline(paper, 0.79, o.Lang.T("print.paper")),
	}, nil
}

// rulesInForce explains the house rules that can come up in a game.
func rulesInForce(lang i18n.Lang, b labyrinth.Brief) (rules []catalog.Explanation) {
	kit := labyrinthkit.Game()
	add := func(key string, value int) {
		option, _ := kit.Option(key)
		rules = append(rules, option.Explain(lang, strconv.Itoa(value)))
	}
	for _, kind := range labyrinth.Kinds() {
		if n := b.Count(kind.Reply); kind.House && n > 0 {
			add(kind.Key, n)
		}
	}
	for _, rule := range labyrinth.AllHouseRules() {
		if inForce(b, rule) {
			add(rule.String(), b.House.Of(rule))
		}
	}
	return rules
}

type legendItem struct{ Mark, Name string }

// legend names the marks of a maze that the traditional game does not have.
func legend(lang i18n.Lang, b labyrinth.Brief) (items []legendItem) {
	for _, kind := range labyrinth.Kinds() {
		if kind.House && b.Count(kind.Reply) > 0 {
			items = append(items, legendItem{kind.Marks, lang.T("board.mark." + kind.Reply.String())})
		}
	}
	return items
}

// supplies draws the bullets, the sacks and the grenades, to cross out.
func supplies(house labyrinth.HouseRules) (drawn []string) {
	for _, rule := range []labyrinth.HouseRule{labyrinth.Bullets, labyrinth.Sacks, labyrinth.Grenades} {
		drawn = append(drawn, cmp.Or(row("○", house.Of(rule)), "—"))
	}
	return drawn
}

// hearts draws lives to cross out, or writes their number where so many would not fit.
func hearts(lang i18n.Lang, lives int) string {
	const mostDrawn = 10
	if !labyrinthkit.CountsLives(lives) {
		return "♡ " + lang.T("option.lives."+strconv.Itoa(lives))
	}
	if lives > mostDrawn {
		return "♡ × " + strconv.Itoa(lives)
	}
	return row("♡", lives)
}

func row(sign string, count int) string { return strings.TrimSpace(strings.Repeat(sign+" ", count)) }
