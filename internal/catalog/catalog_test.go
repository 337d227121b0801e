package catalog_test

import (
	"bytes"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/i18n"
)

func deal(tb testing.TB, g catalog.Game, p catalog.Preset, seed uint64) *game.Match {
	tb.Helper()
	m, err := g.Deal(strings.Fields(strings.Repeat("Ann ", p.Seats)), p.With(p.Seats, nil), rand.New(rand.NewPCG(seed, 0)))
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
	g := catalog.All()[0]
	for b.Loop() {
		if _, err := g.Deal([]string{"Ann"}, settings, rand.New(rand.NewPCG(1, 0))); fault.Code(err) != "header.unknown-key" {
			b.Fatal(err)
		}
	}
}

func TestPresetsDealRepeatablyAndHaveNames(t *testing.T) {
	for _, g := range catalog.All() {
		keys := []string{"game." + g.Name}
		for _, p := range g.Presets {
			if first, second := deal(t, g, p, 1).Record(), deal(t, g, p, 1).Record(); first.String() != second.String() {
				t.Errorf("one seed gives\n%v\nand\n%v", first, second)
			}
			keys = append(keys, "preset."+g.Name+"."+p.Name, "preset."+g.Name+"."+p.Name+".about")
		}
		for _, o := range g.Options {
			keys = append(keys, "option."+o.Key)
		}
		for _, key := range keys {
			if !i18n.English.Has(key) {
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
	for _, path := range gametest.Shared(t, "cases/*/*.txt") {
		kind := filepath.Base(filepath.Dir(path))
		t.Run(kind+"/"+filepath.Base(path), func(t *testing.T) {
			data := read(t, path)
			_, m, err := catalog.All().Replay(bytes.NewReader(data))
			refusal, refused := errors.AsType[*game.Error](err)
			switch last := bytes.Count(data, []byte("\n")); {
			case kind == "refused" && (!refused || refusal.Line != last):
				t.Errorf("got %#v, want a refusal of line %d", err, last)
			case kind == "refused":
			case err != nil:
				t.Error(err)
			case m.Record().String() != string(data):
				t.Errorf("replayed as\n%v", m.Record())
			}
		})
	}
}

func TestContestMazes(t *testing.T) {
	refusals := map[string]string{
		"001.txt":                              "duel.no-path",
		"minimaze.txt":                         "duel.no-path-to-centre",
		"uk-spring-2023-half-size-2ae5975.txt": "drawing.open",
	}
	duel, _ := catalog.All().Find("duel")
	baselines := gametest.Shared(t, "mazes/contest/baselines.tsv")[0]
	for _, row := range strings.Split(strings.TrimSpace(string(read(t, baselines))), "\n")[1:] {
		cells := strings.Fields(row)
		name, size, shortest := cells[0], cells[1], cells[2]
		file, err := duel.ReadMazeFile(bytes.NewReader(read(t, filepath.Join(filepath.Dir(baselines), name))))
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

func FuzzReplay(f *testing.F) {
	rng := rand.New(rand.NewPCG(1, 0))
	for _, g := range catalog.All() {
		m := deal(f, g, g.Presets[0], 1)
		for i := 0; i < 12 && m.Result() == game.Open; i++ {
			if _, err := m.Apply(gametest.RandomLine(g.Rules, m, rng)); err != nil {
				f.Fatal(err)
			}
		}
		f.Add(m.Record().String())
	}
	f.Fuzz(func(t *testing.T, text string) {
		g, m, err := catalog.All().Replay(strings.NewReader(text))
		if err != nil {
			if refusal, ok := errors.AsType[*game.Error](err); !ok || refusal.Line == 0 {
				t.Errorf("a refusal without a cause or a line: %v", err)
			}
			return
		}
		if want := fmt.Sprint(m.Record()); gametest.Replay(t, g.Rules, want).Record().String() != want {
			t.Errorf("this does not round-trip:\n%s", want)
		}
	})
}
