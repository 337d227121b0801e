package post

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/web/post/letter"
)

func TestADuelTakesThreeMessages(t *testing.T) {
	ann, boris := faraway(t, "Ann"), faraway(t, "Boris")
	first := ann.challenge(object{"game": "duel", "maze": annsMaze})
	want(t, "sender", boris.at(draw, first).From, "Ann")

	second := boris.answer(first, borissMaze, "go right, go up, go down, go right")
	want(t, "the first link, opened again", boris.at(send, first).Link, second)
	want(t, "his walk, with no picture", ann.at(walk, second).Walks[0], walkJSON{Name: "Boris", Score: "Treasure found, with 2 bumps."})
	ann.Call("POST /post/records", object{"link": second}).WantProblem(422, "post.no-record")

	third := ann.answer(second, "", "go down, go right, go down")
	want(t, "the second link, opened again", ann.at(compare, second).Link, third)
	want(t, "he has nothing to send", boris.at(compare, third).Link, "")

	for _, p := range []person{ann, boris} {
		id := p.field("id", "POST /post/records", object{"link": third})
		want(t, "kept again", p.field("id", "POST /post/records", object{"link": third}), id)
		record := p.record(id)
		want(t, "players", fmt.Sprint(record.Players), "[Boris Ann]")
		want(t, "moves", fmt.Sprint(record.Lines), "[1 go right: wall 2 go down: wall 1 go up: wall 2 go right: passed 2 go down: treasure]")
		want(t, "result", record.Result.String(), "2")
		p.Fetch("GET /t/"+id+"/review", nil).Want(http.StatusOK)
		p.Fetch("GET /t/"+id+"/review/findings", nil).Want(http.StatusOK)
	}
}

func TestADuelRefusesAMazeThatWillNotDo(t *testing.T) {
	ann, boris := faraway(t, "Ann"), faraway(t, "Boris")
	wide := func(cols int) string {
		wall := strings.Repeat("+---", cols) + "+\n"
		inside := strings.Repeat("    ", cols-1)
		return wall + "| S " + inside + "|\n" + strings.Repeat("+   ", cols) + "+\n| K " + inside + "|\n" + wall
	}
	ann.Call("POST /post/challenges", object{"game": "duel", "maze": wide(maxDuelSide + 1)}).WantProblem(422, "post.size")

	link := ann.challenge(object{"game": "duel", "maze": annsMaze})
	for _, maze := range []string{"", wide(3), strings.Replace(borissMaze, "+---+   +", "+---+---+", 1)} {
		boris.Call("POST /post/walks", object{"link": link, "maze": maze}).Want(422)
	}
	boris.at(draw, link)
}

func TestPressesAtOnceMakeOneTable(t *testing.T) {
	ann, boris := faraway(t, "Ann"), faraway(t, "Boris")
	link := ann.challenge(object{"game": "duel", "maze": annsMaze})
	ids := make([]string, 8)
	var presses sync.WaitGroup
	for i := range ids {
		presses.Go(func() { ids[i] = boris.enter(link, borissMaze) })
	}
	presses.Wait()
	want(t, "tables", len(slices.Compact(ids)), 1)
}

// Passes and dawdling end a turn as a bump does, and a walk may be given up.
func TestARecordHasTheRepliesThatTheWalkersHeard(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	actions := append(slices.Repeat([]string{"go up", "go right", "go down", "go left"}, 8), game.Pass, game.Pass, game.Resign, game.OfferDraw)
	results := map[game.Result]int{}
	for range 500 {
		x := &exchange{Letter: letter.Letter{Game: duelGame, Parts: []letter.Part{
			{Name: "Ann", Fields: []game.Field{{Key: "maze 1", Value: annsMaze}}},
			{Name: "Boris", Fields: []game.Field{{Key: "maze 1", Value: borissMaze}}},
		}}}
		x.kind, _ = games.All().Find(duelGame)
		for side := range x.walks {
			course, _ := x.course(side)
			x.walks[side], _ = game.NewMatch(x.kind.Rules, course)
			for x.walks[side].Turn() != 0 {
				if _, err := x.walks[side].Play(1, actions[rng.IntN(len(actions))]); err != nil {
					t.Fatal(err)
				}
			}
		}
		match, err := x.duel()
		if err != nil {
			t.Fatal(err)
		}
		results[match.Result()]++
		var made [2]int
		for _, l := range match.Record().Lines {
			side := seating[l.Seat-1]
			if heard := x.walks[side].Record().Lines[made[side]]; heard.Counts() && (heard.Action != l.Action || heard.Reply != l.Reply) {
				t.Fatalf("%v was heard as %v in\n%v", l, heard, match.Record())
			}
			made[side]++
		}
	}
	if len(results) != 3 || results[game.Open] > 0 {
		t.Errorf("results: %v", results)
	}
}
