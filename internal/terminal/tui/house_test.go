package tui

import (
	"testing"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
)

func TestHouseRulesAreBehindOneRowAndToldAtTheTable(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		p := open(t, lang, nil)
		g, _ := p.app.store.Games.Find("labyrinth")
		p.app.setUp(g, *planOf("labyrinth", "Ann", catalog.Settings{}))
		p.choose("play.house")
		p.press("enter")
		p.choose("option.minotaurs")
		p.press("right esc home enter")
		p.sees(lang.T("play.house.in-force"))
		if !p.app.latest.View().Has("minotaurs") {
			t.Errorf("the game has no minotaur:\n%v", p.app.latest.View())
		}
		p.press("?")
		p.sees(lang.T("play.house"), "• "+lang.T("option.minotaurs")+".")
	})
}
