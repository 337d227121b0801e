package tui

import (
	"github.com/igroteka/igroteka/game"
)

// menu is what Esc opens during a game. Its rows are settled now, or a move online could shift them under the cursor.
func (t *table) menu() func() listing {
	mayPass, people := t.personsTurn(), t.session.People()
	then := func(do func()) func() { return func() { t.pop(); do() } }
	return func() listing {
		items := []item{{label: t.lang.T("tui.play-on"), enter: t.pop}}
		if mayPass {
			items = append(items, item{label: t.lang.T("do.pass"), enter: then(func() { t.move(game.Pass) })})
		}
		if len(people) > 0 {
			items = append(items,
				item{label: t.lang.T("do.draw"), enter: then(func() { t.host.offerDraw(people[0]) })},
				item{label: t.lang.T("do.resign"), enter: then(func() {
					t.ask(t.title(), t.lang.T("tui.resign", "Name", t.name(people[0])), func() { t.host.play(people[0], game.Resign) })
				})},
			)
		}
		items = append(items,
			item{label: t.lang.T("tui.rules"), enter: then(func() { t.showRules(t.session.View().Header) }), apart: true},
			item{label: t.lang.T("tui.history"), enter: then(t.showHistory)},
			t.languageItem(),
		)
		if b, ok := t.board.(*roachesBoard); ok {
			items = append(items, b.passingSwitch())
		}
		return listing{title: t.title(), items: append(items, t.host.exits()...)}
	}
}

func (t *table) showHistory() {
	view := t.session.View()
	var lines []string
	for i, l := range view.Lines {
		if !l.IsRoll() {
			lines = append(lines, t.told(view, i, readerWidth)...)
		}
	}
	if len(lines) == 0 {
		lines = []string{t.lang.T("tui.no-moves")}
	}
	r := t.read(t.lang.T("tui.history"), stacked(lines...))
	r.first = len(r.lines)
}
