package adventure

import (
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"
)

const goodChapter = `id = "one"
game = "labyrinth"
title = { en = "One", ru = "Один" }

[[level]]
id = "first"
icon = "go"
title = { en = "First", ru = "Первый" }
goal = { en = "Get out.", ru = "Выйди." }
rivals = ["easy"]
deal.settings = { size = "4x4" }
deal.least = { win = 4 }

[[level.tip]]
when = "wall !again"
en = "A wall."
ru = "Стенка."
`

func TestABadFileIsRefusedByItsCause(t *testing.T) {
	for _, c := range []struct{ good, bad, want string }{
		{"", "", ""},
		{`icon = "go"`, `ikon = "go"`, "chapters/one.toml:7: level.ikon"},
		{`icon = "go"`, `icon = go`, "chapters/one.toml:7:"},
		{`"labyrinth"`, `"chess"`, `chapters/one.toml: unknown game "chess"`},
		{`"first"`, `"First level"`, `a level's id is up to 32 small letters`},
		{"[[level.tip]]", "[[level]]\nid = \"first\"\n[[level.tip]]", `another level has the id "first"`},
		{`, ru = "Выйди."`, ``, `level "first": the goal "Get out." needs both en and ru`},
		{`"easy"`, `"hard"`, `"hard" is not a level`},
		{`icon = "go"`, `seat = 3`, "the seat is from 1 to 2, not 3"},
		{`win = 4`, `length = 4`, `unknown measure "length"`},
		{`!again`, `!twice`, `unknown sign "twice"`},
		{`icon = "go"`, `deal.rolls = [3]`, "labyrinth has no roll of 3"},
		{`icon = "go"`, `par = 3`, "set rolls and a par go together"},
		{`size = "4x4"`, `size = "40x40"`, `level "first": `},
	} {
		path, err := read(fstest.MapFS{
			"verdicts.toml": {}, "tips/labyrinth.toml": {},
			"chapters/one.toml": {Data: []byte(strings.Replace(goodChapter, c.good, c.bad, 1))},
		})
		if err == nil {
			_, err = path.Levels()[0].Deal(t.Context(), rand.New(rand.NewPCG(1, 1)))
		}
		if (err == nil) != (c.want == "") || err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %q: got %v, want %q", c.bad, err, c.want)
		}
	}
}
