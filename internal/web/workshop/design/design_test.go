package design_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/lab"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
)

const maze = `+---+---+---+
| K |     1 |
+   +---+   +
|     A
+---+   +   +
| 2       R |
+---+---+---+
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var (
	mazes = must(design.KindOf(games.All(), "labyrinth"))
	flats = must(design.KindOf(games.All(), "roaches"))
)

func seeded(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func flatWith(changes catalog.Settings) design.Design {
	fields := flats.Blank()
	maps.Copy(fields, changes)
	return must(flats.New(fields))
}

func TestReadTakesWhatPeopleSave(t *testing.T) {
	wide := []byte("\xff\xfe")
	for _, unit := range utf16.Encode([]rune("Мой лабиринт\r\n" + strings.ReplaceAll(maze, "\n", "\r\n"))) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for name, file := range map[string]string{
		"UTF-16 with a title": string(wide),
		"Windows-1251":        strings.NewReplacer("K", "\xca", "A", "\xc0", "R", "\xd0").Replace(maze),
		"a record":            "igroteka 1\ngame: labyrinth\nplayers: Ann\nstarts: b3\nmaze:\n" + maze + "moves:\n1 go up\n",
	} {
		d, err := mazes.Read(strings.NewReader(file))
		if err != nil || d.Fields()["maze"] != maze {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestReadRefusals(t *testing.T) {
	for _, c := range []struct {
		kind       design.Kind
		file, code string
		line       int
	}{
		{mazes, "", "drawing.missing", 1},
		{mazes, strings.Replace(maze, "A", "Z", 1), "drawing.unknown-mark", 4},
		{mazes, grid.NewDrawing(grid.Size{Cols: 13, Rows: 3}).String(), "design.size", 0},
		{mazes, flatWith(nil).File(), "design.other-game", 2},
		{mazes, "igroteka 1\ngame: labyrinth\nplayers: A\nsize: 5x5\nmoves:\n", "design.view", 0},
		{mazes, "igroteka 1\ngame: labyrinth\nplayers: A\nstarts: d1\nmaze:\n" + maze, "grid.outside", 4},
		{flats, "swram: 18\nflat:\n" + flats.Blank()["flat"], "design.key", 1},
		{flats, "\nhusband: a2 a3\nflat:\n" + flats.Blank()["flat"], "design.many-cells", 2},
	} {
		_, err := c.kind.Read(strings.NewReader(c.file))
		if f, ok := errors.AsType[*fault.Error](err); !ok || f.Code != c.code || f.Line != c.line {
			t.Errorf("got %#v, want %s at line %d", err, c.code, c.line)
		}
	}
}

func TestAHeaderKeepsEvenAnUnfinishedDesign(t *testing.T) {
	for _, d := range []design.Design{
		must(mazes.New(mazes.Blank())),
		must(mazes.New(catalog.Settings{"maze": maze, "lives": "7", "traps": "no", "limit": "50"})),
		must(mazes.New(catalog.Settings{"maze": maze, "starts": "a1 a1 b3"})),
		flatWith(catalog.Settings{"roaches": "", "swarm": "", "rules": ""}),
		flatWith(catalog.Settings{"treated": "f1", "kitchen": "a1 c3"}),
	} {
		back := must(d.Read(strings.NewReader(d.Header().String())))
		if !maps.Equal(back.Fields(), d.Fields()) {
			t.Errorf("%v came back as %v", d.Fields(), back.Fields())
		}
	}
}

func TestCommandsReadTheFile(t *testing.T) {
	for _, d := range []design.Design{flatWith(catalog.Settings{"wife": "f1"}), must(mazes.New(catalog.Settings{"maze": maze, "starts": "b3 b1"}))} {
		_, match, err := games.All().Replay(strings.NewReader(d.File()))
		if err != nil {
			t.Fatal(err)
		}
		version := must(lab.ReadVersion(games.All(), strings.NewReader(d.File())))
		board := must(games.All().OpenBoard("", strings.NewReader(d.File())))
		for key, want := range d.Fields() {
			if f, _ := match.Record().Field(key); f.Value != want || version.Settings[key] != want || board.Settings[key] != want {
				t.Errorf("%s: replay has %q, lab %q and play %q; want %q", key, f.Value, version.Settings[key], board.Settings[key], want)
			}
		}
	}
	bare := must(mazes.New(catalog.Settings{"maze": maze})).File()
	if _, err := mazes.Game.OpenMaze(strings.NewReader(bare)); err != nil {
		t.Errorf("a maze without starts: %v", err)
	}
}

func TestFindingsPointAtCells(t *testing.T) {
	shut := must(grid.ParseDrawing(flats.Blank()["flat"], 1))
	shut.Set(grid.Cell{Col: 4, Row: 2}, grid.Right, true)
	for _, c := range []struct {
		design      design.Design
		level       design.Level
		code, cells string
	}{
		{must(mazes.New(mazes.Blank())), design.Fault, "labyrinth.no-exit", ""},
		{must(mazes.New(catalog.Settings{"maze": strings.Replace(maze, "R", "K", 1)})), design.Fault, "labyrinth.repeated-mark", "a1 c3"},
		{must(mazes.New(catalog.Settings{"maze": maze, "starts": "b2"})), design.Fault, "labyrinth.start-on-mark", "b2"},
		{must(mazes.New(catalog.Settings{"maze": maze})), design.Note, "note.labyrinth", "c2"},
		{flatWith(catalog.Settings{"kitchen": "a1-b6"}), design.Fault, "roaches.table-outside", "c3"},
		{flatWith(catalog.Settings{"kitchen": "b3-c4"}), design.Fault, "roaches.few-seats", "b3 c3 b4 c4"},
		{flatWith(catalog.Settings{"wife": "a1"}), design.Fault, "roaches.start-on-furniture", "a1"},
		{flatWith(catalog.Settings{"roaches": ""}), design.Fault, "design.no-roaches", ""},
		{flatWith(catalog.Settings{"flat": shut.String()}), design.Warning, "design.tenant-cut-off", "l8"},
		{flatWith(nil), design.Note, "note.flat", ""},
	} {
		found := c.design.Check().Findings[0]
		if found.Level != c.level || fault.Code(found.Cause) != c.code || grid.FormatCells(found.Cells) != c.cells {
			t.Errorf("got %v, want the %s %s on %q", found, c.level, c.code, c.cells)
		}
	}
}

func TestSettingsFitTheSeats(t *testing.T) {
	d := must(mazes.New(catalog.Settings{"maze": maze, "starts": "b3 a2"}))
	for seats := 1; seats <= 8; seats++ {
		settings := must(d.Settings(seats, seeded(1)))
		starts := strings.Fields(settings["starts"])
		if drawn := min(seats, 2); len(starts) != seats || !slices.Equal(starts[:drawn], []string{"b3", "a2"}[:drawn]) {
			t.Errorf("%d seats start on %v", seats, starts)
		}
	}
	if _, err := d.Settings(9, seeded(1)); fault.Code(err) != "header.seats" {
		t.Errorf("nine seats: %v", err)
	}
	settings := must(flatWith(catalog.Settings{"swarm": ""}).Settings(2, seeded(1)))
	if got := flats.Game.Presets[0].With(2, settings)["swarm"]; got != "" {
		t.Errorf("the preset's swarm of %s shows through", got)
	}
}
