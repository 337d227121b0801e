package notebook_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

const maze = `+---+---+---+---+
|     A     | 1 |
+   +---+   +   +
|   |
+   +   +---+   +
| 2       R | K |
+---+---+---+---+`

func start(t *testing.T) *webtest.Client {
	return webtest.Start(t, webtest.Options{Features: app.Everything}).Guest("Ann")
}

func walk(c *webtest.Client, help string, actions ...string) (path string) {
	id := c.Create(map[string]any{"game": "labyrinth", "seats": 1, "help": help, "settings": map[string]string{"maze": maze, "starts": "a1"}}).ID
	for seq, action := range actions {
		c.Move(id, seq, action).Want(http.StatusOK)
	}
	return "GET /tables/" + id
}

func TestHelpIsOnlyWhatTheTableChose(t *testing.T) {
	ann := start(t)
	paper, scribe := walk(ann, "paper"), walk(ann, "scribe")
	for _, route := range []string{paper + "/pieces", paper + "/map", scribe + "/map", walk(ann, "") + "/map"} {
		ann.Call(route, nil).WantProblem(http.StatusForbidden, "notebook.help")
	}
	for _, route := range []string{scribe + "/pieces", walk(ann, "") + "/pieces", walk(ann, "cartographer") + "/pieces", walk(ann, "cartographer") + "/map"} {
		ann.Call(route, nil).Want(http.StatusOK)
	}
	duel := ann.Create(map[string]any{"game": "duel", "help": "cartographer"})
	ann.Call("GET /tables/"+duel.ID+"/map", nil).WantProblem(http.StatusNotFound, "notebook.game")
}

func TestAKnownNotebookIsNotSentAgain(t *testing.T) {
	ann := start(t)
	get := walk(ann, "paper") + "/notebook"
	ann.Call(strings.Replace(get, "GET", "PUT", 1), `{"version": 0, "data": "notes"}`).Want(http.StatusOK)
	type notebook struct {
		Version int
		Data    string
	}
	for query, want := range map[string]notebook{"": {1, "notes"}, "?known=0": {1, "notes"}, "?known=1": {1, ""}} {
		if got := webtest.Decode[notebook](ann.Call(get+query, nil).Want(http.StatusOK)); got != want {
			t.Errorf("%q gives %v, want %v", query, got, want)
		}
	}
}

func TestTheMapAnswersWhileSeatsAreFree(t *testing.T) {
	ann := start(t)
	waiting := ann.Create(map[string]any{"game": "labyrinth", "seats": 3, "help": "cartographer"})
	chart := webtest.Decode[labyrinthkit.Chart](ann.Call("GET /tables/"+waiting.ID+"/map", nil).Want(http.StatusOK))
	if len(chart.Seats) != 3 {
		t.Errorf("%d seats", len(chart.Seats))
	}
}

func TestPiecesTellWhichSidesWereChanged(t *testing.T) {
	ann := start(t)
	path := walk(ann, "scribe", "go right", "go right", "go down", "blow down", "go right", "go up", "go up", "build down")
	pieces := webtest.Decode[struct{ Seats [][]labyrinthkit.Piece }](ann.Call(path+"/pieces", nil)).Seats[0]
	type change struct {
		piece int
		at    labyrinthkit.Spot
		dir   grid.Dir
	}
	var got []change
	for _, piece := range pieces {
		for _, c := range piece.Cells {
			for _, d := range c.Changed {
				got = append(got, change{piece.Number, c.Spot, d})
			}
		}
	}
	if want := []change{{1, labyrinthkit.Spot{Col: 2, Row: 1}, grid.Down}, {2, labyrinthkit.Spot{Row: -1}, grid.Down}}; !slices.Equal(got, want) {
		t.Errorf("changes %v, want %v", got, want)
	}
}

func TestTheMapPlacesOnlyWhatIsCertain(t *testing.T) {
	ann := start(t)
	early := webtest.Decode[labyrinthkit.Chart](ann.Call(walk(ann, "cartographer", "go right")+"/map", nil))
	if seat := early.Seats[0]; seat.Now.Sheet == 0 || len(seat.Maybe) != 9 {
		t.Errorf("after one step: %+v", seat)
	}
	path := walk(ann, "cartographer", "go right", "go right", "go down", "go right", "go up", "go up", "go up", "go right")
	late := webtest.Decode[labyrinthkit.Chart](ann.Call(path+"/map", nil))
	if want := []labyrinthkit.Placing{{}, {Spot: labyrinthkit.Spot{Row: 2}}}; late.Seq != 8 || !slices.Equal(late.Seats[0].Pieces, want) {
		t.Errorf("after %d moves the pieces begin on %v, want a1 and a3", late.Seq, late.Seats[0].Pieces)
	}
}
