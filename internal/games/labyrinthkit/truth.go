package labyrinthkit

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
)

// recentStrides is how many of a trail's last strides stay even if they repeat earlier ones.
const recentStrides = 100

// Truth is the game as the host sees it.
type Truth struct {
	// First is the maze as it was drawn, and Maze as it is after building and blowing.
	First string `json:"first"`
	Maze  string `json:"maze"`
	// Trails has one for each seat.
	Trails [][]Stride `json:"trails"`
}

// Stride is a step or a jump of a true trail. A trail's first stride is its start, and goes nowhere.
type Stride struct {
	// Move orders the strides of all trails.
	Move int       `json:"move"`
	From grid.Cell `json:"from"`
	To   grid.Cell `json:"to"`
	// Jump is the reply that put the player on the cell, or "" for a step.
	Jump string `json:"jump,omitzero"`
}

// host follows a game through its maze.
type host struct {
	secrets []game.Field
	// known keeps of each trail only the steps that are not yet strides.
	known  *trail.Truth
	lines  int
	trails []strides
	// shown is the truth after those lines.
	shown *Truth
}

func (h *stagehand) truth(view game.View, secrets []game.Field) (*Truth, error) {
	if h.host == nil || !slices.Equal(h.host.secrets, secrets) {
		known, err := trail.Trails(game.Record{Header: game.Header{Game: view.Game, Players: view.Players, Fields: secrets}})
		if err != nil {
			return nil, err
		}
		h.host = &host{secrets: secrets, known: known, trails: make([]strides, view.Seats())}
	}
	return h.host.catchUp(view.Lines)
}

func (h *host) catchUp(lines []game.Line) (*Truth, error) {
	if h.shown != nil && h.lines == len(lines) {
		return h.shown, nil
	}
	for ; h.lines < len(lines); h.lines++ {
		if err := h.known.Follow(lines[h.lines]); err != nil {
			return nil, err
		}
	}
	h.shown = &Truth{First: h.known.Setup.Maze.Drawing().String(), Maze: h.known.State.Drawing().String()}
	for i, steps := range h.known.Trails {
		if len(steps) > 0 {
			h.trails[i], h.known.Trails[i] = h.trails[i].with(steps), nil
		}
		h.shown.Trails = append(h.shown.Trails, h.trails[i].all)
	}
	return h.shown, nil
}

// strides leaves out the old ones that only retrace a line, so that a trail's
// length is bounded by the maze and not by the game.
type strides struct {
	all []Stride
	// old counts the first of them, which are no longer recent and all differ.
	old int
}

func (s strides) with(steps []trail.Step) strides {
	all := slices.Clone(s.all)
	for _, step := range steps {
		stride := Stride{Move: step.Move, From: step.Cell, To: step.Cell, Jump: step.Jump.String()}
		if len(all) > 0 {
			stride.From = all[len(all)-1].To
		}
		switch all = append(all, stride); {
		case len(all)-s.old <= recentStrides:
		case slices.ContainsFunc(all[:s.old], all[s.old].retraces):
			all = slices.Delete(all, s.old, s.old+1)
		default:
			s.old++
		}
	}
	return strides{all, s.old}
}

func (s Stride) retraces(other Stride) bool {
	return s.From == other.From && s.To == other.To && s.Jump == other.Jump
}
