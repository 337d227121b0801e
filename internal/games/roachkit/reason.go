package roachkit

import (
	"cmp"
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/roaches"
)

// A trial is an action tried out on a copy of the position.
type trial struct {
	roaches.Action
	reply         roaches.Reply
	before, after *roaches.State
}

func try(s *roaches.State, a roaches.Action, roll int) (trial, error) {
	after := *s
	reply, err := after.Apply(a, roll)
	if a.Piece < roaches.Roach {
		a.From = s.Tenant(a.Piece).At
	}
	return trial{a, reply, s, &after}, err
}

// runs tries every run that the seat to move has with a roll.
func runs(s *roaches.State, roll int) (all []trial) {
	for _, a := range s.Legal(nil, roll) {
		if t, err := try(s, a, roll); err == nil && t.reply.Moved {
			all = append(all, t)
		}
	}
	return all
}

func reason(_ context.Context, view game.View, action string, _ func(string) bool) (narrate.Reason, error) {
	v, err := roaches.ReadView(view)
	if err != nil {
		return narrate.Reason{}, err
	}
	a, err := roaches.ParseAction(action)
	if err != nil {
		return narrate.Reason{}, err
	}
	t, err := try(&v.State, a, v.Roll)
	switch {
	case err != nil:
		return narrate.Reason{}, err
	case t.after.Result().Winner() == v.Turn():
		return narrate.Reason{Kind: "win"}, nil
	case !t.reply.Moved:
		return t.whyPass(v.Roll), nil
	case v.Turn() == roaches.Tenants:
		return t.whyTenant(), nil
	default:
		return t.whyRoach(), nil
	}
}

func (t trial) whyTenant() narrate.Reason {
	fled, crushes := t.before.Tenant(t.Piece).Fleeing, luckyRolls(t.after, roaches.Tenants, crushing)
	switch {
	case t.reply.Crushes > 0:
		return narrate.Reason{Kind: "crush", Count: t.reply.Crushes}
	case t.reply.TakenAway:
		return narrate.Reason{Kind: "third-dose"}
	case t.after.Tenant(t.Piece).Fleeing:
		return narrate.Reason{Kind: "flee"}
	case fled && t.before.Remedy(t.reply.At) == 0:
		return narrate.Reason{Kind: "safe"}
	case t.takesSeat():
		return narrate.Reason{Kind: "seat"}
	case t.Spray && t.before.Setup().Master:
		return narrate.Reason{Kind: "poison"}
	case t.Spray:
		return narrate.Reason{Kind: "bar"}
	case t.nearer():
		return narrate.Reason{Kind: "nearer-seat"}
	case crushes > luckyRolls(t.before, roaches.Tenants, crushing):
		return narrate.Reason{Kind: "aim-roach", Count: crushes}
	}
	if t.floor(t.reply.At).Seat {
		return narrate.Reason{Kind: "other-seat"}
	}
	return cmp.Or(
		chances("aim-seat", luckyRolls(t.after, roaches.Tenants, t.next(trial.takesSeat))),
		chances("stalk", luckyRolls(t.after, roaches.Tenants, t.next(crushing))),
		t.whyLineUp(),
	)
}

// whyLineUp tells of a tenant's run after which more rolls lead towards a seat than before.
func (t trial) whyLineUp() narrate.Reason {
	onward := func(then trial) bool { return then.Piece == t.Piece && then.reply.Faints == 0 && then.nearer() }
	if rolls := luckyRolls(t.after, roaches.Tenants, onward); rolls > luckyRolls(t.before, roaches.Tenants, onward) {
		return chances("line-up", rolls)
	}
	return narrate.Reason{}
}

func (t trial) whyRoach() narrate.Reason {
	switch {
	case t.Breeds:
		return narrate.Reason{Kind: "breed"}
	case t.reply.CrushesHusband:
		return narrate.Reason{Kind: "crush-husband"}
	case t.reply.TakenAway:
		return narrate.Reason{Kind: "third-dose"}
	case t.Piece == roaches.MotherInLaw:
		return narrate.Reason{Kind: "chase"}
	case t.reply.Poisoned:
		return narrate.Reason{Kind: "wear-off"}
	case inReach(t.before, t.From) && !inReach(t.after, t.reply.At):
		return narrate.Reason{Kind: "escape"}
	}
	switch rolls := luckyRolls(t.after, roaches.Roaches, t.next(breeding)); {
	case rolls > 0:
		return narrate.Reason{Kind: "aim-table", Count: rolls}
	case t.nearer():
		return narrate.Reason{Kind: "nearer-table"}
	case t.floor(t.reply.At).Furniture:
		return narrate.Reason{Kind: "hide"}
	case !inReach(t.after, t.reply.At):
		return narrate.Reason{Kind: "out-of-reach"}
	}
	return narrate.Reason{}
}

func (t trial) whyPass(roll int) narrate.Reason {
	if flaw := flawOfRuns(t.before, roll); flaw != "" {
		return narrate.Reason{Kind: "pass." + flaw}
	}
	if t.before.Turn() == roaches.Tenants {
		return chances("aim-roach", luckyRolls(t.after, roaches.Tenants, crushing))
	}
	return narrate.Reason{}
}

// flawOfRuns names what is wrong with all the runs that a roll allows.
func flawOfRuns(s *roaches.State, roll int) string {
	all := runs(s, roll)
	clean := slices.DeleteFunc(slices.Clone(all), func(t trial) bool { return t.reply.Faints > 0 })
	none := func(is func(trial) bool) bool { return !slices.ContainsFunc(clean, is) }
	switch tenants := s.Turn() == roaches.Tenants; {
	case len(all) == 0:
		return "stuck"
	case len(clean) == 0:
		return "faint"
	case tenants && none(func(t trial) bool { return !t.floor(t.From).Seat || t.floor(t.reply.At).Seat }):
		return "seated"
	case tenants && none(crushing) && none(trial.takesSeat):
		return "no-gain"
	case !tenants && none(breeding):
		return "no-table"
	case !tenants && none(func(t trial) bool { return breeding(t) && !inReach(t.after, t.reply.At) }):
		return "exposed"
	}
	return ""
}

// chances is a reason that counts lucky rolls, or no reason if there are none.
func chances(kind string, rolls int) narrate.Reason {
	if rolls == 0 {
		return narrate.Reason{}
	}
	return narrate.Reason{Kind: kind, Count: rolls}
}
