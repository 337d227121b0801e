package adventure

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
)

const corridor = `game: labyrinth
players: Ann
limit: 24
starts: a1
maze:
+---+---+---+
|         K |
+   +---+---+
|           |
+   +---+   +
|           |
+   +---+---+
`

const darkRoom = `game: duel
players: Ann
maze 1:
+---+---+---+
| S |     K |
+   +   +   +
|           |
+   +   +   +
|           |
+---+---+---+
`

// walk plays steps by their first letters. A question mark is a hint, and x resigns.
func walk(t *testing.T, l *Level, header, steps string) *game.Match {
	t.Helper()
	moves := strings.NewReplacer("u", "1 go up\n", "r", "1 go right\n", "d", "1 go down\n", "l", "1 go left\n", "?", "# hint\n", "x", "1 resign\n", " ", "")
	record, err := game.ReadRecord(strings.NewReader("igroteka 1\n" + header + "moves:\n" + moves.Replace(steps)))
	if err != nil {
		t.Fatal(err)
	}
	match, err := game.Replay(l.kind.Rules, record)
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		name, level, header, steps string
		state                      State
		stars, par                 int
		reason                     string
	}{
		{"not over", "walls", corridor, "rr", Running, 0, 0, ""},
		{"lucky", "walls", corridor, "rr ll ddd", Passed, 3, 7, "Not one move"},
		{"unlucky", "walls", corridor, "ul r ud r udr ll dl dl d", Passed, 3, 16, "Not one move"},
		{"one slip", "walls", corridor, "uul r ud r ll ddd", Passed, 3, 11, "Hardly"},
		{"a known wall, twice", "walls", corridor, "uuu rr ll ddd", Passed, 2, 8, "Your moves: 10"},
		{"to and fro", "walls", corridor, "rr l lr lr l ddd", Passed, 2, 7, "Your moves: 11"},
		{"away from a known exit", "walls", corridor, "ddd uu rr l rl rl l ddd", Passed, 2, 12, "Your moves: 16"},
		{"heedless", "walls", corridor, "uuuuuuuuuu rr ll ddd", Passed, 1, 8, "Your moves: 17"},
		{"two hints", "walls", corridor, "?r?r ll ddd", Passed, 3, 7, "Not one move"},
		{"three hints", "walls", corridor, "?r?r ?ll ddd", Passed, 2, 7, "two hints at most"},
		{"no pieces joined", "join", corridor, "rr ll ddd", Passed, 1, 7, "join two pieces"},
		{"out of moves", "walls", corridor, strings.Repeat("u", 24), Failed, 0, 0, "ran out"},
		{"resigned", "walls", corridor, "rx", Failed, 0, 0, "No harm"},
		{"duel", "dark", darkRoom, "r d r r u", Passed, 3, 5, "Not one move"},
		{"duel, known walls", "dark", darkRoom, "u rr d r r u", Passed, 2, 5, "Your moves: 7"},
	} {
		t.Run(c.name, func(t *testing.T) {
			l := level(t, c.level)
			v, err := l.Judge(t.Context(), walk(t, l, c.header, c.steps).Record(), false)
			if err != nil || v.State != c.state || v.Stars != c.stars || v.Par != c.par || !strings.Contains(v.Reason.In(i18n.English), c.reason) {
				t.Errorf("got %+v, %v", v, err)
			}
		})
	}
}

func TestTheCoachSpeaksOfWhatHasJustHappened(t *testing.T) {
	l := level(t, "walls")
	for steps, want := range map[string]string{
		"":          "Теперь стенки есть и внутри",
		"u":         "Стенка!",
		"ul":        "",
		"ddd":       "Вот и выход!",
		"rr":        "Выход опять в правой стене",
		"ddd uu rr": "Теперь назад, к выходу",
		"rr ll ddd": "",
	} {
		got := l.Coach(walk(t, l, corridor, steps).View(), false).In(i18n.Russian)
		if !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("after %q the coach says %q, want %q", steps, got, want)
		}
	}
}
