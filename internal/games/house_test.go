package games_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/labyrinth"
)

const houseMaze = `game: labyrinth
starts: a1 c2
exits: 2
ride: yes
maze:
+---+---+---+---+
|     F   B   M |
+   +   +   +   +
      H       K |
+   +   +   +   +
| 1   >   >   ~ |
+   +   +   +   +
| 2   A   R
+---+---+---+---+
moves:
`

// houseGame plays moves, parted by commas, in houseMaze with some more lines of header.
func houseGame(header, moves string) *game.Match {
	m := replay(header + houseMaze)
	for action := range strings.SplitSeq(moves, ", ") {
		must(m.Play(m.Turn(), action))
	}
	return m
}

func TestHouseRulesAreToldTruly(t *testing.T) {
	for _, test := range [][3]string{
		{"outer: yes\n", "go up", "Ann goes up. The outer wall."},
		{"", "go right", "Ann goes right. A treasure!"},
		{"", "go down, pass, go left", "Ann goes left. An exit, but not without the treasure."},
		{"", "go right, pass, go left, pass, go down, pass, go left", "Ann goes left. An exit, but the treasure is false! It crumbles to dust."},
		{"", "pass, go down", "Boris goes down. The river! It carries you one cell."},
		{"current: 3\n", "pass, go down", "Boris goes down. The river! It carries you 3 cells, or to its mouth."},
		{"", "pass, go up", "Boris goes up. A swamp! The next turn is lost."},
		{"", "shoot right", "Ann shoots right. A hit! The Minotaur is slain."},
		{"", "go down, shoot left", "Boris shoots left. A hit! Ann loses a life."},
		{"wounds: yes\n", "go down, shoot left", "Boris shoots left. A hit! Ann is wounded and loses a life."},
		{"wounds: yes\nlives: 99\n", "go down, shoot left", "Boris shoots left. A hit! Ann is wounded."},
		{"", "go down, pass, go down, pass, pass", "Ann passes and drops down the pit. A pit! It leads to the next one."},
	} {
		log := must(build(houseGame(test[0], test[1]).View(), scene.Viewer{Lang: english})).Log
		if got := log[len(log)-1].Text; got != test[2] {
			t.Errorf("%s: got %q, want %q", test[1], got, test[2])
		}
	}
}

func TestARideMadeForAPlayerIsStillTold(t *testing.T) {
	for _, cause := range []game.Cause{game.Timeout, game.Skipped} {
		v := view(t, "labyrinth", "1 pass: pit, treasure", game.Open)
		v.Lines[0].Cause = cause
		want := "Аня пропускает ход и ныряет в яму. Яма! Она выводит в следующую. Клад! " + russian.T("say.cause."+string(cause))
		if got := kitOf(v).Narrator.Line(russian, v.Header, v.Lines[0]); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestOnlyALostLastLifeIsTheMinotaursDoing(t *testing.T) {
	for header, want := range map[string]string{
		"lives: 1\n":           "Ann loses the last life to the Minotaur. Nobody wins.",
		"lives: 2\nlimit: 2\n": "A draw: the moves have run out.",
	} {
		text := "igroteka 1\nplayers: Ann\n" + header + strings.Replace(houseMaze, "a1 c2", "c2", 1) + "1 go up\n1 go right\n"
		v := gametest.Replay(t, labyrinth.Rules(), text).View()
		if got := kitOf(v).Narrator.Result(english, v); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTheStageSaysHowEachPlayerIs(t *testing.T) {
	for _, test := range [][3]string{
		{"", "go right, go right", "carrying; carrying"},
		{"", "pass, go left", "; inHospital"},
		{"", "pass, go up", "; stuck"},
		{"", "pass, go up, pass", "; skipped"},
		{"", "pass, go up, pass, pass", "; "},
		{"wounds: yes\n", "go down, shoot left", "wounded; "},
		{"", "go down, go down, go down", "pit; river"},
		{"", "go down, go down, go down, pass, go right", "; "}, // the river had left Boris on its mouth
		{"", "go down, go left, go down, go down, pass, shoot left", "pit; pit"},
	} {
		var got []string
		for _, e := range stage[labyrinthkit.Stage](houseGame(test[0], test[1]), scene.Viewer{}).Explorers {
			flags := regexp.MustCompile(`"(carrying|inHospital|stuck|skipped|wounded)":true`).FindAllSubmatch(must(json.Marshal(e)), -1)
			words := []string{e.Rides}
			for _, flag := range flags {
				words = append(words, string(flag[1]))
			}
			got = append(got, strings.Join(words, ""))
		}
		if strings.Join(got, "; ") != test[2] {
			t.Errorf("after %s: got %q, want %q", test[1], got, test[2])
		}
	}
}

func TestAPieceShowsAFallenTreasureAndAMouthFoundByPassing(t *testing.T) {
	firstCell := func(header, moves string, seat, piece int) labyrinthkit.KnownCell {
		return stage[labyrinthkit.Stage](houseGame(header, moves), scene.Viewer{}).Explorers[seat-1].Pieces[piece-1].Cells[0]
	}
	const shotAtTheStart = "pass, go left, pass, go up, pass, shoot left"
	const shotWithTheTreasure = "go right, go left, go left, go up, pass, shoot left"
	wantJSON(t, []bool{
		firstCell("wounds: yes\n", shotAtTheStart, 1, 1).Dropped,
		firstCell("", shotWithTheTreasure, 1, 1).Dropped,
		firstCell("wounds: yes\n", shotWithTheTreasure, 1, 1).Dropped,
	}, `[false,false,true]`)
	wantJSON(t, []string{firstCell("", "pass, go down", 2, 2).Mark, firstCell("", "pass, go down, pass, pass", 2, 2).Mark}, `["river","mouth"]`)
}

func TestTheStageCountsWhatIsInPlay(t *testing.T) {
	m := houseGame("sacks: 0\n", "shoot right, pass, go right, pass, go left, pass, go down, pass, go left")
	got := stage[labyrinthkit.Stage](m, scene.Viewer{})
	wantJSON(t, got.House, `{"exits":2,"ride":1,"sacks":0}`)
	wantJSON(t, got.Things[6:], `[{"kind":"hospital","key":"hospitals","count":1},`+
		`{"kind":"false-treasure","key":"false-treasures","count":1,"gone":1},`+
		`{"kind":"swamp","key":"swamps","count":1},{"kind":"minotaur","key":"minotaurs","count":1,"gone":1}]`)

	got = stage[labyrinthkit.Stage](replay(labyrinthGame), scene.Viewer{})
	wantJSON(t, []any{got.House, got.Things}, `[{},[{"kind":"treasure","count":1},{"kind":"pit","key":"pits","count":2}]]`)
}

func TestOnlyAnExitTellsTheTreasuresApartInAScene(t *testing.T) {
	const moves = "go right, go right, go left, go left, go down, shoot left, go left, go left, go left"
	for _, header := range []string{"", "wounds: yes\n"} {
		twins := [2]*game.Match{replay(header + houseMaze), replay(header + strings.NewReplacer("F", "K", "K", "F").Replace(houseMaze))}
		scenes := func() (told [2]string) {
			for i, m := range twins {
				for seat := range game.Seat(3) {
					told[i] += string(must(json.Marshal(must(build(m.View(), scene.Viewer{Seat: seat, Actions: m.Actions(seat)})))))
				}
			}
			return told
		}
		atExit := false
		for action := range strings.SplitSeq(moves, ", ") {
			var replies []string
			for _, m := range twins {
				replies = append(replies, must(m.Play(m.Turn(), action)).Reply)
			}
			told := scenes()
			if atExit = slices.Contains(replies, "escaped"); atExit != (told[0] != told[1]) {
				t.Fatalf("after %s, move %d:\n%s\n%s", action, twins[0].Seq(), told[0], told[1])
			} else if atExit {
				break
			}
		}
		if !atExit {
			t.Errorf("with %q nobody carried a treasure out", header)
		}
	}
}

// TestNoKindOfCellIsForgotten holds the pictures, the scripts and the words to labyrinth.Kinds.
func TestNoKindOfCellIsForgotten(t *testing.T) {
	marks, icons := script(t, "boards/marks.js"), script(t, "boards/icons.js")
	drawn := map[string]string{labyrinthkit.DrawMark(' ').SVG(1, "mm", ""): "a plain cell"}
	for _, kind := range labyrinth.Kinds() {
		name := kind.Reply.String()
		picture := labyrinthkit.DrawMark(rune(kind.Marks[0])).SVG(1, "mm", "")
		if other := drawn[picture]; other != "" {
			t.Errorf("%s is drawn as %s", name, other)
		}
		drawn[picture] = name
		if !hasEntry(marks, name, fmt.Sprintf("%q", kind.Marks)) || !hasEntry(icons, name, "[") {
			t.Errorf("marks.js or icons.js lacks %s", name)
		}
		wantWords(t, "hear."+name, "board.mark."+name)
		if kind.Key != "" {
			wantWords(t, "board.labyrinth.brief."+name, "phone.brief."+kind.Key)
		}
	}
	for _, rule := range labyrinth.AllHouseRules() {
		if !hasEntry(icons, rule.String(), "") {
			t.Errorf("icons.js lacks the rule %v", rule)
		}
	}
}

func TestEveryReplyOfLabyrinthHasWordsAndASound(t *testing.T) {
	cues := script(t, "table/cues.js")
	for o := labyrinth.Wall; o <= labyrinth.Wound; o++ {
		wantWords(t, "hear."+o.String())
		line := game.Line{Reply: labyrinth.Reply{Outcome: o, Victim: 2}.String()}
		if cue := labyrinthkit.Game().Narrator.Cue(line); cue == "" || !hasEntry(cues, string(cue), "{") {
			t.Errorf("%v has the cue %q, which cues.js lacks", o, cue)
		}
	}
}

func script(t *testing.T, path string) string {
	t.Helper()
	return string(read(t, filepath.Join(gametest.Root(t), "internal/web", path)))
}

// hasEntry reports whether a script's table has a key, with a value that begins so.
func hasEntry(script, key, value string) bool {
	return regexp.MustCompile(`(?m)^  "?` + key + `"?: ` + regexp.QuoteMeta(value)).MatchString(script)
}

func wantWords(t *testing.T, keys ...string) {
	t.Helper()
	for _, lang := range []i18n.Lang{english, russian} {
		for _, key := range keys {
			if !lang.Has(key) {
				t.Errorf("%v lacks the message %s", lang, key)
			}
		}
	}
}
