// Package bot says what a computer player is. Each game's bots are in a
// sub-package, and see a view and nothing else.
package bot

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// Level is a bot's strength.
type Level string

// The levels.
const (
	Gentle Level = "gentle"
	Easy   Level = "easy"
	Normal Level = "normal"
	Strong Level = "strong"
)

// DefaultThink is the time for a move where none is chosen.
const DefaultThink = 50 * time.Millisecond

// Levels lists the levels from the weakest.
func Levels() []Level { return []Level{Gentle, Easy, Normal, Strong} }

// ParseLevel reads a level's name.
func ParseLevel(name string) (Level, error) {
	if level := Level(name); slices.Contains(Levels(), level) {
		return level, nil
	}
	return "", fault.New("bot.level", "%q is not a level; use gentle, easy, normal or strong", fault.Clip(name))
}

// Options says how a bot plays. The same options and run of views give the same moves.
type Options struct {
	Level Level
	Seed  uint64
	// Think sets a fixed amount of work for a move, which an ordinary core does
	// well within that time. It is never read off a clock, so that games repeat.
	Think time.Duration
	// Verbs are kept to by the bots of Labyrinth, the one game with a choice of them.
	Verbs Verbs
}

// Verbs are the first words of the actions that are in play, such as "go". Without any, all are.
type Verbs []string

// Allow reports whether an action is in play. Resigning always is.
func (v Verbs) Allow(action string) bool {
	verb, _, _ := strings.Cut(action, " ")
	return len(v) == 0 || verb == game.Resign || slices.Contains(v, verb)
}

// Player plays one seat of one game.
type Player interface {
	// Move returns a legal action for its seat, whose turn it is. The first
	// view may be from any point in the game, and each later one carries on
	// from the one before. When ctx ends, Move answers at once with the best
	// that it has. An error means that the view is broken.
	Move(ctx context.Context, view game.View) (string, error)
}

// Factory makes a game's bots.
type Factory func(seat game.Seat, o Options) Player

// Watcher is a player that wants to hear of every move as it happens, and of the result.
type Watcher interface {
	Watch(game.View)
}

// Illegal is the cause of a forfeit for an answer that the referee refused.
func Illegal(action string, refusal error) error {
	return fault.New("protocol.illegal", "its answer %q is illegal: %v", fault.Clip(action), refusal)
}
