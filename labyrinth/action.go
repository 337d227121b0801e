package labyrinth

import (
	"slices"
	"strconv"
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

// Outcome is one word of the host.
type Outcome uint8

// The outcomes, by the verb that they answer.
const (
	Silence Outcome = iota // to a pass or a resignation

	Wall
	Passed
	Arsenal
	Robbers
	Treasure
	Pit
	River
	Mouth
	Escaped
	Exit

	Miss
	Hit

	Built
	NotBuilt

	Blown
	NotBlown
)

var outcomeNames = []string{
	"", "wall", "passed", "arsenal", "robbers", "treasure", "pit", "river", "mouth", "escaped", "exit",
	"miss", "hit", "built", "not-built", "blown", "not-blown",
}

func (o Outcome) String() string { return outcomeNames[o] }

func (o Outcome) answers(v Verb) bool {
	switch v {
	case Go:
		return Wall <= o && o <= Exit
	case Shoot:
		return o == Miss || o == Hit
	case Build:
		return o == Built || o == NotBuilt
	case Blow:
		return o == Blown || o == NotBlown
	default:
		return o == Silence
	}
}

// Reply is what the host says to an action.
type Reply struct {
	Outcome Outcome
	// Then is [Arsenal], [Robbers] or [Treasure] where the victim's cell acts
	// on the shooter after a [Hit].
	Then Outcome
	// Victim is the seat that was hit.
	Victim game.Seat
}

// ParseReply reads a reply as a record writes it, such as "hit 2, arsenal".
func ParseReply(s string) (Reply, error) {
	first, then, _ := strings.Cut(s, ", ")
	word, victim, _ := strings.Cut(first, " ")
	r := Reply{Outcome: Outcome(max(0, slices.Index(outcomeNames, word)))}
	if r.Outcome == Hit {
		seat, _ := strconv.Atoi(victim)
		r.Victim = game.Seat(seat)
		if o := Outcome(slices.Index(outcomeNames, then)); o == Arsenal || o == Robbers || o == Treasure {
			r.Then = o
		}
	}
	if r.String() != s {
		return Reply{}, fault.New("labyrinth.reply", "%q is not a reply of the host", fault.Clip(s))
	}
	return r, nil
}

func (r Reply) String() string {
	if r.Outcome != Hit {
		return r.Outcome.String()
	}
	hit := "hit " + strconv.Itoa(int(r.Victim))
	if r.Then == Silence {
		return hit
	}
	return hit + ", " + r.Then.String()
}
