package printout_test

import (
	"regexp"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/printout"
)

func write(t *testing.T, o printout.Order) string {
	t.Helper()
	var html strings.Builder
	o.Lang = o.Lang.With(games.All().Words())
	if err := printout.Write(t.Context(), &html, o); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

func TestEverySheetIsWorded(t *testing.T) {
	unworded := regexp.MustCompile(`print\.[a-z]+|<no value>|&lt;no value|ZgotmplZ`)
	for _, sheet := range printout.Sheets() {
		for _, lang := range []i18n.Lang{i18n.English, i18n.Russian} {
			html := write(t, printout.Order{Lang: lang, Sheet: sheet, Seed: 1})
			if found := unworded.FindString(html); found != "" || !strings.Contains(html, "<svg") {
				t.Errorf("%s in %s has %q, or no picture", sheet, lang, found)
			}
		}
	}
}

func TestPuzzlesKeepTheirAnswersForTheKey(t *testing.T) {
	o := printout.Order{Sheet: "puzzles", Seed: 7, Count: 2, Grade: 2}
	puzzles := write(t, o)
	o.Sheet = "key"
	key := write(t, o)
	for _, title := range []string{"Puzzle 7, grade 2", "Puzzle 8, grade 2"} {
		if !strings.Contains(puzzles, title) || !strings.Contains(key, title) {
			t.Errorf("%s is not on both sheets", title)
		}
	}
	if answer := regexp.MustCompile(`</h2><p>([^<]+)</p><ol class="reasons"><li>`).FindStringSubmatch(key); answer == nil || strings.Contains(puzzles, answer[1]) {
		t.Errorf("the answer %q is missing from the key, or stands on the puzzle", answer)
	}
}

func TestHardPuzzlesPrintTheirRules(t *testing.T) {
	if html := write(t, printout.Order{Sheet: "puzzles", Grade: 3, Seed: 1000}); !strings.Contains(html, "Everybody began on a plain cell.") {
		t.Error("the rule on starts is missing")
	}
}

func TestSheetsShowTheLivesOfTheSetUp(t *testing.T) {
	hearts := regexp.MustCompile(`♡( ♡| plenty)*`)
	for preset, want := range map[string]string{"small": "♡ ♡ ♡", "children": "♡ plenty"} {
		for _, sheet := range []string{"host", "map"} {
			if got := hearts.FindString(write(t, printout.Order{Sheet: sheet, Preset: preset})); got != want {
				t.Errorf("%s, %s: got %q, want %q", preset, sheet, got, want)
			}
		}
	}
}

func TestBadOrders(t *testing.T) {
	for code, o := range map[string]printout.Order{
		"print.sheet":    {Sheet: "chess"},
		"print.paper":    {Sheet: "map", Paper: "a3"},
		"print.range":    {Sheet: "puzzles", Count: printout.MaxPuzzles + 1},
		"catalog.preset": {Sheet: "host", Preset: "fair"},
	} {
		if err := printout.Write(t.Context(), new(strings.Builder), o); fault.Code(err) != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestTheHostsSheetHasOnlyTheRulesInForce(t *testing.T) {
	every := catalog.Settings{
		"river": "4", "hospitals": "1", "false-treasures": "2", "swamps": "1", "minotaurs": "1", "bullets": "5", "grenades": "0",
		"extra": "1", "current": "3", "quick": "yes", "wounds": "yes", "ride": "yes", "outer": "yes", "exits": "2",
	}
	usual, house := write(t, printout.Order{Sheet: "host", Preset: "river"}), write(t, printout.Order{Sheet: "host", Settings: every})
	for _, text := range []string{
		"House rules apply.", "Exits: 2", "To a hospital", "Into a swamp", "At the minotaur", "Out with a false one", "all treasures are alike",
		"3 more cells", "makes 1 more move.", "do not spend a move", "drops any treasure", "A pass on a pit", "Into the outer wall", "○ ○ ○ ○ ○",
	} {
		if strings.Contains(usual, text) || !strings.Contains(house, text) {
			t.Errorf("%q is not on the house rules' sheet alone", text)
		}
	}
	for _, text := range []string{"one more cell", "makes 4 more moves.", "The shooter moves there", "The grenade"} {
		if !strings.Contains(usual, text) || strings.Contains(house, text) {
			t.Errorf("%q is not on the traditional sheet alone", text)
		}
	}
	for _, sheet := range []string{"host", "map"} {
		html := write(t, printout.Order{Lang: i18n.Russian, Sheet: sheet, Settings: every})
		if found := regexp.MustCompile(`(print|option|board)\.[a-z]+|no value`).FindString(html); found != "" {
			t.Errorf("%s has %q", sheet, found)
		}
	}
}
