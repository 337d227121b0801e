package roaches

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

const (
	// tooManyToCross is the number of roach cells that a tenant will not run over.
	tooManyToCross = 4
	maxCrush       = 2
)

// The refusals are made once, because listing the legal moves meets them by the dozen.
var (
	errBlocked      = fault.New("roaches.blocked", "the way is blocked: a piece must run at least one cell")
	errNotARoach    = fault.New("roaches.not-a-roach", "the tenants cannot move a roach")
	errNotATenant   = fault.New("roaches.not-a-tenant", "the roaches may move no tenant but a raging mother-in-law")
	errGone         = fault.New("roaches.gone", "that tenant has left the flat")
	errRaging       = fault.New("roaches.raging", "the mother-in-law is in a rage and will not listen to the tenants")
	errOpening      = fault.New("roaches.opening", "the tenants' first three turns belong to the mother-in-law, the wife and the husband, in that order")
	errOnlyFleeing  = fault.New("roaches.only-fleeing", "while someone flees, only she may move")
	errMustFlee     = fault.New("roaches.must-flee", "you cannot pass: a fleeing tenant can run without fainting")
	errFleeOnto     = fault.New("roaches.flee-onto-roaches", "a fleeing tenant cannot end on roaches")
	errOntoTenant   = fault.New("roaches.onto-tenant", "a tenant cannot end on another tenant")
	errOverMother   = fault.New("roaches.over-mother-in-law", "the husband cannot run over the mother-in-law")
	errOverRoaches  = fault.New("roaches.over-roaches", "a tenant cannot run over four or more cells with roaches")
	errNotNearer    = fault.New("roaches.not-nearer", "a raging mother-in-law must end nearer to the husband")
	errNotHusband   = fault.New("roaches.not-husband", "only the husband can spray")
	errNoRemedy     = fault.New("roaches.no-remedy", "the remedy is used up")
	errSprayTable   = fault.New("roaches.spray-table", "the table cannot be sprayed")
	errSprayTreated = fault.New("roaches.spray-treated", "that cell is treated already")
	errSprayAlive   = fault.New("roaches.spray-survivor", "a cell on which a roach survives cannot be sprayed")
	errNoRoach      = fault.New("roaches.no-roach", "there is no roach on that cell")
	errFullCell     = fault.New("roaches.full-cell", "a cell cannot hold more than five roaches")
	errMustBreed    = fault.New("roaches.must-breed", "a roach that ends on the table must breed: name a kitchen cell for the new one")
	errBreedOff     = fault.New("roaches.breed-off-table", "only a roach that ends on the table breeds")
	errNoReserve    = fault.New("roaches.no-reserve", "all thirty roaches are in the flat, so none can be bred")
	errBreedWhere   = fault.New("roaches.breed-where", "a new roach goes on a kitchen cell other than the table")
	errBreedTreated = fault.New("roaches.breed-treated", "a new roach cannot go on a treated cell")
)

// run is a piece's way, before it has any effect.
type run struct {
	from, to spot
	faints   int
	poisoned bool
}

// Legal appends what the seat to move may do with a roll, other than resign.
// It allocates only to grow the slice.
func (s *State) Legal(actions []Action, roll int) []Action {
	if s.result != game.Open || checkRoll(roll) != nil {
		return actions
	}
	for piece := range Roach {
		if s.checkMover(piece) == nil {
			actions = s.legalForTenant(actions, piece, roll)
		}
	}
	if s.turn == Roaches {
		for c := range s.Stacks() {
			actions = s.legalForRoach(actions, c, roll)
		}
	}
	if s.checkPass(roll) == nil {
		actions = append(actions, Action{Piece: Nobody})
	}
	return actions
}

func (s *State) legalForTenant(actions []Action, piece Piece, roll int) []Action {
	for _, d := range grid.Dirs() {
		if r, err := s.tenantRun(piece, d, roll); err == nil {
			actions = append(actions, Action{Piece: piece, Dir: d})
			if s.checkSpray(piece, r.to) == nil {
				actions = append(actions, Action{Piece: piece, Dir: d, Spray: true})
			}
		}
	}
	return actions
}

func (s *State) legalForRoach(actions []Action, from grid.Cell, roll int) []Action {
	for _, d := range grid.Dirs() {
		r, err := s.roachRun(spotOf(from), d, roll)
		switch {
		case err != nil:
		case s.mustBreed(r):
			for _, nest := range s.setup.Flat.kitchen {
				if s.checkNest(r, nest) == nil {
					actions = append(actions, Action{Piece: Roach, From: from, Dir: d, Breeds: true, Breed: nest.cell()})
				}
			}
		default:
			actions = append(actions, Action{Piece: Roach, From: from, Dir: d})
		}
	}
	return actions
}

// plan judges an action and returns its run.
func (s *State) plan(a Action, roll int) (r run, err error) {
	if s.result != game.Open {
		return run{}, fault.ErrOver
	}
	if err := checkRoll(roll); err != nil {
		return run{}, err
	}
	if a.Piece == Nobody {
		return run{}, s.checkPass(roll)
	}
	if err := s.checkMover(a.Piece); err != nil {
		return run{}, err
	}
	switch {
	case a.Piece != Roach:
		r, err = s.tenantRun(a.Piece, a.Dir, roll)
	case s.setup.Flat.Size().Contains(a.From) && s.Stack(a.From) > 0:
		r, err = s.roachRun(spotOf(a.From), a.Dir, roll)
	default:
		err = errNoRoach
	}
	if err == nil && a.Spray {
		err = s.checkSpray(a.Piece, r.to)
	}
	if err != nil {
		return run{}, err
	}
	return r, s.checkBreeding(a, r)
}

func checkRoll(roll int) error {
	if roll < 1 || roll > Die {
		return fault.New("match.roll", "a roll is from 1 to %d, not %d", Die, roll)
	}
	return nil
}

// checkMover says why the seat to move may not move a piece at all.
func (s *State) checkMover(piece Piece) error {
	raging := piece == MotherInLaw && s.rage > 0
	switch {
	case s.turn == Roaches && (piece == Roach || raging):
		return nil
	case s.turn == Roaches:
		return errNotATenant
	case piece == Roach:
		return errNotARoach
	case s.tenants[piece].gone:
		return errGone
	case raging:
		return errRaging
	case s.tenants[piece].fleeing:
		return nil
	case s.anyoneFlees():
		return errOnlyFleeing
	case s.Opener() != Nobody && s.Opener() != piece:
		return errOpening
	}
	return nil
}

func (s *State) checkPass(roll int) error {
	for piece := range Roach {
		if s.turn != Tenants || !s.tenants[piece].fleeing {
			continue
		}
		for _, d := range grid.Dirs() {
			if r, err := s.tenantRun(piece, d, roll); err == nil && r.faints == 0 {
				return errMustFlee
			}
		}
	}
	return nil
}

func (s *State) tenantRun(piece Piece, d grid.Dir, roll int) (run, error) {
	from := s.tenants[piece].at
	steps := min(roll, int(s.setup.Flat.tenantReach[from][d]))
	if steps == 0 {
		return run{}, errBlocked
	}
	at, crossed := from+strides[d], 0
	for range steps - 1 {
		if piece == Husband && s.stands(MotherInLaw, at) {
			return run{}, errOverMother
		}
		if s.stacks[at] > 0 {
			crossed++
		}
		at += strides[d]
	}
	chasing, husband := s.turn == Roaches, s.tenants[Husband].at.cell()
	switch {
	case s.stands(Wife, at), s.stands(MotherInLaw, at), s.stands(Husband, at) && !chasing:
		return run{}, errOntoTenant
	case crossed >= tooManyToCross:
		return run{}, errOverRoaches
	case s.tenants[piece].fleeing && s.stacks[at] > 0:
		return run{}, errFleeOnto
	case chasing && at.cell().Distance(husband) >= from.cell().Distance(husband):
		return run{}, errNotNearer
	}
	return run{from: from, to: at, faints: roll - steps}, nil
}

func (s *State) stands(piece Piece, at spot) bool {
	return s.tenants[piece].at == at && !s.tenants[piece].gone
}

func (s *State) checkSpray(piece Piece, at spot) error {
	switch {
	case piece != Husband:
		return errNotHusband
	case s.sprays == 0:
		return errNoRemedy
	case s.setup.Flat.floor[at].Table:
		return errSprayTable
	case s.remedy[at] > 0:
		return errSprayTreated
	case s.stacks[at] > maxCrush:
		return errSprayAlive
	}
	return nil
}

func (s *State) roachRun(from spot, d grid.Dir, roll int) (run, error) {
	r := run{from: from, to: from, faints: roll}
	for range min(roll, int(s.setup.Flat.roachReach[from][d])) {
		next := r.to + strides[d]
		if s.remedy[next] > 0 {
			if s.setup.Master {
				return run{from: from, to: next, poisoned: true}, nil
			}
			break
		}
		r.to = next
		r.faints--
	}
	switch {
	case r.to == from:
		return run{}, errBlocked
	case s.stacks[r.to] >= MaxStack:
		return run{}, errFullCell
	}
	return r, nil
}

func (s *State) mustBreed(r run) bool {
	if !s.setup.Flat.floor[r.to].Table || s.count == MaxRoaches {
		return false
	}
	for _, nest := range s.setup.Flat.kitchen {
		if s.checkNest(r, nest) == nil {
			return true
		}
	}
	return false
}

func (s *State) checkBreeding(a Action, r run) error {
	switch flat := s.setup.Flat; {
	case !a.Breeds && a.Piece == Roach && s.mustBreed(r):
		return errMustBreed
	case !a.Breeds:
		return nil
	case a.Piece != Roach || !flat.floor[r.to].Table:
		return errBreedOff
	case s.count == MaxRoaches:
		return errNoReserve
	case !flat.Size().Contains(a.Breed):
		return errBreedWhere
	}
	return s.checkNest(r, spotOf(a.Breed))
}

// checkNest says why a new roach may not go on a spot after a run.
func (s *State) checkNest(r run, nest spot) error {
	switch floor := s.setup.Flat.floor[nest]; {
	case !floor.Kitchen || floor.Table:
		return errBreedWhere
	case s.remedy[nest] > 0:
		return errBreedTreated
	case s.stacks[nest] == MaxStack && nest != r.from:
		return errFullCell
	}
	return nil
}
