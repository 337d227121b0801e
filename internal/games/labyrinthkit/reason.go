package labyrinthkit

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/labyrinth"
)

// An adviser explains an action of the seat to move. What it calls certain is
// proved, and it says "may" of a reply only if it has found a maze that gives it.
type adviser struct {
	*ways
	view   *labyrinth.View
	prover *deduce.Prover
	action labyrinth.Action
	// guns says that shooting is in play.
	guns bool
}

// A goal is a place that the player has cause to go to.
type goal struct {
	name string
	at   func(deduce.Position) bool
}

func reason(ctx context.Context, view game.View, action string, inPlay func(string) bool) (narrate.Reason, error) {
	v, err := labyrinth.ReadView(view)
	if err != nil {
		return narrate.Reason{}, err
	}
	a, err := labyrinth.ParseAction(action)
	if err != nil {
		return narrate.Reason{}, err
	}
	chart, err := deduce.Chart(ctx, v, deduce.Quick)
	if err != nil {
		return narrate.Reason{}, err
	}
	guns := inPlay(labyrinth.Shoot.String()) && v.House.Of(labyrinth.Bullets) > 0
	ad := adviser{waysOf(v, chart), v, deduce.NewProver(ctx, effortPerKind, effortPerQuestion), a, guns}
	if slices.Contains(ad.strides, a) {
		for _, g := range ad.goals() {
			if moves := ad.moves(a, g.at); moves > 0 && ad.certain() {
				return narrate.Reason{Kind: "way." + g.name, Count: moves}, nil
			}
		}
	}
	return narrate.Reason{Kind: ad.why()}, nil
}

func (ad adviser) me() labyrinth.Player { return ad.view.Player(ad.view.Turn()) }

// anyRival reports whether another player who is in the game passes a test.
func (ad adviser) anyRival(test func(game.Seat) bool) bool {
	return slices.ContainsFunc(ad.chart.Seats, func(p deduce.Seat) bool {
		return p.Seat != ad.view.Turn() && ad.view.Playing(p.Seat) && test(p.Seat)
	})
}

func (ad adviser) carries(seat game.Seat) bool { return ad.view.Player(seat).Carrying }

func (ad adviser) rivalCarries() bool { return ad.anyRival(ad.carries) }

// seeking says that a treasure lies somewhere, and the player could take it.
func (ad adviser) seeking() bool { return ad.view.Seeking(ad.view.Turn()) && ad.view.Lying() > 0 }

func (ad adviser) hunting() bool {
	return ad.guns && ad.view.Seeking(ad.view.Turn()) && ad.rivalCarries()
}

func (ad adviser) armed() bool { return ad.me().Bullets > 0 }

// goals come with the most pressing first.
func (ad adviser) goals() (goals []goal) {
	switch {
	case ad.carrying:
		goals = append(goals, goal{"exit", ad.edged(trail.Exit)})
	case ad.seeking() && ad.view.Fakes() < ad.view.FalseTreasures:
		goals = append(goals, goal{"another", ad.hasTreasure})
	case ad.seeking():
		goals = append(goals, goal{"treasure", ad.hasTreasure})
	}
	if ad.hunting() && ad.armed() {
		carrier := func(p deduce.Position) bool {
			return ad.anyRival(func(seat game.Seat) bool { return ad.carries(seat) && ad.chart.Now(seat) == p })
		}
		goals = append(goals, goal{"carrier", carrier}, goal{"ambush", ad.edged(trail.Exit)})
	} else if ad.hunting() {
		goals = append(goals, goal{"arsenal", ad.marked(labyrinth.Arsenal)})
	}
	if me := ad.me(); me.Wounded || CountsLives(ad.view.Lives) && int(me.Lives) < ad.view.Lives {
		goals = append(goals, goal{"hospital", ad.marked(labyrinth.Hospital)})
	}
	return goals
}

// ahead names a goal that lies in the action's direction, whatever walls are between.
func (ad adviser) ahead() (name string, ok bool) {
	goals := ad.goals()
	if i := slices.IndexFunc(goals, func(g goal) bool { return ad.lies(ad.action.Dir, g.at) }); i >= 0 {
		return goals[i].name, true
	}
	return "", false
}

func (ad adviser) may(o labyrinth.Outcome) bool {
	return ad.prover.May(ad.view, ad.action, labyrinth.Reply{Outcome: o})
}

// why explains an action that begins no known walk to a goal.
func (ad adviser) why() string {
	switch ad.action.Verb {
	case labyrinth.Go:
		return ad.whyGo()
	case labyrinth.Shoot:
		return ad.whyShoot()
	case labyrinth.Blow:
		return ad.whyBlow()
	case labyrinth.Build:
		return ad.whyBuild()
	case labyrinth.Pass:
		return ad.whyPass()
	case labyrinth.Resign:
	}
	return ""
}

func (ad adviser) whyGo() string {
	d := ad.action.Dir
	side, beyond := ad.square(ad.here).Sides[d], ad.square(beside(ad.here, d)).Is
	_, walked := ad.step(ad.here, ad.action)
	name, ahead := ad.ahead()
	switch {
	case ad.carrying && (side == trail.Exit || side == trail.Unknown && ad.prover.Exit(ad.view, d)):
		if ad.view.Fakes() > 0 {
			return "try-exit"
		}
		return "win"
	case side == trail.Wall || side == trail.Outer || side == trail.Exit:
		return ad.whyWait()
	case beyond == labyrinth.Minotaur:
		return ""
	case ahead && beyond != labyrinth.Pit:
		return "towards." + name
	case !walked && beyond != labyrinth.Pit && beyond != labyrinth.River:
		return ad.whyTry(side)
	case ad.moves(ad.action, ad.edged(trail.Unknown)) > 0:
		return "to-blank"
	case beyond == labyrinth.Pit || beyond == labyrinth.River:
		return beyond.String()
	}
	return ""
}

// whyTry explains a step whose end the map does not show.
func (ad adviser) whyTry(side trail.Edge) string {
	switch {
	case ad.may(labyrinth.Treasure):
		return "may.treasure"
	case ad.me().Wounded && ad.may(labyrinth.Hospital):
		return "may.hospital"
	case ad.hunting() && !ad.armed() && ad.may(labyrinth.Arsenal):
		return "may.arsenal"
	case ad.may(labyrinth.Escaped), ad.may(labyrinth.FalseTreasure), ad.may(labyrinth.Exit):
		return "may.exit"
	case side == trail.Unknown || ad.square(beside(ad.here, ad.action.Dir)).Is == labyrinth.Silence:
		return "blank"
	}
	return ""
}

func (ad adviser) whyShoot() string {
	d := ad.action.Dir
	mayHit := func(victim game.Seat) bool { return ad.prover.MayHit(ad.view, d, victim) }
	switch {
	case ad.prover.Hit(ad.view, d):
		return "hit"
	case ad.prover.Slays(ad.view, d):
		return "slay"
	case ad.lies(d, ad.marked(labyrinth.Minotaur)) && ad.may(labyrinth.Slain):
		return "may.slay"
	case ad.anyRival(func(seat game.Seat) bool { return ad.carries(seat) && mayHit(seat) }):
		return "may.hit-carrier"
	case ad.anyRival(mayHit):
		return "may.hit"
	case ad.may(labyrinth.Slain):
		return "may.slay"
	}
	return ""
}

func (ad adviser) whyBlow() string {
	if !ad.may(labyrinth.Blown) {
		return ""
	}
	if name, ok := ad.ahead(); ok && name != "ambush" {
		return "blow." + name
	}
	return "blow"
}

func (ad adviser) whyBuild() string {
	threatens := func(seat game.Seat) bool { return ad.view.Player(seat).Bullets > 0 && !ad.view.Player(seat).Wounded }
	switch {
	case !ad.may(labyrinth.Built):
		return ""
	case ad.rivalCarries():
		return "bar"
	case ad.guns && ad.anyRival(threatens):
		return "shield"
	}
	return ""
}

// whyPass tells a ride from a wait. After the river nobody is told whether they stand on its mouth.
func (ad adviser) whyPass() string {
	piece := trail.Current(trail.Pieces(ad.view), ad.view.Turn())
	switch heard, is := piece.Marks[piece.At()], ad.square(ad.here).Is; {
	case !ad.view.House.Has(labyrinth.Ride) || !heard.Loses() || is == labyrinth.Mouth:
		return ad.whyWait()
	case heard == labyrinth.Pit:
		return "ride.pit"
	case is == labyrinth.River:
		return "ride.river"
	case ad.may(labyrinth.River):
		return "may.ride"
	}
	return ""
}

func (ad adviser) whyWait() string {
	if ad.hunting() && ad.armed() {
		return "wait"
	}
	return ""
}
