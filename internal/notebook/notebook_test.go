package notebook_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/notebook"
	"github.com/igroteka/igroteka/internal/scene"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/server/servertest"
)

const maze = `+---+---+---+---+
|     A     | 1 |
+   +---+   +   +
|   |
+   +   +---+   +
| 2       R | K |
+---+---+---+---+`

func start(t *testing.T) *servertest.Client {
	return servertest.Start(t, servertest.Options{Mount: []func(*server.Server) error{notebook.Mount}}).Guest("Ann")
}

func walk(c *servertest.Client, help string, actions ...string) (path string) {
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

func TestTheMapAnswersWhileSeatsAreFree(t *testing.T) {
	ann := start(t)
	waiting := ann.Create(map[string]any{"game": "labyrinth", "seats": 3, "help": "cartographer"})
	chart := servertest.Decode[scene.Chart](ann.Call("GET /tables/"+waiting.ID+"/map", nil).Want(http.StatusOK))
	if len(chart.Seats) != 3 {
		t.Errorf("%d seats", len(chart.Seats))
	}
}

func TestPiecesTellWhichSidesWereChanged(t *testing.T) {
	ann := start(t)
	path := walk(ann, "scribe", "go right", "go right", "go down", "blow down", "go right", "go up", "go up", "build down")
	pieces := servertest.Decode[struct{ Seats [][]scene.Sketch }](ann.Call(path+"/pieces", nil)).Seats[0]
	type change struct {
		piece int
		at    scene.Spot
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
	if want := []change{{1, scene.Spot{Col: 2, Row: 1}, grid.Down}, {2, scene.Spot{Row: -1}, grid.Down}}; !slices.Equal(got, want) {
		t.Errorf("changes %v, want %v", got, want)
	}
}

func TestTheMapPlacesOnlyWhatIsCertain(t *testing.T) {
	ann := start(t)
	early := servertest.Decode[scene.Chart](ann.Call(walk(ann, "cartographer", "go right")+"/map", nil))
	if seat := early.Seats[0]; seat.Now.Sheet == 0 || len(seat.Maybe) != 9 {
		t.Errorf("after one step: %+v", seat)
	}
	path := walk(ann, "cartographer", "go right", "go right", "go down", "go right", "go up", "go up", "go up", "go right")
	late := servertest.Decode[scene.Chart](ann.Call(path+"/map", nil))
	if want := []scene.Placing{{}, {Spot: scene.Spot{Row: 2}}}; late.Seq != 8 || !slices.Equal(late.Seats[0].Pieces, want) {
		t.Errorf("after %d moves the pieces begin on %v, want a1 and a3", late.Seq, late.Seats[0].Pieces)
	}
}
