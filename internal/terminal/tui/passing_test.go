package tui

import (
	"testing"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
)

// rollSix opens Roaches where the mother-in-law has rolled a six and can only faint, on h2. The count is held.
func rollSix(t *testing.T, lang i18n.Lang, roaches string) *player {
	p := open(t, lang, planOf("roaches", "Ann,Boris", catalog.Settings{"roaches": roaches}))
	p.holding, p.app.passByHand = true, false
	p.send(nil)
	return p
}

func TestAFutileRollIsPassed(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		p := rollSix(t, lang, "g3")
		p.sees(lang.T("tui.passing.faint"))
		p.wantMove("")
		p.release()
		p.wantMove("1 pass")
	})
}

func TestAPassWaitsForTheKeys(t *testing.T) {
	for _, c := range []struct{ name, roaches, keys, want string }{
		{"after any key", "g3", "tab", ""},
		{"after a look at the menu", "g3", "esc esc", ""},
		{"when it was made by hand already", "g3", "p", "1 pass"},
		{"when the faint would crush", "g3 h2", "", ""},
	} {
		t.Run(c.name, func(t *testing.T) {
			p := rollSix(t, i18n.English, c.roaches)
			p.press(c.keys)
			p.release()
			p.wantMove(c.want)
		})
	}
}

func TestAutoPassStaysOff(t *testing.T) {
	p := rollSix(t, i18n.English, "g3")
	p.press("esc")
	p.choose("board.roaches.auto-pass")
	p.press("enter")
	if next := newApp(t.Context(), p.app.lang, p.app.store, Start{}); !p.app.passByHand || !next.passByHand {
		t.Errorf("passing by hand is %v now, and %v at the next start", p.app.passByHand, next.passByHand)
	}
}
