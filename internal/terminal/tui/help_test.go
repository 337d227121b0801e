package tui

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
)

func TestTheScreenHasTheHelpOfThePersonToMove(t *testing.T) {
	plan := planOf("labyrinth", "Vera,Ann", catalog.Settings{"lives": "99"})
	plan.Players[0].Help, plan.Players[1].Help = catalog.Cartographer, catalog.Paper
	p := open(t, i18n.English, plan)
	p.sees("possible places")
	p.press("p")
	p.sees("you draw")
	if screen := p.screen(); strings.Contains(screen, "♥") || strings.Contains(screen, "possible places") {
		t.Errorf("lives or the other person's map are shown:\n%s", screen)
	}
}

func TestTheFormGivesTheChildrensGameItsHelp(t *testing.T) {
	p := open(t, i18n.English, nil)
	p.choose("game.labyrinth")
	p.press("enter")
	p.choose("tui.preset")
	p.press("right right right")
	p.sees("cartographer", "plenty")
	p.press("down down down left left")
	p.sees("Map: Player 1", "scribe", "Map: Player 2", "cartographer")
}
