package labyrinth_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

// houseGame reads a header for one player on a1 of a 4×3 maze, whose rows of cells are given. It has no inner wall.
func houseGame(keys string, rows ...string) (labyrinth.Setup, error) {
	const solid, open = "+---+---+---+---+\n", "\n+   +   +   +   +\n"
	text := "igroteka 1\ngame: labyrinth\nplayers: Ann\nstarts: a1\n" + keys + "\nmaze:\n" + solid + strings.Join(rows, open) + "\n" + solid
	record, err := game.ReadRecord(strings.NewReader(text))
	if err != nil {
		return labyrinth.Setup{}, err
	}
	return labyrinth.ReadSetup(record.Header)
}

const (
	plainRow    = "|               |"
	treasureRow = "| K"
)

func TestHouseMazesThatAreRefused(t *testing.T) {
	for code, c := range map[string]struct{ keys, top, middle string }{
		"labyrinth.no-hospital":     {"wounds: yes", plainRow, plainRow},
		"labyrinth.unarmed":         {"bullets: 0", plainRow, "| M             |"},
		"labyrinth.repeated-mark":   {"", plainRow, "| M   M         |"},
		"labyrinth.false-treasures": {"", "|     F         |", "| F   F   F   F |"},
		"labyrinth.exits":           {"exits: 2", plainRow, plainRow},
		"labyrinth.two-exits":       {"", plainRow, "|"},
		"labyrinth.start-on-mark":   {"", "| B             |", plainRow},
		"header.number":             {"current: 4", plainRow, plainRow},
		"header.choice":             {"ride: 1", plainRow, plainRow},
	} {
		if _, err := houseGame(c.keys, c.top, c.middle, treasureRow); fault.Code(err) != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestCyrillicMarksAndAnEmptyRow(t *testing.T) {
	setup, err := houseGame("exits: 2", "|     н   Г   л |", "", "| K   б   М     |")
	if err != nil {
		t.Fatal(err)
	}
	b := setup.Brief()
	if got := []int{b.Size.Rows, b.Hospitals, b.FalseTreasures, b.Swamps, b.Minotaurs}; !slices.Equal(got, []int{3, 2, 1, 1, 1}) {
		t.Errorf("rows and counts are %v", got)
	}
	if again, err := grid.ParseDrawing(setup.Maze.Drawing().String(), 1); err != nil || again.String() != setup.Maze.Drawing().String() {
		t.Errorf("the drawing comes back as\n%v%v", again, err)
	}
}

func TestTheShortestWinDealsWithWhatIsInTheWay(t *testing.T) {
	for name, c := range map[string]struct {
		middle string
		moves  int
	}{
		"nothing":                       {plainRow, 6},
		"a minotaur is shot":            {"| M   R   R   R |", 7},
		"a false treasure goes out too": {"| F   F   F   F |", 13},
	} {
		setup, err := houseGame("", plainRow, c.middle, treasureRow)
		if err != nil {
			t.Fatal(err)
		}
		if moves, ok := setup.Maze.ShortestWin(setup.Starts[0]); moves != c.moves || !ok {
			t.Errorf("%s: %d moves, want %d", name, moves, c.moves)
		}
	}
}

func TestDrawnMazesAreWarnedOf(t *testing.T) {
	for want, maze := range map[string]string{
		"labyrinth.far-from-hospital":   "+---+---+---+\n|       | H |\n+   +   +---+\n|           |\n+   +   +   +\n| K\n+---+---+---+",
		"labyrinth.minotaur-in-the-way": "+---+---+---+\n|           |\n+   +   +   +\n|           |\n+   +---+---+\n| K   M\n+---+---+---+",
		"":                              "+---+---+---+\n|         H |\n+   +   +   +\n|           |\n+   +   +   +\n| K   M\n+---+---+---+",
	} {
		setup, err := labyrinth.ReadSetup(game.Header{Players: []string{"Ann"}}.With("starts", "a1").With("maze", maze))
		if err != nil {
			t.Fatal(err)
		}
		var codes []string
		for _, warning := range setup.Warnings() {
			codes = append(codes, fault.Code(warning))
		}
		if got := strings.Join(codes, " "); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestGeneratedHouseMazesKeepTheirPromises(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 0))
	for range 200 {
		brief := houses.Brief(rng)
		setup, err := labyrinth.Generate(brief, 3, rng)
		if err != nil || setup.Brief() != brief || len(setup.Warnings()) > 0 {
			t.Fatalf("%+v gives %v, %v", brief, err, setup.Warnings())
		}
		var wins []int
		for _, start := range setup.Starts {
			moves, _ := setup.Maze.ShortestWin(start)
			wins = append(wins, moves)
		}
		if slices.Max(wins)-slices.Min(wins) > 2 {
			t.Fatalf("the shortest wins are %v in\n%v", wins, houses.Header(setup))
		}
	}
}

// Twins in which the true treasure has changed places with a false one must sound the same until one is carried to an exit.
func TestNothingTellsAFalseTreasureEarly(t *testing.T) {
	rng, told := rand.New(rand.NewPCG(2, 0)), 0
	for range 150 {
		brief := houses.Brief(rng)
		// With traps, a refusal to build guards the cell K alone, which the rules let a player notice.
		brief.FalseTreasures, brief.Traps = 2, false
		h := houses.Deal(t, brief, 1+rng.IntN(4), rng).With("limit", "1500")
		maze, _ := h.Field("maze")
		swapped := strings.NewReplacer("K", "F", "*", "K").Replace(strings.Replace(maze.Value, "F", "*", 1))
		m, _ := game.NewMatch(labyrinth.Rules(), h)
		twin, err := game.NewMatch(labyrinth.Rules(), h.With("maze", swapped))
		if err != nil {
			t.Fatal(err)
		}
		for m.Result() == game.Open {
			if !slices.Equal(m.Actions(m.Turn()), twin.Actions(m.Turn())) {
				t.Fatalf("the actions differ after\n%v", m.Record())
			}
			l := gametest.RandomLine(labyrinth.Rules(), m, rng)
			heard, _ := m.Apply(l)
			if other, _ := twin.Apply(l); heard != other {
				if replies := heard.Reply + " " + other.Reply; replies != "escaped false-treasure" && replies != "false-treasure escaped" {
					t.Fatalf("the twin says %q at the end of\n%v", other, m.Record())
				}
				told++
				break
			}
		}
	}
	if told < 10 {
		t.Errorf("only %d games brought a treasure to an exit", told)
	}
}

func TestAViewRefusesRepliesOfRulesThatAreOff(t *testing.T) {
	const header = "igroteka 1\ngame: labyrinth\nplayers: A, B\nsize: 4x4\narsenals: 1\nrobbers: 1\npits: 2\nriver: 0\nmoves:\n"
	for _, line := range []string{
		"1 go up: outer-wall", "1 go up: minotaur", "1 shoot up: hit minotaur", "1 pass: pit", "1 go up: pit, treasure", "1 go up: false-treasure",
	} {
		view, err := game.ReadView(strings.NewReader(header + line))
		if err == nil {
			_, err = labyrinth.ReadView(view)
		}
		gametest.WantRefusal(t, err, "view.reply", 10)
	}
}
