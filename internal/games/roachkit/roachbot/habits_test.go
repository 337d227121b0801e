package roachbot

import (
	"context"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/roaches"
)

// habit is what a player adds to the chance after a move, for liking it.
type habit func(b *board, before, after *roaches.State, a roaches.Action, reply roaches.Reply) float64

const taboo = -10

// creature plays by the network with no search, and by its habit if it has one.
type creature struct {
	*judge
	habit habit
}

func (c creature) choose(_ context.Context, s *roaches.State, roll, _ int) roaches.Action {
	options := c.allOptions(nil, s, roll)
	for i, o := range options {
		if c.habit != nil {
			reply := c.play(s, o.action, roll)
			options[i].chance += c.habit(c.board, s, &c.next, o.action, reply)
		}
	}
	return bestOf(options).action
}

// neverPass passes only to avoid a faint.
func neverPass(_ *board, _, _ *roaches.State, _ roaches.Action, reply roaches.Reply) float64 {
	return taboo * float64(btoi(!reply.Moved || reply.Faints > 0))
}

func shunFurniture(b *board, _, _ *roaches.State, a roaches.Action, reply roaches.Reply) float64 {
	return taboo * float64(btoi(reply.Moved && b.floor[spotOf(reply.At)].Furniture)+btoi(a.Breeds && b.floor[spotOf(a.Breed)].Furniture))
}

// sitTight breeds until there are too many roaches for dinner, and then only hides them and passes.
func sitTight(b *board, before, after *roaches.State, _ roaches.Action, reply roaches.Reply) float64 {
	if before.Count() <= before.Setup().Dinner || after.Result() != game.Open {
		return 0
	}
	hidden := 0
	for c, stack := range after.Stacks() {
		hidden += stack * btoi(b.floor[spotOf(c)].Furniture)
	}
	return float64(2*hidden - btoi(reply.Moved) - 3*reply.Faints)
}

func neverPoison(_ *board, _, _ *roaches.State, _ roaches.Action, reply roaches.Reply) float64 {
	return taboo * float64(btoi(reply.TakenAway))
}

func neverSpray(_ *board, _, _ *roaches.State, a roaches.Action, _ roaches.Reply) float64 {
	return taboo * float64(btoi(a.Spray))
}

// poison likes each dose by so much, and the prospect of one on the next roll by less.
func poison(liking float64) habit {
	return func(b *board, _, after *roaches.State, _ roaches.Action, _ roaches.Reply) float64 {
		var dosing rolls
		if mother := after.Tenant(roaches.MotherInLaw); !mother.Gone {
			for _, c := range b.sight[spotOf(mother.At)] {
				if after.Remedy(c) > 0 {
					dosing |= b.step[spotOf(mother.At)][spotOf(c)]
				}
			}
		}
		return liking * (float64(after.Doses()) + float64(dosing.count())/roaches.Die)
	}
}

// BenchmarkHabit shows what a way of playing is worth, by forcing or forbidding
// it for one side. An iteration is a game, and all the cases get the same dice.
func BenchmarkHabit(b *testing.B) {
	for _, c := range []struct {
		name           string
		tenants, swarm habit
	}{
		{"free", nil, nil},
		{"roaches-never-pass", nil, neverPass},
		{"roaches-shun-furniture", nil, shunFurniture},
		{"roaches-sit-tight", nil, sitTight},
		{"tenants-never-pass", neverPass, nil},
		{"tenants-never-spray", neverSpray, nil},
		{"tenants-never-poison", neverPoison, nil},
		{"tenants-like-poison", poison(0.03), nil},
		{"tenants-love-poison", poison(0.3), nil},
	} {
		b.Run(c.name, func(b *testing.B) {
			setup := setupOf(b, fairKeys)
			j := newJudge(trained(), boardOf(setup.Flat), setup)
			var winners [roaches.Roaches + 1]float64
			var games, poisoned float64
			for ; b.Loop(); games++ {
				end := playOut(setup, int(games), creature{j, c.tenants}, creature{j, c.swarm}, nil)
				winners[end.Result().Winner()]++
				poisoned += float64(btoi(end.Tenant(roaches.MotherInLaw).Gone))
			}
			b.ReportMetric(100*winners[roaches.Tenants]/games, "%tenants")
			b.ReportMetric(100*winners[roaches.Roaches]/games, "%roaches")
			b.ReportMetric(100*winners[0]/games, "%unfinished")
			b.ReportMetric(100*poisoned/games, "%poisoned")
		})
	}
}
