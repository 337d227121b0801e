package review

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func start(t *testing.T) *webtest.Node {
	return webtest.Start(t, webtest.Options{Features: func(_ store.Store) []site.Feature { return []site.Feature{Feature()} }})
}

func TestNoReviewWhileTheMazeIsASecret(t *testing.T) {
	node := start(t)
	ann := node.Guest("Ann")
	refused := func(id, code string) {
		t.Helper()
		ann.Fetch("GET /t/"+id+"/review", nil).Want(http.StatusForbidden)
		ann.Fetch("GET /t/"+id+"/review/step?seq=0", nil).WantProblem(http.StatusForbidden, code)
		ann.Fetch("GET /t/"+id+"/review/findings", nil).WantProblem(http.StatusForbidden, code)
		ann.Call("POST /tables/"+id+"/retry", nil).WantProblem(http.StatusForbidden, "table.secret")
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
		if f := webtest.Decode[findings](ann.Fetch("GET /t/"+id+"/review/findings", nil).Want(http.StatusOK)); len(f.Moments) > 0 {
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
	id := webtest.Decode[table.Ticket](node.Guest("Ann").Call("POST /records", bumpsTwice).Want(http.StatusCreated)).ID
	stranger := node.Client()
	moments := webtest.Decode[findings](stranger.Fetch("GET /t/"+id+"/review/findings?lang=en", nil)).Moments
	if len(moments) != 1 || moments[0].Move != 4 || moments[0].Step != 3 || !strings.Contains(moments[0].Text, "already certain") {
		t.Fatalf("moments %+v", moments)
	}
	then := webtest.Decode[struct {
		Scene struct{ Stage labyrinthkit.Stage }
		Chart labyrinthkit.Chart
	}](stranger.Fetch("GET /t/"+id+"/review/step?seq=3", nil))
	if then.Scene.Stage.Truth == nil || then.Chart.Seq != 3 || len(then.Chart.Seats[0].Maybe) != 9 {
		t.Errorf("step %+v", then)
	}
	stranger.Fetch("GET /t/"+id+"/review/step?seq=-1", nil).Want(http.StatusBadRequest)
}

func TestARetryIsOfferedInTheReadersSeatOrElseInTheMovers(t *testing.T) {
	node := start(t)
	ann, boris := node.Guest("Ann"), node.Guest("Boris")
	id := ann.Create(`{"game":"duel","seats":2}`).ID
	boris.Call("POST /tables/"+id+"/join", nil).Want(http.StatusOK)
	boris.Move(id, 0, "resign").Want(http.StatusOK)
	for reader, seat := range map[*webtest.Client]game.Seat{ann: 1, boris: 2, node.Guest("Vera"): 1} {
		offer := webtest.Decode[struct{ Retry table.Retry }](reader.Fetch("GET /t/"+id+"/review/step?seq=1", nil)).Retry
		again := reader.Table(webtest.Decode[table.Ticket](reader.Call("POST /tables/"+id+"/retry", offer).Want(http.StatusCreated)).ID)
		if want := (table.Retry{Seat: seat}); offer != want || again.Retry != want || again.Seat != seat || !again.Practice {
			t.Errorf("the offer is %+v and the table %+v, want %+v", offer, again.SetupJSON, want)
		}
		if !strings.Contains(reader.Fetch("GET /", nil).Body, "<small>Practice</small>") {
			t.Error("the first page lists it as any other game")
		}
	}
	node.Client().Call("POST /tables/"+id+"/retry", nil).Want(http.StatusUnauthorized)
}

func TestChancesEndOnAResignation(t *testing.T) {
	ann := start(t).Guest("Ann")
	const record = "igroteka 1\ngame: roaches\nplayers: Ann, Boris\nmoves:\ndice 1\n1 pass\ndice 1\n2 pass\n1 resign\n"
	id := webtest.Decode[table.Ticket](ann.Call("POST /records", record).Want(http.StatusCreated)).ID
	turns := webtest.Decode[findings](ann.Fetch("GET /t/"+id+"/review/findings", nil).Want(http.StatusOK)).Turns
	if len(turns) != 3 || turns[2].Move != 3 || turns[2].After != 0 {
		t.Errorf("the turns are %+v", turns)
	}
}
