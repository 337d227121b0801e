package names_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
)

func TestABlankNameIsNoName(t *testing.T) {
	for _, name := range []string{"", " \t", "\u00a0", "\u3164", "\u115f\u1160", "\uffa0", "\u2800 \u2800", "\u200b", "\ufe0f", "\u034f", "\u17b4", " \u0301", "\U000e0041"} {
		if _, err := names.Clean(name); fault.Code(err) != "name.empty" {
			t.Errorf("%+q: got %v", name, err)
		}
	}
	for _, name := range []string{"Аня", "?", "👩\u200d🚀", "❤\ufe0f", "ㅋㅋ", "علی\u200cرضا", "सीता"} {
		if got, err := names.Clean(" " + name + " "); got != name || err != nil {
			t.Errorf("%+q: got %+q, %v", name, got, err)
		}
	}
}

func TestTwins(t *testing.T) {
	for _, c := range []struct {
		a, b        string
		same, alike bool
	}{
		{"Anna", "ANNA", true, true},
		{"Anna K", "anna \u00a0k", true, true},
		{"Anna", "An\u200bna", true, true},
		{"Anna", "Anna\u3164", true, true},
		{"Anna", "Ａｎｎａ", true, true},
		{"Алёна", "алена", true, true},
		{"Андрей", "Андреи\u0306", true, true},
		{"ㅋㅋ", "ㅋ\u200bㅋ", true, true},
		{"Anna", "\u0410nna", false, true},
		{"Anna", "\u0430NNA", false, true},
		{"BOB", "ВОВ", false, true},
		{"Ilya", "llya", false, true},
		{"Anna", "Анна", false, false},
		{"Anna", "Anne", false, false},
		{"Маша", "Миша", false, false},
		{"ㅋㅋ", "ㅎㅎ", false, false},
		{"🐱", "🐶", false, false},
	} {
		if same, alike := names.Key(c.a) == names.Key(c.b), names.Taken(c.a, []string{c.b}); same != c.same || alike != c.alike {
			t.Errorf("%+q and %+q: same %t, alike %t", c.a, c.b, same, alike)
		}
	}
}

func TestDistinct(t *testing.T) {
	got := names.Distinct([]string{"Anna", "", "\u0410nna", "", "Anna (2)", "anna", "Boris"})
	if want := []string{"Anna", "", "\u0410nna (3)", "", "Anna (2)", "anna (4)", "Boris"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheLongestTwinStillFitsARecord(t *testing.T) {
	long := strings.Repeat("я", game.MaxName)
	if got := names.Apart(long, []string{long}); !strings.HasSuffix(got, "я (2)") || game.CheckName(got) != nil {
		t.Errorf("got %q", got)
	}
}
