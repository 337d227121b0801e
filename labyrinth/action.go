package labyrinth

import (
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Verb is what an action does.
type Verb uint8

// The verbs. The first four take a direction.
const (
	Go Verb = iota
	Shoot
	Build
	Blow
	Pass
	Resign
)

var verbNames = []string{"go", "shoot", "build", "blow", game.Pass, game.Resign}

func (v Verb) String() string { return verbNames[v] }

// Action is one move.
type Action struct {
	Verb Verb
	Dir  grid.Dir
}

// ParseAction reads an action as a record writes it, such as "go up".
func ParseAction(s string) (Action, error) {
	word, rest, _ := strings.Cut(s, " ")
	i := slices.Index(verbNames, word)
	if i < 0 || (Verb(i) < Pass) == (rest == "") {
		return Action{}, fault.New("labyrinth.action", "%q is not an action; use go, shoot, build or blow with a direction, or pass", fault.Clip(s))
	}
	a := Action{Verb: Verb(i)}
	if rest == "" {
		return a, nil
	}
	var err error
	a.Dir, err = grid.ParseDir(rest)
	return a, err
}

// actionNames spares a server an allocation for every action that it lists.
var actionNames = func() (names [Pass][4]string) {
	for verb := range Pass {
		for _, d := range grid.Dirs() {
			names[verb][d] = verb.String() + " " + d.String()
		}
	}
	return names
}()

func (a Action) String() string {
	if a.Verb >= Pass {
		return a.Verb.String()
	}
	return actionNames[a.Verb][a.Dir]
}
