package deduce

import (
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/gametest/houses"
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
func wildSetup(rng *rand.Rand, size grid.Size, seats int, house bool) labyrinth.Setup {
	for {
		brief := labyrinth.Brief{
			Size: size, Arsenals: rng.IntN(4), Robbers: rng.IntN(3), Lives: 1 + rng.IntN(5), Traps: rng.IntN(2) == 0,
			Pits: []int{0, 2, 3, 4, 5}[rng.IntN(5)], River: []int{0, 0, 3, 4, 5}[rng.IntN(5)],
		}
		if 2*(brief.Arsenals+brief.Robbers+brief.Pits+brief.River) > size.Area() {
			continue
		}
		var extra labyrinth.Brief
		if house {
			extra = houses.Brief(rng)
			extra.FalseTreasures *= 1 + rng.IntN(2)
			brief.House, brief.Lives = brief.House.With(labyrinth.Exits, extra.House.Of(labyrinth.Exits)), 2*brief.Lives
		}
		s, err := labyrinth.Generate(brief, 1, rng)
		if err != nil {
			continue
		}
		d, density := s.Maze.Drawing(), rng.Float64()*0.6
		for side := range size.InnerSides() {
			d.Set(side.Cell, side.Dir, rng.Float64() < density)
		}
		free := scatter(d, extra, rng)
		if s.Maze, err = extra.House.NewMaze(d); err != nil {
			continue
		}
		s.Starts = nil
		for range seats {
			s.Starts = append(s.Starts, free[rng.IntN(len(free))])
		}
		return s
	}
}

// scatter adds the house rules' marks while there is room, and returns the cells left blank.
func scatter(d grid.Drawing, b labyrinth.Brief, rng *rand.Rand) []grid.Cell {
	free := d.Find(grid.Blank)
	for _, kind := range labyrinth.Kinds() {
		for n := b.Count(kind.Reply); kind.House && n > 0 && len(free) > 1; n-- {
			i := rng.IntN(len(free))
			d.SetMark(free[i], rune(kind.Marks[0]))
			free = slices.Delete(free, i, i+1)
		}
	}
	return free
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
	g.view = &labyrinth.View{Brief: setup.Brief(), Tally: setup.Brief().NewTally(len(setup.Starts))}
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
	setup := wildSetup(rng, size, seats, false)
	if rng.IntN(4) > 0 {
		brief := labyrinth.Brief{Size: size, Arsenals: 1, Robbers: 1, Pits: 4, River: 4 * rng.IntN(2), Traps: rng.IntN(4) > 0}
		setup, _ = labyrinth.Generate(brief, seats, rng)
	}
	return play(setup, 1+rng.IntN(80*seats), anyStyle(rng), rng)
}

// riverBrief is the traditional 6×6 game with a river.
func riverBrief(*rand.Rand) labyrinth.Brief {
	return labyrinth.Brief{Size: grid.Size{Cols: 6, Rows: 6}, Arsenals: 1, Robbers: 1, Pits: 4, River: 4, Lives: 3, Traps: true}
}

// dealtGame has 1 to 4 players in a generated maze, and stops after so many moves unless it ends before.
func dealtGame(brief func(*rand.Rand) labyrinth.Brief, seed, moves int) *played {
	rng := seeded(seed)
	setup, err := labyrinth.Generate(brief(rng), 1+rng.IntN(4), rng)
	if err != nil {
		panic(err)
	}
	return play(setup, moves, anyStyle(rng), rng)
}

func houseGame(seed, moves int) *played { return dealtGame(houses.Brief, seed, moves) }
