package game_test

import (
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

const (
	maze = `maze:
+---+---+---+
|         K |
+   +---+   +
      A     |
+   +   +   +
|           |
+---+---+---+
`
	clean = `igroteka 1
game: labyrinth
players: "Ivanov, Ivan", "Маша ""Тапок"""
starts: a1 b3
` + maze + `moves:
1 go down: passed
2 go up: arsenal
# hint
1 shoot right: hit 2, arsenal
1 pass
result: open
`
)

func changed(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }

func encoded(e encoding.Encoding) string {
	s, _ := e.NewEncoder().String(clean)
	return s
}

func TestRecordsAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"clean":             clean,
		"CRLF":              changed("\n", "\r\n"),
		"CR":                changed("\n", "\r"),
		"a BOM":             "\ufeff" + clean,
		"UTF-16":            encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE, no BOM":  encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"Windows-1251":      encoded(charmap.Windows1251),
		"no-break spaces":   changed(" ", "\u00a0"),
		"indented":          changed("\n", "\n   "),
		"comments":          changed("\n", "\n# a note: here\n\n"),
		"case and spaces":   changed("igroteka 1", "Igroteka  1", "starts: a1 b3", "Starts :A1,  B3", "right: hit 2, arsenal", "RIGHT :Hit  2 ,Arsenal"),
		"keys in any order": changed("game: labyrinth\n", "", "moves:", "game: labyrinth\nmoves:"),
		"no replies":        changed(": passed", "", ": arsenal", ":", "result: open\n", ""),
		"loose quotes":      changed(`, "Маша ""Тапок"""`, ` ,  Маша "Тапок"  `),
	} {
		t.Run(name, func(t *testing.T) {
			if got := gametest.Replay(t, labyrinth.Rules(), text).Record().String(); got != clean {
				t.Errorf("read as\n%s", got)
			}
		})
	}
}

func refusal(r io.Reader) error {
	record, err := game.ReadRecord(r)
	if err == nil {
		_, err = game.Replay(labyrinth.Rules(), record)
	}
	return err
}

func TestCauseOfAMoveIsKept(t *testing.T) {
	noted := changed("# hint\n", "# hint\n# stand-in\n", "1 pass", "# timeout\n1 pass")
	record := gametest.Replay(t, labyrinth.Rules(), noted).Record()
	if record.String() != noted || record.Lines[3].Cause != game.Timeout {
		t.Errorf("read as\n%s", record)
	}
}

func TestBrokenRecords(t *testing.T) {
	for _, test := range []struct {
		text, code string
		line       int
	}{
		{"", "record.no-version", 1},
		{changed("igroteka 1", "igroteka 2"), "record.later-version", 1},
		{changed("starts:", "colour: red\nstarts:"), "header.unknown-key", 4},
		{changed("maze:", "labyrinth:"), "header.unknown-key", 5},
		{changed("maze:", "starts: a1 a1\nmaze:"), "record.repeated-key", 5},
		{changed("starts: a1 b3\n", ""), "header.missing-key", 12},
		{changed("starts:", "limit: 10001\nstarts:"), "header.number", 4},
		{changed("Ivanov", strings.Repeat("я", 35)), "name.long", 3},
		{changed("Ivanov", "\x1b[2J"), "name.control", 3},
		{changed(`"""`, `""`), "name.quotes", 3},
		{changed(`"Ivanov, Ivan"`, ""), "name.empty", 3},
		{changed(`"Ivanov, Ivan"`, "a,b,c,d,e,f,g,h"), "header.seats", 3},
		{changed("      A ", "# the middle row\n\n      X "), "drawing.unknown-mark", 11},
		{changed("1 pass", "pass"), "record.move", 18},
		{changed("1 pass", "1 pass: wall"), "replay.reply", 18},
		{changed("result: open", "result: 2"), "replay.result", 19},
		{changed("1 pass", "1 resign"), "replay.result", 19},
		{clean + "1 pass", "record.after-result", 20},
		{changed("1 pass", "1 \x00"), "text.binary", 18},
		{gametest.Replay(t, labyrinth.Rules(), clean).View().String(), "header.is-view", 4},
	} {
		t.Run(test.code, func(t *testing.T) {
			err := refusal(strings.NewReader(test.text))
			gametest.WantRefusal(t, err, test.code, test.line)
		})
	}
}

func TestNamesThatARecordCouldNotHold(t *testing.T) {
	for name, code := range map[string]string{
		"\u200b":                     "name.empty",
		"\ufeff \u200b":              "name.empty",
		strings.Repeat("\u0958", 21): "name.long", // each is read as two
	} {
		gametest.WantRefusal(t, game.CheckName(name), code, 0)
	}
}

func TestEndlessInputIsRefused(t *testing.T) {
	err := refusal(rand.NewChaCha8([32]byte{}))
	gametest.WantRefusal(t, err, "text.too-large", 0)
}

func TestRulingsForAllGames(t *testing.T) {
	const three = "players: Ann, Boris, Vera\nstarts: a1 a1 a1\n" + maze
	gametest.Scenarios(t, labyrinth.Rules(), map[string]gametest.Scenario{
		"all offers make a draw":      {Header: three, Lines: "3 draw / 1 draw / 2 draw / result: draw"},
		"a move cancels offers":       {Header: three, Lines: "3 draw / 2 draw / 1 pass / 1 draw / 3 draw / result: open"},
		"so does a resignation":       {Header: three, Lines: "1 draw / 2 draw / 3 resign / 1 draw / result: open"},
		"an offer is not repeated":    {Header: three, Lines: "2 draw / 2 draw", Refused: "match.offered"},
		"those who are out are quiet": {Header: three, Lines: "2 resign / 2 draw", Refused: "match.out"},
		"offers are not counted":      {Header: "limit: 2\n" + three, Lines: "1 pass / 1 draw / 2 pass / result: draw"},
		"a win beats the limit":       {Header: "limit: 2\n" + three, Lines: "1 resign / 2 resign / result: 3"},
		"nothing after the end":       {Header: "limit: 1\n" + three, Lines: "1 pass / 2 resign", Refused: "match.over"},
	})
	gametest.Scenarios(t, roaches.Rules(), map[string]gametest.Scenario{
		"the roll stands": {Header: "players: Ann, Boris", Lines: "dice 2 / 2 draw / 1 mother-in-law left: at j2 / dice 6"},
		"one roll a move": {Header: "players: Ann, Boris", Lines: "dice 2 / dice 3", Refused: "match.rolled"},
		"a die has six":   {Header: "players: Ann, Boris", Lines: "dice 7", Refused: "match.roll"},
	})
}

// longest is the longest legal record: seven offers before every move.
func longest(moves int) string {
	var b strings.Builder
	b.WriteString("igroteka 1\ngame: labyrinth\nplayers: a,b,c,d,e,f,g,h\nstarts: a1 a1 a1 a1 a1 a1 a1 a1\n" + maze + "moves:\n")
	for i := range moves {
		b.WriteString("1 draw\n2 draw\n3 draw\n4 draw\n5 draw\n6 draw\n7 draw\n" + string(rune('1'+i%8)) + " go up: wall\n")
	}
	return b.String()
}

func TestLongestRecord(t *testing.T) {
	if m := gametest.Replay(t, labyrinth.Rules(), longest(game.MaxMoves)); m.Result() != game.Draw || m.Seq() != 8*game.MaxMoves {
		t.Errorf("result %v after %d moves", m.Result(), m.Seq())
	}
}

func TestRecordIsASnapshot(t *testing.T) {
	m := gametest.Replay(t, labyrinth.Rules(), clean)
	before := m.Record()
	extended := slices.Concat(before.Lines, []game.Line{{Seat: 1, Action: "pass"}})
	if _, err := m.Play(1, "pass"); err != nil || before.String() != clean || !slices.Equal(m.Record().Lines, extended) {
		t.Errorf("%v\n%v", err, before)
	}
}

// BenchmarkReplay shows that time and memory grow in step with the record.
func BenchmarkReplay(b *testing.B) {
	for name, moves := range map[string]int{"tenth": game.MaxMoves / 10, "longest": game.MaxMoves} {
		b.Run(name, func(b *testing.B) {
			text := longest(moves)
			b.ReportAllocs()
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				gametest.Replay(b, labyrinth.Rules(), text)
			}
		})
	}
}
