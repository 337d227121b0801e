package bot_test

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/names"
)

func TestEachLevelCanFillATableWithNamesThatNoOtherBotOrNewcomerHas(t *testing.T) {
	const fullTable = 8
	var seen []string
	// A newcomer who was given a bot's name would be taken for that bot.
	for _, lang := range []i18n.Lang{i18n.English, i18n.Russian} {
		seen = append(seen, strings.Split(lang.T("ui.nicknames"), ", ")...)
	}
	taken := func(name string) bool { return names.Taken(name, seen) }
	for _, level := range bot.Levels() {
		for range fullTable {
			c := level.Character(taken)
			if found, ok := level.Called(c.String()); !ok || found != c {
				t.Errorf("%s is not found by its name", c)
			}
			for _, name := range c.Names() {
				if err := game.CheckName(name); err != nil || taken(name) {
					t.Errorf("%s: %q is taken or refused: %v", level, name, err)
				}
			}
			seen = append(seen, c.Names()...)
		}
	}
}
