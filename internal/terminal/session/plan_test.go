package session_test

import (
	"slices"
	"testing"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

func TestTwinsAndBlanksGetNamesOfTheirOwn(t *testing.T) {
	plan := session.Plan{Players: []session.Player{{Name: "Anna"}, {Name: "\u0410nna"}, {Name: "\u3164"}}}
	if got, want := plan.Named(i18n.English).Names(), []string{"Anna", "\u0410nna (2)", "Player 3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if _, err := session.ParsePlayers([]string{"Anna", "\u3164"}, bot.Easy); fault.Code(err) != "name.empty" {
		t.Errorf("a blank name: got %v", err)
	}
}
