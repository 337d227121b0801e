package mazebot

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/labyrinth"
)

const quick = time.Millisecond

var generated = generator(labyrinth.Generate)

func mixed(seats int) []bot.Level { return slices.Repeat(bot.Levels(), 3)[:seats] }

func TestEveryLevelEscapesAlone(t *testing.T) {
	const mazes = 20
	var totals []int
	for _, level := range bot.Levels() {
		total := 0
		for seed := range mazes {
			m := generator(roughMaze).deal(t, brief(6, 6, 4, 4), 1, seed)
			if play(t, m, seat(seed, quick, level), 1000); m.Result() != game.Win(1) {
				t.Fatalf("%s is still inside:\n%v", level, m.Record())
			}
			total += m.Seq()
		}
		totals = append(totals, total)
	}
	if slices.Reverse(totals); !slices.IsSorted(totals) {
		t.Errorf("moves from the strongest level down are %v; each should need more than the one before", totals)
	}
}

func TestGamesEndInAnyMaze(t *testing.T) {
	crowded, bare, endless := brief(5, 5, 2, 3), brief(4, 4, 0, 0), brief(4, 4, 2, 0)
	crowded.Arsenals, crowded.Robbers = 6, 3
	bare.Arsenals, bare.Robbers = 0, 0
	endless.Lives, endless.Traps = 99, false
	for _, c := range []struct {
		brief labyrinth.Brief
		seats int
	}{
		{brief(3, 3, 0, 0), 8}, {brief(3, 3, 2, 0), 2}, {brief(12, 3, 3, 5), 3}, {brief(3, 9, 9, 0), 3},
		{brief(6, 6, 0, 12), 4}, {crowded, 5}, {bare, 3}, {endless, 4},
	} {
		for seed := range 3 {
			m := generated.deal(t, c.brief, c.seats, seed)
			if play(t, m, seat(seed, quick, mixed(c.seats)...), 400*c.seats); m.Result().Winner() == 0 {
				t.Errorf("nobody has won:\n%v", m.Record())
			}
		}
	}
}

func TestTakesOverInMidGame(t *testing.T) {
	for seed, c := range []struct{ side, seats, moves int }{{3, 2, 50}, {6, 4, 300}, {12, 8, 400}, {5, 3, 9_950}, {12, 8, 9_950}} {
		b := brief(c.side, c.side, c.side*3/4, c.side/4*3)
		b.Lives = 99
		m := generated.deal(t, b, c.seats, seed)
		stumble(t, m, c.moves, random(seed), anything)
		play(t, m, seat(seed, quick, mixed(c.seats)...), 50)
	}
}

func TestSameSeedSameGame(t *testing.T) {
	record := func(seed int) string {
		m := generated.deal(t, brief(6, 6, 4, 4), 3, 0)
		play(t, m, seat(seed, quick, mixed(3)...), 90)
		return m.Record().String()
	}
	first := record(1)
	if other := record(2); other == first {
		t.Error("two seeds give the same game")
	}
	if again := record(1); again != first {
		t.Errorf("one seed gives two games:\n%s\n%s", first, again)
	}
}

func TestAnswersAfterItsTimeIsUp(t *testing.T) {
	m := generated.deal(t, brief(12, 12, 9, 6), 8, 0)
	stumble(t, m, 2000, random(0), anything)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	action, err := New(m.Turn(), bot.Options{Level: bot.Strong, Think: time.Hour}).Move(ctx, m.View())
	if err != nil || !slices.Contains(m.Actions(m.Turn()), action) {
		t.Errorf("got %q, %v; want a legal move", action, err)
	}
}

func TestRefusesAMoveOutOfTurn(t *testing.T) {
	m := generated.deal(t, brief(5, 5, 4, 0), 2, 0)
	if action, err := New(2, bot.Options{}).Move(t.Context(), m.View()); err == nil {
		t.Errorf("seat 2 answers %q on the turn of seat 1", action)
	}
}

// A host on paper may give replies that no maze explains.
func TestSurvivesAnyReplies(t *testing.T) {
	replies := strings.Split("wall,wall,passed,passed,passed,arsenal,robbers,treasure,pit,river,mouth,exit,miss,hit 1,hit 2,built,not-built,blown,not-blown,"+
		"outer-wall,hospital,swamp,minotaur,hit minotaur,false-treasure", ",")
	replies = append(replies, "", "pit, treasure", "hospital, treasure", "hit 1, treasure", "hit 2, robbers")
	for seed := range 80 {
		rng, b := random(seed), brief(3+seed%4, 3+seed%3, seed%2*2, seed%3/2*3)
		if seed >= 60 {
			b = houses.Brief(rng)
		}
		b.Lives = 99
		view := generated.deal(t, b, 2, seed).View()
		heard, err := labyrinth.ReadView(view)
		if err != nil {
			t.Fatal(err)
		}
		for players := seat(seed, quick, bot.Strong, bot.Easy); len(view.Lines) < 60; {
			line := game.Line{Seat: heard.Turn()}
			if line.Action, err = players[line.Seat-1].Move(t.Context(), view); err != nil {
				t.Fatal(err)
			}
			if a, err := labyrinth.ParseAction(line.Action); err != nil || heard.Check(a) != nil {
				t.Fatalf("%q is illegal after\n%v", line.Action, view)
			}
			for line.Reply = replies[rng.IntN(len(replies))]; heard.Follow(line) != nil; {
				line.Reply = replies[rng.IntN(len(replies))]
			}
			view.Lines = append(view.Lines, line)
		}
	}
}
