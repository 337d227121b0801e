package labyrinth

// What the replies so far allow: to a player, and to the host.

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

var (
	errWounded   = fault.New("labyrinth.shoot-wounded", "you cannot shoot while wounded; a hospital heals")
	errNotInPlay = fault.New("labyrinth.not-in-play", "nobody has that weapon under this game's rules")

	weapons = [Pass]struct {
		supply                           HouseRule
		errNone, errArsenal, errHospital error
	}{
		Shoot: {
			Bullets,
			fault.New("labyrinth.no-bullet", "you have no bullets left; an arsenal has more"),
			fault.New("labyrinth.shoot-in-arsenal", "you cannot shoot from an arsenal"),
			fault.New("labyrinth.shoot-in-hospital", "you cannot shoot from a hospital"),
		},
		Build: {
			Sacks,
			fault.New("labyrinth.no-sack", "you have no sack to build with; an arsenal has another"),
			fault.New("labyrinth.build-in-arsenal", "you cannot build in an arsenal"),
			fault.New("labyrinth.build-in-hospital", "you cannot build in a hospital"),
		},
		Blow: {
			Grenades,
			fault.New("labyrinth.no-grenade", "you have no grenade; an arsenal has another"),
			fault.New("labyrinth.blow-in-arsenal", "you cannot use a grenade in an arsenal"),
			fault.New("labyrinth.blow-in-hospital", "you cannot use a grenade in a hospital"),
		},
	}
)

// Check says why the seat to move may not take an action, or returns nil.
func (t *Tally) Check(a Action) error {
	p := &t.players[t.turn]
	switch {
	case t.result != game.Open:
		return fault.ErrOver
	case a.Verb == Shoot:
		return t.checkUse(Shoot, p.Bullets)
	case a.Verb == Build:
		return t.checkUse(Build, p.Sacks)
	case a.Verb == Blow:
		return t.checkUse(Blow, p.Grenades)
	}
	return nil
}

func (t *Tally) checkUse(verb Verb, left int8) error {
	switch p, weapon := &t.players[t.turn], &weapons[verb]; {
	case left == 0 && t.house.Of(weapon.supply) == 0:
		return errNotInPlay
	case p.InArsenal:
		return weapon.errArsenal
	case p.InHospital:
		return weapon.errHospital
	case p.Wounded && verb == Shoot:
		return errWounded
	case left == 0:
		return weapon.errNone
	}
	return nil
}

// Legal appends what the seat to move may do, other than resign.
func (t *Tally) Legal(actions []Action) []Action {
	if t.result != game.Open {
		return actions
	}
	for verb := range Pass {
		if t.Check(Action{Verb: verb}) == nil {
			actions = append(actions, Action{verb, grid.Up}, Action{verb, grid.Right}, Action{verb, grid.Down}, Action{verb, grid.Left})
		}
	}
	return append(actions, Action{Verb: Pass})
}

// Possible reports whether, for all that the tally knows, the host may give
// that reply to a legal action of the seat to move. It does not look for a maze.
func (t *Tally) Possible(a Action, r Reply) bool {
	o, p := r.Outcome, &t.players[t.turn]
	rides := a.Verb == Pass && t.house.Has(Ride) && (o == Pit || o == River)
	if outcomes[o].answers != min(a.Verb, Pass) && !rides || r.Then != Silence && !o.leadsTo(r.Then) {
		return false
	}
	if r.Takes() && !t.mayTake(r) {
		return false
	}
	switch o {
	case Hit, Wound:
		return (o == Wound) == t.house.Has(Wounds) && r.Victim != t.turn && t.Exposed(r.Victim)
	case Escaped:
		return p.Carrying
	case FalseTreasure:
		return p.Carrying && t.fakes > 0
	case Exit:
		return !p.Carrying
	case OuterWall:
		return t.house.Has(Outer)
	case Minotaur, Slain:
		return t.minotaur
	default:
		return true
	}
}

// mayTake reports whether a treasure may be lying where a reply puts the seat to move, and be picked up.
func (t *Tally) mayTake(r Reply) bool {
	switch {
	case t.Lying() == 0:
		return false
	case r.Outcome == Treasure:
		return t.Seeking(t.turn)
	case r.Outcome == Hit:
		return t.Seeking(t.turn) && t.Playing(r.Victim) && !t.players[r.Victim].Carrying
	}
	// Only a wound leaves a treasure on a marked cell, which acts first.
	after := *t
	after.arrive(r.Outcome)
	return t.house.Has(Wounds) && after.Seeking(t.turn)
}
