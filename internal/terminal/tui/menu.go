package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

var logos = map[string]string{
	"en": `╺┳╸ ┏━╸ ┏━┓ ┏━┓ ╺┳╸ ┏━╸ ╻┏╸ ┏━┓
 ┃  ┃╺┓ ┣┳┛ ┃ ┃  ┃  ┣━  ┣┻┓ ┣━┫
╺┻╸ ┗━┛ ╹┗╸ ┗━┛  ╹  ┗━╸ ╹ ╹ ╹ ╹`,
	"ru": `╻ ┏┓ ┏━╸ ┏━┓ ┏━┓ ╺┳╸ ┏━╸ ╻┏╸ ┏━┓
┃┏┛┃ ┃   ┣━┛ ┃ ┃  ┃  ┣━  ┣┻┓ ┣━┫
┗┛ ╹ ╹   ╹   ┗━┛  ╹  ┗━╸ ╹ ╹ ╹ ╹`,
}

// shelf is the saved games as they were last read.
type shelf struct {
	saves   []session.Saved
	damaged []error
}

// home closes every screen and opens the main menu.
func (a *app) home() {
	var s shelf
	s.saves, s.damaged = a.store.Unfinished()
	menu := &list{app: a, escape: a.quit, content: func() listing { return a.mainMenu(&s) }}
	a.stack = []screen{menu}
}

func (a *app) mainMenu(s *shelf) listing {
	var items []item
	if len(s.saves) > 0 {
		items = append(items, item{label: a.lang.T("play.continue"), about: phrases.Saved(a.lang, s.saves[0]), enter: func() { a.resume(s.saves[0]) }})
	}
	for i, g := range a.store.Games {
		items = append(items, item{
			label: a.lang.T("game." + g.Name), about: a.lang.T("game." + g.Name + ".about"), apart: i == 0 && len(items) > 0,
			enter: func() { a.setUp(g, session.NewPlan(g, g.Presets[0], a.level)) },
		})
	}
	items = append(items, item{label: a.lang.T("award.title"), about: a.lang.T("tui.awards.about"), enter: a.showAwards, apart: true})
	if len(s.saves)+len(s.damaged) > 0 {
		count := strconv.Itoa(len(s.saves))
		if len(s.damaged) > 0 {
			count += ", " + a.lang.T("tui.damaged-count", "Count", len(s.damaged))
		}
		items = append(items, item{label: a.lang.T("tui.saves") + ": " + count, enter: func() {
			a.push(&list{app: a, content: func() listing { return a.savesMenu(s) }})
		}})
	}
	items = append(items, a.languageItem(), item{label: a.lang.T("tui.quit"), enter: a.quit})
	heading := sideBySide("  ", stacked(gold.Render(logos[a.lang.String()]), faint.Render(a.lang.T("tui.motto"))))
	return listing{title: a.lang.T("product.name"), heading: heading, items: items, keys: a.lang.T("tui.keys.main")}
}

func (a *app) languageItem() item {
	other := i18n.Russian
	if a.lang.Is(i18n.Russian) {
		other = i18n.English
	}
	other = a.lang.In(other)
	return item{label: other.T("tui.language"), enter: func() {
		if a.lang = other; a.visit != nil {
			a.visit.online.Lang = a.lang
		}
	}}
}

func (a *app) savesMenu(s *shelf) listing {
	title := a.lang.T("tui.saves")
	var items []item
	for i, saved := range s.saves {
		about := phrases.Saved(a.lang, saved)
		remove := func() {
			if err := a.store.Delete(saved); err != nil {
				a.refuse(err)
				return
			}
			s.saves, a.latest = slices.Delete(s.saves, i, i+1), nil
		}
		items = append(items, item{
			label: about, about: strings.Join(saved.Plan.Names(), ", "),
			enter:  func() { a.resume(saved) },
			remove: func() { a.ask(title, a.lang.T("tui.delete", "Game", about), remove) },
		})
	}
	for _, err := range s.damaged {
		report := a.lang.Error(err)
		items = append(items, item{label: a.lang.T("tui.damaged"), about: report, enter: func() { a.read(title, report) }})
	}
	items = append(items, item{label: a.lang.T("tui.back"), enter: a.pop, apart: len(items) > 0})
	return listing{title: title, items: items, keys: a.lang.T("tui.keys.saves")}
}

func (a *app) resume(saved session.Saved) {
	if s, err := a.store.Resume(saved); err != nil {
		a.refuse(err)
	} else {
		a.sit(s)
	}
}
