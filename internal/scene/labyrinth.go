package scene

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/labyrinth"
)

const (
	// sketchesEach is how many of each seat's latest fragments a scene holds.
	sketchesEach = 12
	// recentStrides is how many of a trail's last strides stay even if they repeat earlier ones.
	recentStrides = 100
)

// Labyrinth is the stage of a game of Labyrinth.
type Labyrinth struct {
	Cols int `json:"cols"`
	Rows int `json:"rows"`
	// Arsenals, Robbers, Pits and River count cells.
	Arsenals int `json:"arsenals"`
	Robbers  int `json:"robbers"`
	Pits     int `json:"pits"`
	River    int `json:"river"`
	// Explorers has one for each seat.
	Explorers []Explorer `json:"explorers"`
	// Carrier is the seat that has the treasure, or 0.
	Carrier game.Seat `json:"carrier"`
	// Extra counts the extra moves of the seat to move.
	Extra int `json:"extra"`
	// Truth is nil for a viewer who may not see the maze.
	Truth *Truth `json:"truth"`
}

// Explorer is what everybody knows of one player.
type Explorer struct {
	Lives     int8 `json:"lives"`
	Bullets   int8 `json:"bullets"`
	Sacks     int8 `json:"sacks"`
	Grenades  int8 `json:"grenades"`
	Down      bool `json:"down"`
	InArsenal bool `json:"inArsenal"`
	// Pieces counts the fragments of the path.
	Pieces int `json:"pieces"`
	// Sketches has the latest fragments of the path, the current one last. An
	// unaided viewer gets none.
	Sketches []Sketch `json:"sketches"`
}

// Truth is the game as the host sees it.
type Truth struct {
	// First is the maze as it was drawn, and Maze as it is after building and blowing.
	First string `json:"first"`
	Maze  string `json:"maze"`
	// Trails has one for each seat.
	Trails [][]Stride `json:"trails"`
}

// Stride is a stretch of a true trail. A trail's first stride is its start, and goes nowhere.
type Stride struct {
	// Move orders the strides of all trails.
	Move int       `json:"move"`
	From grid.Cell `json:"from"`
	To   grid.Cell `json:"to"`
	// Jump is the reply that put the player on the cell, or "" for a step.
	Jump string `json:"jump,omitzero"`
}

func stageLabyrinth(s *Scene, view game.View, viewer Viewer) error {
	v, err := labyrinth.ReadView(view)
	if err != nil {
		return err
	}
	stage := Labyrinth{
		Cols: v.Size.Cols, Rows: v.Size.Rows, Arsenals: v.Arsenals, Robbers: v.Robbers, Pits: v.Pits, River: v.River,
		Carrier: v.Carrier(), Extra: v.Extra(), Explorers: explorersOf(v, viewer.Unaided),
	}
	if len(viewer.Secrets) > 0 {
		header := game.Header{Game: view.Game, Players: view.Players, Fields: viewer.Secrets}
		if stage.Truth, err = truthOf(game.Record{Header: header, Lines: view.Lines}); err != nil {
			return err
		}
	}
	s.Turn, s.Stage = v.Turn(), stage
	return nil
}

func explorersOf(v *labyrinth.View, unaided bool) []Explorer {
	explorers := make([]Explorer, v.Seats())
	for i := range explorers {
		p := v.Player(game.Seat(i + 1))
		explorers[i] = Explorer{
			Lives: p.Lives, Bullets: p.Bullets, Sacks: p.Sacks, Grenades: p.Grenades,
			Down: p.Down, InArsenal: p.InArsenal, Pieces: 1, Sketches: []Sketch{},
		}
	}
	for _, e := range v.Events {
		if beginsPiece(e.Reply.Outcome) {
			explorers[e.Seat-1].Pieces++
		}
	}
	if !unaided {
		for i, sketches := range Sketches(v, sketchesEach) {
			explorers[i].Sketches = sketches
		}
	}
	return explorers
}

func truthOf(record game.Record) (*Truth, error) {
	known, err := sketch.Trails(record)
	if err != nil {
		return nil, err
	}
	truth := &Truth{First: known.Setup.Maze.Drawing().String(), Maze: known.State.Drawing().String()}
	for _, trail := range known.Trails {
		truth.Trails = append(truth.Trails, stridesOf(trail))
	}
	return truth, nil
}

// stridesOf leaves out the old strides that only retrace a line, so that a
// trail's length is bounded by the maze and not by the game.
func stridesOf(trail []sketch.Step) []Stride {
	var strides []Stride
	drawn := map[Stride]bool{}
	for i, step := range trail {
		stride := Stride{From: trail[max(0, i-1)].Cell, To: step.Cell, Jump: step.Jump.String()}
		if !drawn[stride] || i >= len(trail)-recentStrides {
			drawn[stride] = true
			stride.Move = step.Move
			strides = append(strides, stride)
		}
	}
	return strides
}
