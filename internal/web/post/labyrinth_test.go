package post

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

const (
	shortWay = "go down, go left, go left"
	longWay  = "go up, " + shortWay
)

func TestALabyrinthGoesToAnotherServerAndBack(t *testing.T) {
	ann, boris := faraway(t, "Ann"), faraway(t, "Boris")
	link := ann.sendPlayed(longWay)

	invited := boris.at(walk, link)
	want(t, "sender", invited.From, "Ann")
	want(t, "her walk, with no picture", invited.Walks[0], walkJSON{Name: "Ann", Score: "Out with the treasure in 4 moves."})
	answer := boris.answer(link, "", shortWay)

	hers, his := ann.at(compare, answer), boris.at(compare, answer)
	want(t, "verdict", hers.Verdict, "Boris is quicker by 1 move!")
	want(t, "both see the same", fmt.Sprint(hers.Verdict, hers.Walks), fmt.Sprint(his.Verdict, his.Walks))
	want(t, "pictures", strings.HasPrefix(hers.Walks[0].Picture, "<svg") && strings.HasPrefix(hers.Walks[1].Picture, "<svg"), true)
	want(t, "she has nothing to send", hers.Link, "")
	want(t, "she is a stranger", hers.Stranger, false)
	want(t, "her neighbour is a stranger", ann.neighbour("Vera").read(answer).Stranger, true)
}

func TestVerdicts(t *testing.T) {
	ann, boris := faraway(t, "Ann"), faraway(t, "Boris")
	for _, c := range []struct{ hers, his, verdict string }{
		{shortWay, "pass, " + longWay, "Ann is quicker by 2 moves!"},
		{longWay, longWay, "Level, move for move!"},
		{"go up, resign", longWay, "Only Boris carries the treasure out!"},
		{"pass, " + longWay, "draw", "Only Ann carries the treasure out!"},
		{"go down, resign", "resign", "The maze wins: nobody carries the treasure out."},
	} {
		want(t, c.hers+" against "+c.his, ann.read(boris.answer(ann.sendPlayed(c.hers), "", c.his)).Verdict, c.verdict)
	}
	namesake := boris.neighbour("Ann")
	want(t, "namesakes", ann.read(namesake.answer(ann.sendPlayed(longWay), "", shortWay)).Verdict, "Ann (2) is quicker by 1 move!")
}

func TestALinkOpenedAgainGivesNoSecondTry(t *testing.T) {
	ann, boris := faraway(t, "Ann"), faraway(t, "Boris")
	link := ann.sendPlayed(longWay)
	id := boris.enter(link, "")
	boris.play(id, "go up")
	want(t, "the walk that has begun", boris.at(walk, "Again: "+strings.ToUpper(link)).Table, id)
	want(t, "the answer before the end", boris.field("code", "GET /tables/"+id+"/post", nil), "")

	boris.play(id, shortWay)
	want(t, "entering again", boris.enter(link, ""), id)
	answer := boris.at(compare, link).Link
	want(t, "the first link leads to the answer", ann.read(answer).Verdict, "Level, move for move!")
	want(t, "a neighbour has a try of their own", boris.neighbour("Vera").at(walk, link).Table, "")

	ann.Call("POST /post/walks", object{"link": link}).WantProblem(422, "post.own")
	ann.Call("POST /post/walks", object{"link": answer}).WantProblem(422, "post.complete")
	ann.Call("POST /post/records", object{"link": answer}).WantProblem(422, "post.no-record")
	boris.neighbour("Vera").Call("GET /tables/"+id+"/post", nil).Want(http.StatusNotFound)
}

func TestAMazeIsSentOnlyOnceItIsNoSecret(t *testing.T) {
	ann := faraway(t, "Ann")
	sealed, err := ann.node.Tables().Create(t.Context(), table.Actor{}, table.Plan{
		Game: "labyrinth", Seats: []table.Sitter{{Name: "Pupil"}}, Options: table.Options{Sealed: true},
	})
	if err != nil {
		t.Fatal(err)
	}
	pupil := ann.node.Client()
	pupil.Token = sealed.Token
	pupil.Move(sealed.ID, 0, game.Resign).Want(http.StatusOK)
	for _, id := range []string{ann.labyrinth(), sealed.ID} {
		ann.Call("POST /post/challenges", object{"game": "labyrinth", "table": id}).WantProblem(http.StatusForbidden, "post.secret")
	}
	duel := ann.Create(object{"game": "duel", "seats": 1}).ID
	ann.Call("POST /post/challenges", object{"game": "labyrinth", "table": duel}).WantProblem(422, "post.game")
	ann.Call("POST /post/challenges", object{"game": "roaches"}).WantProblem(422, "post.game")
}

func TestABotWalksForASenderWhoHasNot(t *testing.T) {
	ann, boris := faraway(t, "Ann"), faraway(t, "Boris")
	watched := ann.neighbour("Vera")
	id := watched.labyrinth()
	watched.play(id, shortWay)
	for name, source := range map[string]object{
		"drawn":   {"game": "labyrinth", "fields": object{"maze": labyrinthMaze, "starts": "b1 c3"}},
		"watched": {"game": "labyrinth", "table": id},
	} {
		link, boris := ann.challenge(source), boris.neighbour("Boris")
		rival := boris.at(walk, link).Walks[0]
		want(t, name, rival.Name == "Bot" && strings.HasPrefix(rival.Score, "Out with the treasure"), true)
		want(t, name, ann.read(boris.answer(link, "", shortWay)).Walks[1].Score, "Out with the treasure in 3 moves.")
	}
}

func TestAWalkBeginsWhereTheSenderBeganInCompany(t *testing.T) {
	ann, boris := faraway(t, "Ann"), faraway(t, "Boris")
	vera := ann.neighbour("Vera")
	id := vera.Create(object{"game": "labyrinth", "seats": 2, "settings": object{"maze": labyrinthMaze, "starts": "c3 b1"}}).ID
	ann.Call("POST /tables/"+id+"/join", nil).Want(http.StatusOK)
	for action := range strings.SplitSeq(shortWay, ", ") {
		vera.play(id, game.Pass)
		ann.play(id, action)
	}
	result := ann.read(boris.answer(ann.challenge(object{"game": "labyrinth", "table": id}), "", shortWay))
	want(t, "her score", result.Walks[0].Score, "Out with the treasure in 3 moves. It was a game for 2.")
	want(t, "verdict", result.Verdict, "Level, move for move!")
}

// The walk's table is dealt anew on the other server, whose presets must add nothing to it.
func TestEveryPresetArrivesAsItWasPlayed(t *testing.T) {
	ann, boris := faraway(t, "Ann"), faraway(t, "Boris")
	kind, _ := games.All().Find(labyrinthGame)
	for _, preset := range kind.Presets {
		id := ann.Create(object{"game": "labyrinth", "preset": preset.Name, "seats": 1}).ID
		ann.play(id, "go up, resign")
		walked := boris.enter(ann.challenge(object{"game": "labyrinth", "table": id}), "")
		boris.play(walked, "go up, resign")
		want(t, preset.Name, boris.record(walked).Without("limit").String(), strings.Replace(ann.record(id).Without("limit").String(), "Ann", "Boris", 1))
	}
}

func TestASixBySixMazeFitsAQRCodeUnderASubPath(t *testing.T) {
	const address = "http://grandmother-and-all-of-us.example.org/games/igroteka"
	public, _ := url.Parse(address)
	node := start(t, webtest.Options{Server: server.Config{PublicURL: public}})
	ann := person{webtest.NewClient(t, node.Address+public.Path), node, t}
	ann.Call("PUT /me", object{"name": strings.Repeat("Я", game.MaxName)}).Want(http.StatusOK)
	id := ann.Create(object{"game": "labyrinth", "seats": 1, "settings": object{"size": "6x6", "limit": "400"}}).ID
	for now := ann.Table(id); now.Status != table.Over; now = ann.Table(id) {
		moves := now.Actions[:len(now.Actions)-2] // all but the draw and resigning
		ann.play(id, moves[rand.IntN(len(moves))])
	}
	sent := ann.read(ann.challenge(object{"game": "labyrinth", "table": id}))
	want(t, "the link's beginning", strings.HasPrefix(sent.Link, address+"/post#v1"), true)
	want(t, "a QR code for "+sent.Link, sent.QR.Path != "", true)
}
