package roaches

import (
	_ "embed" // the standard flat
	"errors"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

const (
	defaultDinner = 13
	sprays        = 4
)

//go:embed flat.txt
var standardFlat string

// standardBoard holds the board keys that a header may leave out.
var standardBoard = sync.OnceValue(func() game.Header {
	record, err := game.ReadRecord(strings.NewReader("igroteka 1\ngame: roaches\nplayers: A, B\n" + standardFlat))
	if err != nil {
		panic("roaches: the embedded flat is broken: " + err.Error())
	}
	return record.Header
})

// Setup is the flat, the pieces on it, and the version of the rules.
type Setup struct {
	Flat *Flat
	// Tenants has each tenant's cell, by [Piece].
	Tenants [3]grid.Cell
	// Roaches has a cell for each roach.
	Roaches []grid.Cell
	Treated []grid.Cell
	// Master turns on the Supreme Master's amendments.
	Master bool
	// Swarm is the number of roaches that wins outright, or 0.
	Swarm int
	// Dinner is the most roaches with which the tenants will dine.
	Dinner int
}

// ReadSetup judges a header. Board keys that it leaves out come from the standard flat.
func ReadSetup(h game.Header) (Setup, error) {
	var s Setup
	for _, read := range []func(game.Header) error{s.readOptions, s.readFlat, s.readTenants, s.readRoaches, s.readTreated} {
		if err := read(h); err != nil {
			return Setup{}, err
		}
	}
	return s, nil
}

// orStandard gives a header the standard flat's value for a board key that it leaves out.
func orStandard(h game.Header, key string) game.Header {
	if h.Has(key) {
		return h
	}
	f, _ := standardBoard().Field(key)
	return h.With(key, f.Value)
}

// readPieces reads from one to most cells on which pieces start.
func (s *Setup) readPieces(h game.Header, key string, most int) ([]grid.Cell, error) {
	cells, err := orStandard(h, key).Cells(key, s.Flat.Size(), 1, most)
	if err != nil && !h.Has(key) {
		return nil, fault.New("roaches.standard-start", "the header needs the key %q: the standard start lies outside this flat", key)
	}
	return cells, err
}

func (s *Setup) readOptions(h game.Header) error {
	rules, err := h.Choice("rules", "classic", "classic", "master")
	if err != nil {
		return err
	}
	s.Master = rules == "master"
	if s.Swarm, err = h.Int("swarm", 0, 1, MaxRoaches); err != nil {
		return err
	}
	s.Dinner, err = h.Int("dinner", defaultDinner, 0, MaxRoaches)
	return err
}

func (s *Setup) readFlat(h game.Header) error {
	drawn := h.Has("flat")
	h = orStandard(orStandard(h, "flat"), "kitchen")
	drawing, err := h.Drawing("flat")
	if err != nil {
		return err
	}
	field, _ := h.Field("kitchen")
	spaced := strings.NewReplacer("-", " ", "–", " ", "—", " ").Replace(field.Value)
	corners, err := grid.Size{Cols: grid.MaxSide, Rows: grid.MaxSide}.ParseCells(spaced)
	if err != nil || len(corners) != 2 {
		return fault.New("roaches.kitchen", "%q is not a kitchen; give two opposite corners, such as a1-e6", fault.Clip(field.Value)).At(field.Line)
	}
	if _, err := drawing.Size().ParseCells(spaced); err != nil && field.Line != 0 {
		return fault.AtLine(err, field.Line)
	}
	if s.Flat, err = NewFlat(drawing, corners[0], corners[1]); err != nil {
		if f, ok := errors.AsType[*fault.Error](err); ok && !drawn {
			return f.At(field.Line) // the standard drawing's lines are not the input's
		}
		return err
	}
	if len(s.Flat.kitchen) > MaxRoaches && s.Swarm == 0 {
		return fault.New("roaches.large-kitchen", "%d roaches cannot fill a kitchen of %d cells; make it smaller, or set swarm", MaxRoaches, len(s.Flat.kitchen)).At(field.Line)
	}
	return nil
}

func (s *Setup) readTenants(h game.Header) error {
	for tenant := range Roach {
		key := tenant.String()
		cells, err := s.readPieces(h, key, 1)
		if err != nil {
			return err
		}
		c := cells[0]
		switch {
		case s.Flat.Floor(c).Furniture:
			return fault.New("roaches.start-on-furniture", "a tenant cannot start on the furniture on %v", c).At(h.Line(key))
		case slices.Contains(s.Tenants[:tenant], c):
			return fault.New("roaches.shared-start", "two tenants cannot both start on %v", c).At(h.Line(key))
		}
		s.Tenants[tenant] = c
	}
	return nil
}

func (s *Setup) readRoaches(h game.Header) (err error) {
	if s.Roaches, err = s.readPieces(h, "roaches", MaxRoaches); err != nil {
		return err
	}
	stacks := map[grid.Cell]int{}
	for _, c := range s.Roaches {
		if stacks[c]++; stacks[c] > MaxStack {
			return fault.New("roaches.start-stack", "more than %d roaches start on %v", MaxStack, c).At(h.Line("roaches"))
		}
	}
	return nil
}

func (s *Setup) readTreated(h game.Header) (err error) {
	if !h.Has("treated") {
		return nil
	}
	if s.Treated, err = h.Cells("treated", s.Flat.Size(), 0, sprays); err != nil {
		return err
	}
	for i, c := range s.Treated {
		if s.Flat.Floor(c).Table || slices.Contains(s.Roaches, c) || slices.Contains(s.Treated[:i], c) {
			return fault.New("roaches.start-treated", "%v cannot start treated: it is the table, holds a roach, or is named twice", c).At(h.Line("treated"))
		}
	}
	return nil
}

func (s Setup) fields() []game.Field {
	rules := "classic"
	if s.Master {
		rules = "master"
	}
	from, to := s.Flat.Kitchen()
	return []game.Field{
		{Key: "rules", Value: rules},
		{Key: "swarm", Value: strconv.Itoa(s.Swarm)},
		{Key: "dinner", Value: strconv.Itoa(s.Dinner)},
		{Key: "kitchen", Value: from.String() + "-" + to.String()},
		{Key: Husband.String(), Value: s.Tenants[Husband].String()},
		{Key: Wife.String(), Value: s.Tenants[Wife].String()},
		{Key: MotherInLaw.String(), Value: s.Tenants[MotherInLaw].String()},
		{Key: "roaches", Value: grid.FormatCells(s.Roaches)},
		{Key: "treated", Value: grid.FormatCells(s.Treated)},
		{Key: "flat", Value: s.Flat.drawing.String()},
	}
}
