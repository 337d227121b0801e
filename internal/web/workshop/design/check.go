package design

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/labyrinth"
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

// Legal reports whether a design can be played. It spares a maze the search for its shortest wins.
func (d Design) Legal() bool {
	var err error
	switch {
	case !d.Secret():
		err = d.Check().Err()
	case len(d.Starts()) > 0:
		_, err = labyrinth.ReadSetup(d.Header())
	default:
		_, err = d.Brief()
	}
	return err == nil
}

// Settings sets a game up on the design, whatever preset they are laid over.
func (d Design) Settings(seats int, rng *rand.Rand) (catalog.Settings, error) {
	d, err := d.Seated(seats, rng)
	if err != nil {
		return nil, err
	}
	settings := d.Fields()
	if d.Secret() {
		settings[catalog.LimitKey] = d.Game.Settings(d.Game.Presets[0], seats, settings)[catalog.LimitKey]
	}
	for _, key := range d.Game.Keys {
		if _, given := settings[key]; !given {
			settings[key] = ""
		}
	}
	return settings, nil
}

// Seated returns a legal design as so many seats would play it. They take a
// maze's starts in order, and any more get fair ones.
func (d Design) Seated(seats int, rng *rand.Rand) (Design, error) {
	if err := cmp.Or(d.Game.CheckSeats(seats), d.Check().Err()); err != nil || !d.Secret() {
		return d, err
	}
	starts, err := d.startsFor(slices.Clone(d.Starts()[:min(seats, len(d.Starts()))]), seats, rng)
	d.places = map[string][]grid.Cell{catalog.StartsKey: starts}
	return d, err
}
