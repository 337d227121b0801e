package trail_test

import (
	"fmt"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/labyrinth"
)

const record = `igroteka 1
game: labyrinth
players: Ann, Boris
starts: a1 a3
maze:
+---+---+---+
|     K   1 |
+   +---+   +
|
+   +   +   +
|         2 |
+---+---+---+
moves:
1 go right: treasure
2 go left: wall
1 go right: pit
2 shoot right: hit 1
2 go up: passed
2 go right: escaped
`

func TestPieces(t *testing.T) {
	view, err := labyrinth.ReadView(gametest.Replay(t, labyrinth.Rules(), record).View())
	if err != nil {
		t.Fatal(err)
	}
	pieces, got := trail.Pieces(view), ""
	for _, p := range pieces {
		got += fmt.Sprintf("%d.%d %q %d %v; ", p.Seat, p.Number, p.Cause, len(p.Path), p.Marks[p.At()])
	}
	if want := `1.1 "" 3 pit; 2.1 "" 1 passed; 1.2 "pit" 1 pit; 2.2 "hit" 2 passed; `; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
	last := trail.Current(pieces, 2)
	if last.Marks[grid.Cell{}] != labyrinth.Pit || last.Edges[grid.Side{Cell: grid.Cell{Row: -1}, Dir: grid.Right}] != trail.Exit {
		t.Errorf("the shooter's piece is %+v", last)
	}
	if pieces[1].Edges[grid.Side{Dir: grid.Left}] != trail.Wall {
		t.Error("the wall is not drawn")
	}
}

func TestTrails(t *testing.T) {
	truth, err := trail.Trails(gametest.Replay(t, labyrinth.Rules(), record).Record())
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(truth.Trails), "[[{a1  0} {b1  1} {c1  3} {c3 pit 3}] [{a3  0} {c3 hit 4} {c2  5}]]"; got != want {
		t.Errorf("got %s\nwant %s", got, want)
	}
}
