package server_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"reflect"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/internal/present/delta/deltatest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// watcher keeps a table from a socket's updates, as a client does.
type watcher struct {
	*webtest.Client
	lang    string
	changes bool
	// socket is nil while the watcher is away, and fresh until it has had a scene.
	socket *webtest.Socket
	fresh  bool
	moves  []any
	scene  any
}

func (f *watcher) open(id string) {
	query := fmt.Sprintf("after=%d&lang=%s", len(f.moves), f.lang)
	if f.changes {
		query += "&changes=1"
	}
	f.socket, f.fresh = f.Open(id, query), true
}

// hear takes in the next update, and holds the outcome to what a request builds afresh for this client alone.
func (f *watcher) hear(t *testing.T, id string) {
	t.Helper()
	update := webtest.Decode[object](f.socket.Next("update"))
	f.moves = append(f.moves[:int(update["from"].(float64))], update["moves"].([]any)...)
	changes, inSteps := update["changes"]
	if inSteps != (f.changes && !f.fresh) || inSteps && update["scene"] != nil {
		t.Fatalf("a client with changes=%t got %v", f.changes, update)
	}
	if !f.changes && slices.ContainsFunc(f.moves, func(m any) bool { return m.(object)["cue"] != nil }) {
		t.Fatalf("a client of release 0.1 got cues in %v", f.moves)
	}
	if inSteps {
		f.scene = deltatest.Apply(f.scene, changes)
	} else {
		f.scene = update["scene"]
	}
	f.fresh = f.scene == nil

	path := "GET /tables/" + id
	want := webtest.Decode[any](f.Call(path+"/scene?lang="+f.lang, nil).Want(http.StatusOK))
	query := "?lang=" + f.lang
	if f.changes {
		query += "&changes=1"
		if scene, ok := want.(object); ok {
			delete(scene, "log")
		}
	}
	if !reflect.DeepEqual(f.scene, want) {
		t.Fatalf("after %v the scene is\n%v, and afresh\n%v", update, f.scene, want)
	}
	afresh := webtest.Decode[struct{ Moves []any }](f.Call(path+query, nil).Want(http.StatusOK))
	if fmt.Sprint(f.moves) != fmt.Sprint(afresh.Moves) {
		t.Fatalf("the moves are\n%v, and afresh\n%v", f.moves, afresh.Moves)
	}
}

// audience is everybody at one table, in both languages and both forms.
type audience struct {
	t        *testing.T
	id       string
	rng      *rand.Rand
	watchers []*watcher
}

func gather(t *testing.T, id string, clients ...*webtest.Client) *audience {
	a := &audience{t: t, id: id, rng: rand.New(rand.NewPCG(1, 2))}
	for _, c := range clients {
		for _, f := range []watcher{{lang: "en", changes: true}, {lang: "ru", changes: true}, {lang: "ru"}} {
			f.Client = c
			a.watchers = append(a.watchers, &f)
		}
	}
	a.hear()
	return a
}

// hear has all who are there take in one change. Some then lose their line, and some who had come back.
func (a *audience) hear() {
	a.t.Helper()
	for _, f := range a.watchers {
		if f.socket == nil && (f.scene == nil || a.rng.IntN(2) == 0) {
			f.open(a.id)
		}
		if f.socket == nil {
			continue
		}
		if f.hear(a.t, a.id); a.rng.IntN(8) == 0 {
			f.socket.Cut()
			f.socket = nil
		}
	}
}

func (a *audience) do(c *webtest.Client, method, path string, body any) {
	a.t.Helper()
	if answer := c.Call(method+" /tables/"+a.id+path, body); answer.Status >= http.StatusBadRequest {
		a.t.Fatalf("%s: %s", path, answer.Body)
	}
	a.hear()
}

// play makes so many random moves. The players go by seat.
func (a *audience) play(moves int, players ...*webtest.Client) {
	a.t.Helper()
	for range moves {
		mover := players[players[0].Table(a.id).Turn-1]
		state := mover.Table(a.id)
		if state.RealDice && state.Dice == 0 {
			a.do(mover, "POST", "/dice", map[string]int{"seq": state.Seq, "dice": 1 + a.rng.IntN(6)})
			state = mover.Table(a.id)
		}
		a.do(mover, "POST", "/moves", object{"seq": state.Seq, "action": anyMove(state, a.rng)})
	}
}

const sharedMaze = `+---+---+---+---+
|     1     | H |
+   +---+   +   +
|   |
+   +   +---+   +
| 2       A | K |
+---+---+---+---+`

// underHouseRules is a game of Labyrinth that cannot end in a few moves.
func underHouseRules(plan object) object {
	plan["game"] = "labyrinth"
	plan["settings"] = map[string]string{"maze": sharedMaze, "starts": "a1 a2", "wounds": "yes", "ride": "yes", "lives": "99"}
	return plan
}

func TestEachSeesTheirOwnSceneThoughScenesAreShared(t *testing.T) {
	for name, plan := range map[string]object{
		"labyrinth": underHouseRules(object{"host": true, "helps": map[int]string{1: "paper"}}),
		"sealed":    underHouseRules(object{"host": true, "sealed": true}),
		"duel":      {"game": "duel", "host": true, "draw": true},
		"roaches":   {"game": "roaches", "host": true},
	} {
		t.Run(name, func(t *testing.T) {
			node := webtest.Start(t, webtest.Options{})
			host, ann, boris := node.Guest("Vera"), node.Guest("Ann"), node.Guest("Boris")
			plan["seats"] = 2
			a := gather(t, host.Create(plan).ID, host, ann, boris, node.Client())
			a.do(ann, "POST", "/join", "{}")
			a.do(boris, "POST", "/join", "{}")
			for _, player := range []*webtest.Client{ann, boris} {
				if player.Table(a.id).Status == table.Waiting {
					a.do(player, "PUT", "/maze", map[string]string{"drawing": openMaze})
				}
			}
			a.play(4, ann, boris)
			a.do(boris, "POST", "/seats/2/rename", map[string]string{"name": "Gleb"})
			a.play(4, ann, boris)
			a.do(ann, "POST", "/moves", map[string]string{"action": "resign"})
		})
	}
}

const openMaze = `+---+---+---+---+---+---+
| S                     |
+   +   +   +   +   +   +
|                       |
+   +   +   +   +   +   +
|                       |
+   +   +   +   +   +   +
|                       |
+   +   +   +   +   +   +
|                       |
+   +   +   +   +   +   +
|                     K |
+---+---+---+---+---+---+`

func TestScenesFollowTakeBacksOnOneDevice(t *testing.T) {
	for name, plan := range map[string]object{
		"labyrinth": underHouseRules(object{"helps": map[int]string{2: "paper"}}),
		"duel":      {"game": "duel", "settings": map[string]string{"maze 1": openMaze, "maze 2": openMaze}},
		"roaches":   {"game": "roaches", "realDice": true},
	} {
		t.Run(name, func(t *testing.T) {
			node := webtest.Start(t, webtest.Options{})
			phone := node.Guest("Vera")
			plan["players"] = []string{"Ann", "Boris"}
			a := gather(t, phone.Create(plan).ID, phone, node.Client())
			for range 4 {
				a.play(3, phone, phone)
				for range 1 + a.rng.IntN(2) {
					a.do(phone, "POST", "/undo", map[string]int{"seq": phone.Table(a.id).Seq})
				}
			}
		})
	}
}
