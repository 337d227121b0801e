package mazebot

import (
	"cmp"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/labyrinth"
)

// A level is what sets one bot apart from another.
type level struct {
	// own and rivals count the latest moves that it remembers of itself and of each rival.
	own, rivals int
	// Each time it has made so many moves it remembers one more of them, as a
	// person learns a maze by walking it. So no bot goes in circles for ever.
	learning int
	// wary keeps it out of the line of fire even without the treasure.
	wary bool
	// work is for one move, in steps of about a nanosecond.
	work  int
	verbs bot.Verbs
}

func newLevel(o bot.Options, v *labyrinth.View) level {
	const (
		easyThink   = 500 * time.Microsecond
		normalThink = 4 * time.Millisecond
		// moveCost is the least work that a remembered move needs, for each cell of the maze.
		moveCost = 50
	)
	area, think := v.Size.Area(), cmp.Or(o.Think, bot.DefaultThink)
	var l level
	switch o.Level {
	case bot.Easy:
		l, think = level{own: 6 + area/16, learning: 6}, min(think, easyThink)
	case bot.Normal:
		l, think = level{own: 2 * area / 3, rivals: 8, learning: 4}, min(think, normalThink)
	default:
		l = level{own: 8 * area, rivals: 4 * area, learning: 3, wary: true}
	}
	l.work, l.verbs = int(think/2), o.Verbs
	l.rivals = min(l.rivals, 8+l.work/(moveCost*area*v.Seats()))
	return l
}

func (l level) may(v labyrinth.Verb) bool { return l.verbs.Allow(v.String()) }

// forgotten returns, by seat, how many of its first moves the bot has forgotten.
func (l level) forgotten(v *labyrinth.View, me game.Seat) (moves bySeat[int]) {
	for _, e := range v.Events {
		moves[e.Seat]++
	}
	for seat, made := range moves {
		span := l.rivals
		if game.Seat(seat) == me {
			span = min(l.own+made/l.learning, 8*v.Size.Area())
		}
		// A long memory fades in blocks, so that its first piece seldom changes.
		block := 1 + span/16
		moves[seat] = max(0, made-span) / block * block
	}
	return moves
}

// bySeat holds a value for each seat, from 1.
type bySeat[T any] [labyrinth.MaxSeats + 1]T
