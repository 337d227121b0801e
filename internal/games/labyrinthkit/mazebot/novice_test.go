package mazebot

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

// bumpsAgain counts the steps of a lone player into a wall that it has met from the same cell of the same piece.
func bumpsAgain(t *testing.T, newBot bot.Factory) (again int) {
	t.Helper()
	for seed := range 20 {
		b := brief(4, 4, 2, 0)
		b.Robbers = 0 // which can leave a sketch with no way on
		m := generated.deal(t, b, 1, seed)
		play(t, m, []bot.Player{newBot(1, bot.Options{Level: bot.Gentle, Seed: uint64(seed)})}, noviceMoves*b.Size.Area())
		view, err := labyrinth.ReadView(m.View())
		if err != nil {
			t.Fatal(err)
		}
		drawn := newSketch(labyrinth.Passed)
		for _, e := range view.Events {
			if drawn.sides[grid.Side{Cell: drawn.at, Dir: e.Action.Dir}] == labyrinth.Wall {
				again++
			}
			drawn.draw(e)
		}
	}
	return again
}

func TestGentleSlipsWhereTheBeginnerDoesNot(t *testing.T) {
	if gentle, beginner := bumpsAgain(t, New), bumpsAgain(t, NewBeginner); gentle == 0 || beginner > 0 {
		t.Errorf("gentle walks into a known wall %d times, and the beginner %d", gentle, beginner)
	}
}

func TestTheBeginnerOnlyWalks(t *testing.T) {
	for seed := range 10 {
		m := generated.deal(t, brief(6, 6, 4, 4), 2, seed)
		play(t, m, []bot.Player{NewBeginner(1, bot.Options{Seed: uint64(seed)}), New(2, bot.Options{Level: bot.Gentle})}, 400)
		if slices.ContainsFunc(m.Record().Lines, func(l game.Line) bool { return l.Seat == 1 && !strings.HasPrefix(l.Action, "go ") }) {
			t.Errorf("the beginner in seat 1 does more than walk:\n%v", m.Record())
		}
	}
}

func TestTheBeginnersHunches(t *testing.T) {
	for _, c := range []struct{ name, moves, want string }{
		{"it looks for the exit the way that it faces", "go left: exit,go up: pit,go up: treasure", "left"},
		{"it leaves a pit by a way that it has not tried", "go up: pit,go up: pit,go left: pit,go left: pit,go right: pit,go right: pit", "down"},
		{"it leaves the outer wall alone", "go down: exit,go up: pit,go up: passed,go up: passed,go left: wall,go right: wall", "down"},
	} {
		for seed := range uint64(10) {
			b := labyrinth.Brief{Size: grid.Size{Cols: 3, Rows: 3}, Pits: 2, Lives: 3}
			v := &labyrinth.View{Brief: b, Tally: labyrinth.NewTally(1, b.Lives), Events: eventsOf(t, c.moves)}
			for _, e := range v.Events {
				v.Hear(e)
			}
			if got := newNovice(v, 1, bot.Options{Seed: seed}, slips{}).choose(t.Context()); got.Dir.String() != c.want {
				t.Errorf("%s: got %v, want %s", c.name, got, c.want)
			}
		}
	}
}

// eventsOf reads seat 1's moves, such as "go up: wall,go left: pit".
func eventsOf(t *testing.T, moves string) (events []labyrinth.Event) {
	t.Helper()
	for move := range strings.SplitSeq(moves, ",") {
		action, reply, _ := strings.Cut(move, ": ")
		a, badAction := labyrinth.ParseAction(action)
		r, badReply := labyrinth.ParseReply(reply)
		if err := errors.Join(badAction, badReply); err != nil {
			t.Fatal(err)
		}
		events = append(events, labyrinth.Event{Seat: 1, Action: a, Reply: r})
	}
	return events
}

func TestASketch(t *testing.T) {
	for _, c := range []struct {
		name, moves string
		wanted      labyrinth.Outcome
		shunRobbers bool
		want        string
	}{
		{"leads back to the exit", "go up: exit,go down: passed,go left: passed", labyrinth.Exit, false, "right"},
		{"is begun anew at a pit", "go up: exit,go down: passed,go left: pit", labyrinth.Exit, false, ""},
		{"is begun anew in the river", "go up: exit,go down: river", labyrinth.Exit, false, ""},
		{"leads through robbers", "go up: exit,go down: robbers,go left: passed", labyrinth.Exit, false, "right"},
		{"does not with the treasure", "go up: exit,go down: robbers,go left: passed", labyrinth.Exit, true, ""},
		{"keeps the treasure's empty cell", "go up: treasure,go up: passed,go down: passed,go left: robbers", labyrinth.Treasure, false, "right"},
		{"has one side left to try", "go up: wall,go right: wall,go left: exit", untried, false, "down"},
	} {
		s := newSketch(labyrinth.Passed)
		for _, e := range eventsOf(t, c.moves) {
			s.draw(e)
		}
		walks := s.walks(func(o labyrinth.Outcome) bool { return o == c.wanted }, c.shunRobbers)
		if ok := len(walks) > 0; ok != (c.want != "") || ok && walks[0].first.String() != c.want {
			t.Errorf("%s: got %v, want %q", c.name, walks, c.want)
		}
	}
}
