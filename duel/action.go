package duel

import (
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Action is a step in a direction, or a pass.
type Action struct {
	Dir  grid.Dir
	Pass bool
}

// ParseAction reads an action as a record writes it, such as "go up".
func ParseAction(s string) (Action, error) {
	if s == game.Pass {
		return Action{Pass: true}, nil
	}
	word, ok := strings.CutPrefix(s, "go ")
	if !ok {
		return Action{}, fault.New("duel.action", "%q is not an action; use go with a direction, or pass", fault.Clip(s))
	}
	d, err := grid.ParseDir(word)
	return Action{Dir: d}, err
}

func (a Action) String() string {
	if a.Pass {
		return game.Pass
	}
	return "go " + a.Dir.String()
}

// Reply is what a step meets.
type Reply uint8

// The replies.
const (
	Silence Reply = iota // to a pass
	Passed
	Wall
	Treasure
)

var replyNames = []string{"", "passed", "wall", "treasure"}

func (r Reply) String() string { return replyNames[r] }
