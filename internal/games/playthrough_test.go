package games_test

import (
	"crypto/sha256"
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/scene"
)

var update = flag.Bool("update", false, "write the playthroughs anew, keeping their moves")

const (
	// playedMark begins the lines of a playthrough that are its moves and rolls.
	playedMark = "> "
	sceneEvery = 30
)

// TestPlaythroughs plays the moves of testdata/playthroughs again, and compares all that players
// are told on the way. After a change that is meant, run it with -update and read the diff.
func TestPlaythroughs(t *testing.T) {
	for _, g := range games.All() {
		for _, preset := range g.Presets {
			name := g.Name + "-" + preset.Name
			t.Run(name, func(t *testing.T) {
				path := filepath.Join(gametest.Root(t), "testdata", "playthroughs", name+".txt")
				want, err := os.ReadFile(path)
				lines := playedLines(t, string(want))
				if err != nil && *update {
					lines = botsLines(t, g, preset)
				} else if err != nil {
					t.Fatalf("%v; a new preset gets its playthrough from -update", err)
				}
				got := tell(t, g, preset, lines)
				if *update {
					check(t, os.WriteFile(path, []byte(got), 0o644))
				} else if got != string(want) {
					t.Errorf("%s: %s", path, firstDifference(got, string(want)))
				}
			})
		}
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func dealPlaythrough(t *testing.T, g catalog.Game, p catalog.Preset) *game.Match {
	match, err := g.Deal([]string{"Ann", "Борис", "Vera", "Глеб"}[:p.Seats], p.With(p.Seats, nil), rand.New(rand.NewPCG(1, 0)))
	check(t, err)
	return match
}

func playedLines(t *testing.T, playthrough string) (lines []game.Line) {
	for text := range strings.Lines(playthrough) {
		if text, played := strings.CutPrefix(text, playedMark); played {
			l, err := game.ParseLine(text)
			check(t, err)
			lines = append(lines, l)
		}
	}
	return lines
}

// botsLines makes the moves of a new playthrough. They are kept from then on, so that bots may change.
func botsLines(t *testing.T, g catalog.Game, p catalog.Preset) []game.Line {
	match, dice := dealPlaythrough(t, g, p), rand.New(rand.NewPCG(2, 0))
	for match.Result() == game.Open {
		if match.NeedsRoll() {
			_, err := match.Roll(1 + dice.IntN(g.Die))
			check(t, err)
		}
		player := g.NewBot(match.Turn(), bot.Options{Level: bot.Normal, Seed: dice.Uint64(), Think: bot.DefaultThink})
		action, err := player.Move(t.Context(), match.View())
		check(t, err)
		_, err = match.Play(match.Turn(), action)
		check(t, err)
	}
	return match.View().Lines
}

// teller writes a playthrough.
type teller struct {
	strings.Builder
	t     *testing.T
	kit   catalog.Game
	match *game.Match
}

func tell(t *testing.T, g catalog.Game, p catalog.Preset, lines []game.Line) string {
	w := &teller{t: t, kit: g, match: dealPlaythrough(t, g, p)}
	fmt.Fprintf(w, "== The deal of seed 1\n%v\n== The view\n%v\n== The game\n", w.match.Record().Header, w.match.View().Header)
	for _, l := range lines {
		if !l.IsRoll() {
			w.position(l.Action)
		}
		played, err := w.match.Apply(l)
		check(t, err)
		fmt.Fprintln(w, playedMark+played.String())
		w.say(func(lang i18n.Lang) string { return w.kit.Narrator.Line(lang, w.match.View().Header, played) })
	}
	w.ending()
	return w.String()
}

func (w *teller) say(words func(i18n.Lang) string) {
	for _, lang := range []i18n.Lang{english, russian} {
		fmt.Fprintf(w, "  %v: %s\n", lang, words(lang))
	}
}

// position tells what the seat to move may do, and the label of what it is about to do.
func (w *teller) position(chosen string) {
	seat := w.match.Turn()
	actions := w.match.Actions(seat)
	fmt.Fprintf(w, "\nseat %d may: %s\n", seat, strings.Join(actions, ", "))
	w.say(func(lang i18n.Lang) string { return w.kit.Narrator.Action(lang, chosen) })
	if w.match.Seq()%sceneEvery == 0 {
		w.scene(scene.Viewer{Seat: seat, Actions: actions})
	}
}

// scene leaves out all of the log but its last entry, since the playthrough has the sentences.
func (w *teller) scene(viewer scene.Viewer) {
	s, err := build(w.match.View(), viewer)
	check(w.t, err)
	s.Log = s.Log[max(0, len(s.Log)-1):]
	text, err := json.Marshal(s)
	check(w.t, err)
	fmt.Fprintf(w, "scene: %s\n", text)
}

func (w *teller) ending() {
	record, view := w.match.Record(), w.match.View()
	fmt.Fprintf(w, "\n== The result: %v\n", view.Result)
	w.say(func(lang i18n.Lang) string { return w.kit.Narrator.Result(lang, view) })
	w.scene(scene.Viewer{Secrets: record.Fields})
	poster, err := w.kit.Painter.Poster(english, w.kit.Narrator, record, view)
	check(w.t, err)
	fmt.Fprintf(w, "picture: sha256 %x\n\n== The review\n", sha256.Sum256([]byte(poster.SVG(1, "px", ""))))
	found, err := reviewOf(w.t, w.match)
	check(w.t, err)
	for _, m := range found.Moments {
		fmt.Fprintf(w, "move %d\n", m.Move)
		w.say(func(lang i18n.Lang) string { return m.Text(lang, w.kit.Narrator, view.Header) })
	}
}

func firstDifference(got, want string) string {
	gotLines, wantLines := strings.Split(got, "\n"), strings.Split(want, "\n")
	for i := range min(len(gotLines), len(wantLines)) {
		if gotLines[i] != wantLines[i] {
			return fmt.Sprintf("line %d is now\n%s\nand was\n%s", i+1, gotLines[i], wantLines[i])
		}
	}
	return fmt.Sprintf("it now has %d lines, and had %d", len(gotLines), len(wantLines))
}
