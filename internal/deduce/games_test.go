package deduce

import (
	"math/rand/v2"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/labyrinth"
)

// A played game has its view and its secrets.
type played struct {
	view  *labyrinth.View
	setup labyrinth.Setup
	state labyrinth.State
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 1)) }

// wildSetup draws a legal maze that keeps none of the generator's promises:
// cells may be walled off, and starts fall anywhere.
func wildSetup(rng *rand.Rand, size grid.Size, seats int) labyrinth.Setup {
	for {
		brief := labyrinth.Brief{
			Size: size, Arsenals: rng.IntN(4), Robbers: rng.IntN(3), Lives: 1 + rng.IntN(5), Traps: rng.IntN(2) == 0,
			Pits: []int{0, 2, 3, 4, 5}[rng.IntN(5)], River: []int{0, 0, 3, 4, 5}[rng.IntN(5)],
		}
		if 2*(brief.Arsenals+brief.Robbers+brief.Pits+brief.River) > size.Area() {
			continue
		}
		s, err := labyrinth.Generate(brief, 1, rng)
		if err != nil {
			continue
		}
		d, density := s.Maze.Drawing(), rng.Float64()*0.6
		for side := range size.InnerSides() {
			d.Set(side.Cell, side.Dir, rng.Float64() < density)
		}
		if s.Maze, err = labyrinth.NewMaze(d); err != nil {
			continue
		}
		free := d.Find(grid.Blank)
		s.Starts = nil
		for range seats {
			s.Starts = append(s.Starts, free[rng.IntN(len(free))])
		}
		return s
	}
}

// A style picks the next action.
type style func(*labyrinth.State, *rand.Rand) labyrinth.Action

// anyhow takes every legal action equally often.
func anyhow(s *labyrinth.State, rng *rand.Rand) labyrinth.Action {
	legal := s.Legal(nil)
	return legal[rng.IntN(len(legal))]
}

// wandering mostly walks.
func wandering(s *labyrinth.State, rng *rand.Rand) labyrinth.Action {
	if rng.IntN(8) == 0 {
		return anyhow(s, rng)
	}
	return labyrinth.Action{Verb: labyrinth.Go, Dir: grid.Dir(rng.IntN(4))}
}

// exploring tries the side that it has tried least, as a player with a map would.
func exploring() style {
	type attempt struct {
		seat game.Seat
		side grid.Side
	}
	tried := map[attempt]int{}
	return func(s *labyrinth.State, rng *rand.Rand) labyrinth.Action {
		if rng.IntN(12) == 0 {
			return anyhow(s, rng)
		}
		var best attempt
		for i, d := range rng.Perm(4) {
			if a := (attempt{s.Turn(), grid.Side{Cell: s.At(s.Turn()), Dir: grid.Dir(d)}}); i == 0 || tried[a] < tried[best] {
				best = a
			}
		}
		tried[best]++
		return labyrinth.Action{Verb: labyrinth.Go, Dir: best.side.Dir}
	}
}

func anyStyle(rng *rand.Rand) style { return []style{anyhow, wandering, exploring()}[rng.IntN(3)] }

// play makes up to that many moves. Now and then somebody resigns.
func play(setup labyrinth.Setup, moves int, next style, rng *rand.Rand) *played {
	g := &played{setup: setup, state: labyrinth.NewState(setup)}
	g.view = &labyrinth.View{Brief: setup.Brief(), Tally: labyrinth.NewTally(len(setup.Starts), setup.Lives)}
	for n := 1; n <= moves && g.state.Result() == game.Open; n++ {
		line := game.Line{Seat: game.Seat(1 + rng.IntN(len(setup.Starts))), Action: game.Resign, Number: n}
		if rng.IntN(4*moves+50) == 0 && g.state.Playing(line.Seat) {
			g.state.Resign(line.Seat)
		} else {
			action := next(&g.state, rng)
			line.Seat = g.state.Turn()
			reply, err := g.state.Apply(action)
			if err != nil {
				panic(err)
			}
			line.Action, line.Reply = action.String(), reply.String()
		}
		if err := g.view.Follow(line); err != nil {
			panic("move " + strconv.Itoa(n) + ": " + err.Error())
		}
	}
	return g
}

// tableGame is a 6×6 game of 1 to 4 players, stopped at a random move.
func tableGame(seed int) *played {
	rng := seeded(seed)
	size, seats := grid.Size{Cols: 6, Rows: 6}, 1+rng.IntN(4)
	setup := wildSetup(rng, size, seats)
	if rng.IntN(4) > 0 {
		brief := labyrinth.Brief{Size: size, Arsenals: 1, Robbers: 1, Pits: 4, River: 4 * rng.IntN(2), Traps: rng.IntN(4) > 0}
		setup, _ = labyrinth.Generate(brief, seats, rng)
	}
	return play(setup, 1+rng.IntN(80*seats), anyStyle(rng), rng)
}
