package games_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/games/duelkit"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/labyrinth"
)

func deal(tb testing.TB, g catalog.Game, p catalog.Preset) *game.Match {
	tb.Helper()
	m, err := g.Deal(strings.Fields(strings.Repeat("Ann ", p.Seats)), p.With(p.Seats, nil), rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		tb.Fatalf("%s %s: %v", g.Name, p.Name, err)
	}
	return m
}

func BenchmarkRefusingManySettings(b *testing.B) {
	settings := catalog.Settings{}
	for i := range 20_000 {
		settings[fmt.Sprint("key", i)] = "1"
	}
	g := games.All()[0]
	for b.Loop() {
		if _, err := g.Deal([]string{"Ann"}, settings, rand.New(rand.NewPCG(1, 0))); fault.Code(err) != "header.unknown-key" {
			b.Fatal(err)
		}
	}
}

func TestPresetsDealRepeatablyAndHaveNames(t *testing.T) {
	for _, g := range games.All() {
		keys := []string{"game." + g.Name}
		for _, p := range g.Presets {
			if first, second := deal(t, g, p).Record(), deal(t, g, p).Record(); first.String() != second.String() {
				t.Errorf("one seed gives\n%v\nand\n%v", first, second)
			}
			keys = append(keys, "preset."+g.Name+"."+p.Name, "preset."+g.Name+"."+p.Name+".about")
		}
		for _, o := range g.Options {
			keys = append(keys, "option."+o.Key)
		}
		for _, key := range keys {
			if !english.Has(key) {
				t.Errorf("there is no message %s", key)
			}
		}
	}
}

func read(t *testing.T, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// The reference cases come from a second implementation of the rules.
func TestReferenceCases(t *testing.T) {
	for _, path := range gametest.Data(t, "cases/*/*.txt") {
		kind := filepath.Base(filepath.Dir(path))
		t.Run(kind+"/"+filepath.Base(path), func(t *testing.T) {
			data := read(t, path)
			_, m, err := games.All().Replay(bytes.NewReader(data))
			refusal, refused := errors.AsType[*game.Error](err)
			switch last := bytes.Count(data, []byte("\n")); {
			case kind == "refused" && (!refused || refusal.Line != last):
				t.Errorf("got %#v, want a refusal of line %d", err, last)
			case kind == "refused":
			case err != nil:
				t.Error(err)
			case kind == "house" && sortKeys(m.Record().String()) == sortKeys(string(data)):
			case m.Record().String() != string(data):
				t.Errorf("replayed as\n%v", m.Record())
			}
		})
	}
}

// sortKeys is for the cases of the house rules, which have "traps" after "lives". Release 0.1 wrote it before.
func sortKeys(record string) string {
	keys, rest, _ := strings.Cut(record, "starts:")
	return strings.Join(slices.Sorted(strings.Lines(keys)), "") + rest
}

func TestContestMazes(t *testing.T) {
	refusals := map[string]string{
		"001.txt":                              "duel.no-path",
		"minimaze.txt":                         "duel.no-path-to-centre",
		"uk-spring-2023-half-size-2ae5975.txt": "drawing.open",
	}
	duel, _ := games.All().Find("duel")
	baselines := gametest.Shared(t, "mazes/contest/baselines.tsv")[0]
	for _, row := range strings.Split(strings.TrimSpace(string(read(t, baselines))), "\n")[1:] {
		cells := strings.Fields(row)
		name, size, shortest := cells[0], cells[1], cells[2]
		file, err := duel.OpenMaze(bytes.NewReader(read(t, filepath.Join(filepath.Dir(baselines), name))))
		if fault.Code(err) != refusals[name] {
			t.Errorf("%s: got %v, want %q", name, err, refusals[name])
		}
		if err != nil {
			continue
		}
		found := file.Mazes[0]
		if note := found.Notes[0].Error(); size != "-" && (!strings.Contains(note, size) || !strings.HasSuffix(note, ": "+shortest)) {
			t.Errorf("%s: %s; want %s and %s", name, note, size, shortest)
		}
		if _, err := duel.Deal([]string{"Ann"}, catalog.Settings{"maze 1": found.Drawing.String()}, nil); err != nil {
			t.Errorf("%s cannot be practised: %v", name, err)
		}
	}
}

// Setting an option to its default must change nothing: neither the deal nor what a board shows of the game.
func TestDefaultsAreTheRulesOwn(t *testing.T) {
	for _, g := range games.All() {
		opening := func(settings catalog.Settings) string {
			m := deal(t, g, catalog.Preset{Seats: 2, Settings: settings})
			limit, _ := m.View().Limit()
			secrets := m.Record().Fields
			return fmt.Sprint(limit, string(must(json.Marshal(must(build(m.View(), scene.Viewer{Secrets: secrets}))))), setupOf(m.Record().Header))
		}
		for _, o := range g.Options {
			if o.Default != "" && opening(catalog.Settings{o.Key: o.Default}) != opening(nil) {
				t.Errorf("%s: %s: %s is not the default", g.Name, o.Key, o.Default)
			}
		}
	}
}

// setupOf returns the rules that no scene shows.
func setupOf(h game.Header) []bool {
	maze, _ := labyrinth.ReadSetup(h)
	pair, _ := duel.ReadSetup(h)
	return []bool{maze.Traps, pair.Even}
}

func TestTheComputerDrawsAsWellAsItsFirstBotPlays(t *testing.T) {
	g, bots := duelkit.Game(), []bot.Level{"", bot.Easy}
	for want, got := range map[string]catalog.Settings{
		"easy":   g.Against(bots, nil),
		"strong": g.Against(bots, catalog.Settings{"level": "strong"}),
		"":       g.Against([]bot.Level{"", ""}, nil),
	} {
		if got["level"] != want {
			t.Errorf("got %v, want the level %q", got, want)
		}
	}
}

func TestTheMoveLimitGrowsWithTheMaze(t *testing.T) {
	large := grid.NewDrawing(grid.Size{Cols: 12, Rows: 12}).String()
	for _, c := range []struct {
		game, preset string
		seats        int
		changes      catalog.Settings
		want         string
	}{
		{"labyrinth", "small", 1, nil, "200"},
		{"labyrinth", "small", 1, catalog.Settings{"size": "3x3"}, "200"},
		{"labyrinth", "small", 2, catalog.Settings{"size": "10x10"}, "1600"},
		{"labyrinth", "small", 1, catalog.Settings{"size": "5x5", "maze": large}, "1152"},
		{"labyrinth", "small", 1, catalog.Settings{"maze": large, "limit": "50"}, "50"},
		{"labyrinth", "river", 8, catalog.Settings{"maze": large}, "10000"},
		{"duel", "quick", 2, catalog.Settings{"size": "8x8"}, "3200"},
		{"duel", "practice", 1, catalog.Settings{"size": "8x8"}, ""},
		{"roaches", "fair", 2, catalog.Settings{"size": "8x8"}, "300"},
	} {
		g, _ := games.All().Find(c.game)
		preset, _ := g.Preset(c.preset)
		if got := g.Settings(preset, c.seats, c.changes)[catalog.LimitKey]; got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
