package games_test

import (
	"regexp"
	"testing"

	"github.com/igroteka/igroteka/game"
)

func view(t *testing.T, name, line string, result game.Result) game.View {
	t.Helper()
	l, err := game.ParseLine(line)
	if err != nil {
		t.Fatal(err)
	}
	return game.View{Header: game.Header{Game: name, Players: []string{"Аня", "Боря"}}, Lines: []game.Line{l}, Result: result}
}

func TestLines(t *testing.T) {
	for _, test := range [][3]string{
		{"labyrinth", "1 shoot up: hit 2, treasure", "Аня стреляет вверх. Попал! Боря теряет жизнь. Клад!"},
		{"labyrinth", "2 shoot up: miss", "Боря стреляет вверх. Промазал."},
		{"labyrinth", "1 go left: river", "Аня идёт влево. Речка! Снесло по течению на одну клетку."},
		{"labyrinth", "2 build left: built", "Боря ставит стену слева. Стена стоит."},
		{"duel", "2 go down: wall", "Боря идёт вниз. Стенка."},
		{"roaches", "2 a2 right breed a1: at b2, faints 2", "Таракан бежит вправо с a2 на b2. Обморок на 2 хода. На a1 появляется новый таракан."},
		{"roaches", "2 mother-in-law up: at f1, crushes husband", "Разъярённая тёща несётся вверх на f1. Муж раздавлен!"},
		{"nim", "1 take 2: left 5", "Аня: take 2: left 5"},
	} {
		v := view(t, test[0], test[1], game.Open)
		if got := kitOf(v).Narrator.Line(russian, v.Header, v.Lines[0]); got != test[2] {
			t.Errorf("got %q, want %q", got, test[2])
		}
	}
}

func TestCues(t *testing.T) {
	for _, test := range [][3]string{
		{"labyrinth", "1 go up: wall", "bump"},
		{"labyrinth", "1 go up: pit", "fall"},
		{"labyrinth", "1 go up: river", "current"},
		{"labyrinth", "1 shoot up: miss", "shot"},
		{"labyrinth", "1 shoot up: hit 2, treasure", "hit"},
		{"labyrinth", "1 blow up: not-blown", "dud"},
		{"labyrinth", "1 pass", ""},
		{"duel", "2 go down: treasure", "find"},
		{"duel", "2 resign", ""},
		{"roaches", "2 a2 right breed a1: at b2", "birth"},
		{"roaches", "2 a2 right breed a1: at b2, faints 2", "faint"},
		{"roaches", "2 a2 right: at b2, poisoned", "spray"},
		{"roaches", "1 wife up: at a1, crushes 2", "crush"},
		{"roaches", "1 pass", ""},
	} {
		v := view(t, test[0], test[1], game.Open)
		if got := kitOf(v).Narrator.Cue(v.Lines[0]); string(got) != test[2] {
			t.Errorf("%s has the cue %q, want %q", test[1], got, test[2])
		}
	}
}

func TestEveryReplyHasWords(t *testing.T) {
	key := regexp.MustCompile(`\b(say|hear)\.\w`)
	lines := map[string][]string{"roaches": {"1 husband up spray: at a1, faints 1, poisoned, crushes 2, flees, rages, taken away", "1 wife up: at a1", "dice 3"}}
	for _, reply := range []string{"wall", "passed", "arsenal", "robbers", "pit", "river", "mouth", "escaped", "exit", "miss", "not-built", "blown", "not-blown"} {
		lines["labyrinth"] = append(lines["labyrinth"], "1 blow right: "+reply)
	}
	for name, lines := range lines {
		for _, line := range lines {
			v := view(t, name, line, game.Open)
			if told := kitOf(v).Narrator.Line(english, v.Header, v.Lines[0]); key.MatchString(told) {
				t.Errorf("%s is told as %q", line, told)
			}
		}
	}
}

func TestResults(t *testing.T) {
	for want, v := range map[string]game.View{
		"":                               view(t, "duel", "1 pass", game.Open),
		"Боря wins: Аня has resigned.":   view(t, "duel", "1 resign", game.Win(2)),
		"A draw, by agreement.":          view(t, "duel", "1 draw", game.Draw),
		"Аня wins: nobody else is left.": view(t, "labyrinth", "1 shoot up: hit 2", game.Win(1)),
		"Аня carries the treasure out and wins!": view(t, "labyrinth", "1 go up: escaped", game.Win(1)),
		"Аня wins.": view(t, "nim", "1 take 1", game.Win(1)),
	} {
		if got := kitOf(v).Narrator.Result(english, v); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestALoneWalkerIsNoWinner(t *testing.T) {
	for want, v := range map[string]game.View{
		"Аня carries the treasure out!": view(t, "labyrinth", "1 go up: escaped", game.Win(1)),
		"Аня reaches the treasure!":     view(t, "duel", "1 go up: treasure", game.Win(1)),
	} {
		v.Players = v.Players[:1]
		if got := kitOf(v).Narrator.Result(english, v); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
