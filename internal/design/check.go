package design

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

// Level says how much a finding matters.
type Level string

// A Fault bars play, a Warning is legal but probably not meant, and a Note is a plain fact.
const (
	Fault   Level = "fault"
	Warning Level = "warning"
	Note    Level = "note"
)

// Finding is one thing that is known of a design.
type Finding struct {
	Level Level
	Cause error
	// Cells are where to look.
	Cells []grid.Cell
}

// Report has the first fault of a design, or else its warnings and notes.
type Report struct {
	Findings []Finding
	// Seats are the seats at the table of a legal flat.
	Seats []grid.Cell
}

// Err returns the fault, or nil for a design that can be played.
func (r Report) Err() error {
	if len(r.Findings) > 0 && r.Findings[0].Level == Fault {
		return r.Findings[0].Cause
	}
	return nil
}

// Refused is the report on a design with a fault.
func Refused(cause error) (r Report) {
	r.add(Fault, cause)
	return r
}

// add takes each cause as a finding about the cells that it mentions.
func (r *Report) add(level Level, causes ...error) {
	for _, cause := range causes {
		found := Finding{Level: level, Cause: cause}
		if f, ok := errors.AsType[*fault.Error](cause); ok {
			for _, arg := range f.Args {
				if c, ok := arg.(grid.Cell); ok {
					found.Cells = append(found.Cells, c)
				}
			}
		}
		r.Findings = append(r.Findings, found)
	}
}

// Check judges a design by its game's rules.
func (d Design) Check() Report { return d.judge(d) }

// Settings sets a game up on the design, whatever preset they are laid over.
// The seats take a maze's starts in order, and any more get fair ones.
func (d Design) Settings(seats int, rng *rand.Rand) (catalog.Settings, error) {
	if err := cmp.Or(d.checkSeats(seats), d.Check().Err()); err != nil {
		return nil, err
	}
	settings := d.Fields()
	for _, key := range d.Game.Keys {
		if _, given := settings[key]; !given {
			settings[key] = ""
		}
	}
	if !d.Secret() {
		return settings, nil
	}
	if settings[limitKey] == "" {
		settings[limitKey] = strconv.Itoa(min(seats*max(leastMovesEach, movesPerCell*d.drawing.Size().Area()), game.MaxMoves))
	}
	starts, err := startsFor(d.drawing, slices.Clone(d.Starts()[:min(seats, len(d.Starts()))]), seats, rng)
	settings[startsKey] = grid.FormatCells(starts)
	return settings, err
}

// A seat's share of the move limit grows with the maze, as it does in the presets.
const (
	leastMovesEach = 200
	movesPerCell   = 10
)

func (k Kind) checkSeats(seats int) error {
	if g := k.Game; seats < g.MinSeats || seats > g.MaxSeats {
		return fault.New("header.seats", "%s takes from %d to %d players, not %d", g.Name, g.MinSeats, g.MaxSeats, seats)
	}
	return nil
}
