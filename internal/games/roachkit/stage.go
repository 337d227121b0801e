package roachkit

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/roaches"
)

// Stage is what the board of Roaches draws.
type Stage struct {
	Flat    Flat     `json:"flat"`
	Tenants []Tenant `json:"tenants"`
	// Stacks counts the roaches on each cell that has any.
	Stacks map[grid.Cell]int `json:"stacks"`
	// Treated has, for each treated cell, the roaches that it would yet kill.
	Treated map[grid.Cell]int `json:"treated"`

	Master bool `json:"master"`
	Count  int  `json:"count"`
	// Dinner and Swarm are the counts at which each side can win; Swarm may be 0.
	Dinner int `json:"dinner"`
	Swarm  int `json:"swarm"`
	// Most is the number of roach pieces in the box.
	Most   int `json:"most"`
	Sprays int `json:"sprays"`
	Doses  int `json:"doses"`
	Rage   int `json:"rage"`
	// Skips counts the turns that each seat has yet to skip.
	Skips [2]int `json:"skips"`
	// Opener is the tenant who owns the tenants' next turn, or "".
	Opener string `json:"opener"`

	// Dice is the roll that the next move will use, or 0.
	Dice int `json:"dice"`
	// Last has each side's latest run, the earlier first.
	Last []Run `json:"last"`
	// Fainted has the runs whose pieces still lie in a faint.
	Fainted []Run `json:"fainted"`
	// Choices previews what the viewer may do.
	Choices []Run `json:"choices"`
	// Futile says that the viewer has nothing better to do than to pass.
	Futile bool `json:"futile,omitzero"`
}

// Flat is the part of the stage that never changes.
type Flat struct {
	Drawing string `json:"drawing"`
	// Kitchen has the top left and the bottom right cell.
	Kitchen [2]grid.Cell `json:"kitchen"`
	Seats   []grid.Cell  `json:"seats"`
}

// Tenant is one who is still in the flat.
type Tenant struct {
	Piece   string    `json:"piece"`
	At      grid.Cell `json:"at"`
	Fleeing bool      `json:"fleeing"`
	Raging  bool      `json:"raging"`
}

// Run is a piece's move, made or previewed.
type Run struct {
	// Seq numbers a move that was made.
	Seq   int       `json:"seq,omitzero"`
	Seat  game.Seat `json:"seat"`
	Piece string    `json:"piece"`
	From  grid.Cell `json:"from"`
	To    grid.Cell `json:"to"`
	Dir   grid.Dir  `json:"dir"`
	// Action is the run without spraying or breeding.
	Action string `json:"action"`

	Faints         int  `json:"faints,omitzero"`
	Crushes        int  `json:"crushes,omitzero"`
	Poisoned       bool `json:"poisoned,omitzero"`
	Flees          bool `json:"flees,omitzero"`
	Rages          bool `json:"rages,omitzero"`
	CrushesHusband bool `json:"crushesHusband,omitzero"`
	TakenAway      bool `json:"takenAway,omitzero"`
	// Spray says that the husband sprayed, or that he may.
	Spray bool `json:"spray,omitzero"`
	// Nests has the cell that got a new roach, or the cells to choose from.
	Nests []grid.Cell `json:"nests,omitzero"`
}

type stagehand struct {
	view *roaches.View
	flat Flat
	seq  int
	// last has each side's latest run. A pass wipes it.
	last []Run
	// common is the stage but for the viewer's choices, or nil if a line has come since it was set.
	common *Stage
}

func newStagehand(opening game.View) (scene.Stagehand, error) {
	v, err := roaches.ReadView(opening)
	if err != nil {
		return nil, err
	}
	return &stagehand{view: v, flat: flatOf(v.Setup().Flat)}, nil
}

func (h *stagehand) Follow(l game.Line) error {
	tenants := tenantCells(&h.view.State)
	reply, err := h.view.Follow(l)
	if err != nil {
		return err
	}
	if h.common = nil; !l.IsRoll() {
		h.seq++
	}
	if reply.Moved || l.Action == game.Pass {
		h.last = slices.DeleteFunc(h.last, func(r Run) bool { return r.Seat == l.Seat })
	}
	if reply.Moved {
		a, _ := roaches.ParseAction(l.Action) // the view has read it
		run := runOf(l.Seat, a, tenants, reply)
		run.Seq = h.seq
		h.last = append(h.last, run)
	}
	return nil
}

func (h *stagehand) Stage(_ game.View, viewer scene.Viewer) (any, game.Seat, error) {
	if h.common == nil {
		h.common = h.set()
	}
	stage := *h.common
	stage.Choices = choices(h.view, viewer.Actions)
	stage.Futile = slices.Contains(viewer.Actions, game.Pass) && Futile(h.view)
	return stage, h.view.Turn(), nil
}

func (h *stagehand) set() *Stage {
	v, setup := h.view, h.view.Setup()
	stage := &Stage{
		Flat: h.flat, Tenants: tenantsOf(&v.State),
		Stacks: map[grid.Cell]int{}, Treated: map[grid.Cell]int{},
		Master: setup.Master, Count: v.Count(), Dinner: setup.Dinner, Swarm: setup.Swarm, Most: roaches.MaxRoaches,
		Sprays: v.Sprays(), Doses: v.Doses(), Rage: v.Rage(),
		Skips: [2]int{v.Skips(roaches.Tenants), v.Skips(roaches.Roaches)},
		Dice:  v.Roll, Last: append([]Run{}, h.last...), Fainted: []Run{},
	}
	for c := range setup.Flat.Size().Cells() {
		if n := v.Stack(c); n > 0 {
			stage.Stacks[c] = n
		}
		if n := v.Remedy(c); n > 0 {
			stage.Treated[c] = n
		}
	}
	if opener := v.Opener(); opener != roaches.Nobody {
		stage.Opener = opener.String()
	}
	for _, run := range h.last {
		if run.Faints > 0 && run.Seat != v.Turn() {
			stage.Fainted = append(stage.Fainted, run)
		}
	}
	return stage
}

// choices previews the actions, with one run for all the ways to end it.
func choices(v *roaches.View, actions []string) []Run {
	runs, tenants := []Run{}, tenantCells(&v.State)
	for _, action := range actions {
		a, err := roaches.ParseAction(action)
		if err != nil {
			continue // resigning and offering a draw move no piece
		}
		after := v.State
		reply, err := after.Apply(a, v.Roll)
		if err != nil || !reply.Moved {
			continue
		}
		run := runOf(v.Turn(), a, tenants, reply)
		i := slices.IndexFunc(runs, func(r Run) bool { return r.Action == run.Action })
		if i < 0 {
			runs = append(runs, run)
			continue
		}
		runs[i].Spray = runs[i].Spray || run.Spray
		runs[i].Nests = append(runs[i].Nests, run.Nests...)
	}
	return runs
}

func runOf(seat game.Seat, a roaches.Action, tenants [roaches.Roach]grid.Cell, r roaches.Reply) Run {
	run := Run{
		Seat: seat, Piece: a.Piece.String(), From: a.From, To: r.At, Dir: a.Dir,
		Action: roaches.Action{Piece: a.Piece, From: a.From, Dir: a.Dir}.String(),
		Faints: r.Faints, Crushes: r.Crushes, Poisoned: r.Poisoned, Flees: r.Flees, Rages: r.Rages,
		CrushesHusband: r.CrushesHusband, TakenAway: r.TakenAway, Spray: a.Spray,
	}
	if a.Piece != roaches.Roach {
		run.From = tenants[a.Piece]
	}
	if a.Breeds {
		run.Nests = []grid.Cell{a.Breed}
	}
	return run
}

func tenantCells(s *roaches.State) (cells [roaches.Roach]grid.Cell) {
	for piece := range roaches.Roach {
		cells[piece] = s.Tenant(piece).At
	}
	return cells
}

func tenantsOf(s *roaches.State) []Tenant {
	tenants := []Tenant{}
	for piece := range roaches.Roach {
		if t := s.Tenant(piece); !t.Gone {
			raging := piece == roaches.MotherInLaw && s.Rage() > 0
			tenants = append(tenants, Tenant{Piece: piece.String(), At: t.At, Fleeing: t.Fleeing, Raging: raging})
		}
	}
	return tenants
}

func flatOf(f *roaches.Flat) Flat {
	flat := Flat{Drawing: f.Drawing().String()}
	flat.Kitchen[0], flat.Kitchen[1] = f.Kitchen()
	for c := range f.Size().Cells() {
		if f.Floor(c).Seat {
			flat.Seats = append(flat.Seats, c)
		}
	}
	return flat
}
