package scene

import (
	"cmp"
	"maps"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/sketch"
	"github.com/igroteka/igroteka/labyrinth"
)

var edgeNames = [...]string{sketch.Open: "open", sketch.Wall: "wall", sketch.Exit: "exit"}

// Spot is a cell of a sketch. It counts from where the fragment begins.
type Spot struct {
	Col int `json:"col"`
	Row int `json:"row"`
}

// Sketch is one fragment of a path.
type Sketch struct {
	Number int `json:"number"`
	// Cause is the reply that began it, or "" at the start.
	Cause string       `json:"cause"`
	Cells []SketchCell `json:"cells"`
	// Fresh lists the last cells stepped onto.
	Fresh []Spot `json:"fresh"`
}

// SketchCell is a cell of which something is known.
type SketchCell struct {
	Spot
	// Mark is the reply that the cell gives, or "" if that is unknown.
	Mark string `json:"mark"`
	// Flow is the way that the river goes, if that is known.
	Flow string `json:"flow,omitzero"`
	// Sides has "open", "wall" or "exit" for each side that is known.
	Sides map[grid.Dir]string `json:"sides"`
	// Changed lists the sides that were built or blown from here, which others may have found otherwise.
	Changed []grid.Dir `json:"changed,omitzero"`
}

// Sketches returns so many of each seat's latest fragments, seat 1 first and the current fragment last.
func Sketches(v *labyrinth.View, most int) [][]Sketch {
	fragments := make([][]sketch.Fragment, v.Seats())
	for _, f := range sketch.Fragments(v) {
		fragments[f.Seat-1] = append(fragments[f.Seat-1], f)
	}
	all := make([][]Sketch, v.Seats())
	for i, own := range fragments {
		for _, f := range tail(own, most) {
			all[i] = append(all[i], sketchOf(f, changes(f, v.Events)))
		}
	}
	return all
}

// beginsPiece reports whether a reply puts the player nobody knows where.
func beginsPiece(o labyrinth.Outcome) bool {
	return o == labyrinth.Pit || o == labyrinth.River || o == labyrinth.Hit
}

// changes lists the sides that were built or blown along a fragment.
func changes(f sketch.Fragment, events []labyrinth.Event) map[grid.Cell][]grid.Dir {
	changed, path := map[grid.Cell][]grid.Dir{}, f.Path
	for _, e := range events[f.Since:] {
		switch o := e.Reply.Outcome; {
		case e.Seat != f.Seat:
		case beginsPiece(o):
			return changed
		case o == labyrinth.Built || o == labyrinth.Blown:
			changed[path[0]] = append(changed[path[0]], e.Action.Dir)
		case slices.Contains(footing, o):
			path = path[1:]
		}
	}
	return changed
}

// footing has the replies to a step that ends on the next cell.
var footing = []labyrinth.Outcome{labyrinth.Passed, labyrinth.Arsenal, labyrinth.Robbers, labyrinth.Treasure, labyrinth.Mouth}

func sketchOf(f sketch.Fragment, changed map[grid.Cell][]grid.Dir) Sketch {
	s := Sketch{Number: f.Number, Cause: f.Cause.String()}
	byRows := func(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
	for _, c := range slices.SortedFunc(maps.Keys(f.Marks), byRows) {
		sides := sidesOf(func(d grid.Dir) sketch.Edge { return f.Edges[grid.Side{Cell: c, Dir: d}] })
		s.Cells = append(s.Cells, SketchCell{Spot: Spot(c), Mark: f.Marks[c].String(), Sides: sides, Changed: changed[c]})
	}
	for _, c := range tail(f.Path, freshSteps) {
		s.Fresh = append(s.Fresh, Spot(c))
	}
	return s
}

func sidesOf(edge func(grid.Dir) sketch.Edge) map[grid.Dir]string {
	sides := map[grid.Dir]string{}
	for _, d := range grid.Dirs() {
		if e := edge(d); e != sketch.Unknown {
			sides[d] = edgeNames[e]
		}
	}
	return sides
}
