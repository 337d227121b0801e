package reviewpage

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/scene"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/server/servertest"
	"github.com/igroteka/igroteka/internal/table"
)

func start(t *testing.T) *servertest.Node {
	return servertest.Start(t, servertest.Options{Mount: []func(*server.Server) error{Mount}})
}

func TestNoReviewWhileTheMazeIsASecret(t *testing.T) {
	node := start(t)
	ann := node.Guest("Ann")
	refused := func(id, code string) {
		t.Helper()
		ann.Fetch("GET /t/"+id+"/review", nil).Want(http.StatusForbidden)
		ann.Fetch("GET /t/"+id+"/review/step?seq=0", nil).WantProblem(http.StatusForbidden, code)
		ann.Fetch("GET /t/"+id+"/review/findings", nil).WantProblem(http.StatusForbidden, code)
	}
	ticket, err := node.Tables().Create(t.Context(), table.Admin, table.Plan{Game: "labyrinth", Seats: []table.Sitter{{}}, Options: table.Options{Sealed: true}})
	if err != nil {
		t.Fatal(err)
	}
	id := ticket.ID
	ann.Call("POST /tables/"+id+"/join", "{}")
	refused(id, "review.early")
	ann.Move(id, 0, "resign").Want(http.StatusOK)
	refused(id, "review.sealed")
}

func TestATableEndedBeforeItsStartHasAnEmptyReview(t *testing.T) {
	ann := start(t).Guest("Ann")
	for _, plan := range []string{`{"game":"labyrinth","seats":2}`, `{"game":"duel","seats":2,"draw":true}`, `{"game":"roaches"}`} {
		id := ann.Create(plan).ID
		ann.Call("POST /tables/"+id+"/end", nil)
		ann.Fetch("GET /t/"+id+"/review/step?seq=7", nil).Want(http.StatusOK)
		if f := servertest.Decode[findings](ann.Fetch("GET /t/"+id+"/review/findings", nil).Want(http.StatusOK)); len(f.Moments) > 0 {
			t.Errorf("%s: %+v", plan, f)
		}
	}
}

// The draw offer counts as a move in the log, and so must in the links.
const bumpsTwice = `igroteka 1
game: labyrinth
players: Ann, Boris
starts: a1 a2
maze:
+---+---+---+
|     A   K |
+   +---+   +
|
+   +   +   +
|           |
+---+---+---+
moves:
1 go up
2 pass
1 draw
1 go up
2 resign
`

func TestAMomentLeadsToThePositionThatThePlayerSaw(t *testing.T) {
	node := start(t)
	id := servertest.Decode[table.Ticket](node.Guest("Ann").Call("POST /records", bumpsTwice).Want(http.StatusCreated)).ID
	stranger := node.Client()
	moments := servertest.Decode[findings](stranger.Fetch("GET /t/"+id+"/review/findings?lang=en", nil)).Moments
	if len(moments) != 1 || moments[0].Move != 4 || moments[0].Step != 3 || !strings.Contains(moments[0].Text, "already certain") {
		t.Fatalf("moments %+v", moments)
	}
	then := servertest.Decode[struct {
		Scene struct{ Stage scene.Labyrinth }
		Chart scene.Chart
	}](stranger.Fetch("GET /t/"+id+"/review/step?seq=3", nil))
	if then.Scene.Stage.Truth == nil || then.Chart.Seq != 3 || len(then.Chart.Seats[0].Maybe) != 9 {
		t.Errorf("step %+v", then)
	}
	stranger.Fetch("GET /t/"+id+"/review/step?seq=-1", nil).Want(http.StatusBadRequest)
}
