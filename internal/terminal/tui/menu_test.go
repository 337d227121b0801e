package tui

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/i18n"
)

func TestTheMenuSwitchesTheLanguageBothWays(t *testing.T) {
	p := open(t, i18n.Russian, nil)
	p.choose("tui.quit")
	p.press("up")
	for _, next := range []struct{ code, game string }{{"en", "Labyrinth"}, {"ru", "Лабиринт"}} {
		p.press("enter")
		top, _, _ := strings.Cut(logos[next.code], "\n")
		p.sees(top, next.game)
	}
}
