package tui

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/local"
)

// menu is what Esc opens during a game.
func (t *table) menu() listing {
	items := []item{{label: t.lang.T("tui.play-on"), enter: t.pop}}
	then := func(do func()) func() { return func() { t.pop(); do() } }
	if t.personsTurn() {
		items = append(items, item{label: t.lang.T("do.pass"), enter: then(func() { t.move(game.Pass) })})
	}
	if people := t.session.People(); len(people) > 0 {
		items = append(items,
			item{label: t.lang.T("do.draw"), enter: then(func() { t.offerDraw(people[0]) })},
			item{label: t.lang.T("do.resign"), enter: then(func() {
				t.ask(t.title(), t.lang.T("tui.resign", "Name", t.name(people[0])), func() { t.play(people[0], game.Resign) })
			})},
		)
	}
	items = append(items,
		item{label: t.lang.T("tui.rules"), enter: then(func() { t.showRules(t.session.Game.Name) }), apart: true},
		item{label: t.lang.T("tui.history"), enter: then(t.showHistory)},
		t.languageItem(),
		item{label: t.lang.T("tui.main-menu"), about: t.savedNote(), enter: t.home, apart: true},
		item{label: t.lang.T("tui.quit"), about: t.savedNote(), enter: t.quit},
	)
	return listing{title: t.title(), items: items}
}

func (t *table) savedNote() string {
	if err := t.session.SaveError(); err != nil {
		return t.lang.Error(err)
	}
	return t.lang.T("tui.stays-saved")
}

// offerDraw makes an offer, and puts it to the other people in turn.
func (t *table) offerDraw(seat game.Seat) {
	if !t.play(seat, game.OfferDraw) || t.session.Over() {
		return
	}
	undecided := t.session.Undecided()
	if len(undecided) == 0 {
		t.notice = t.lang.T("play.bots-play-on", "Count", local.BotPatience)
		return
	}
	t.ask(t.title(), t.lang.T("play.agree", "Name", t.name(undecided[0])), func() { t.offerDraw(undecided[0]) })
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
