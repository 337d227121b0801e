package paperlog

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/labyrinth"
)

// outcomes has every outcome, in the order in which a person looks for them.
var outcomes = []labyrinth.Outcome{
	labyrinth.Silence, labyrinth.Passed, labyrinth.Wall, labyrinth.OuterWall,
	labyrinth.Pit, labyrinth.River, labyrinth.Mouth, labyrinth.Arsenal, labyrinth.Robbers,
	labyrinth.Hospital, labyrinth.Swamp, labyrinth.Minotaur,
	labyrinth.Treasure, labyrinth.Exit, labyrinth.Escaped, labyrinth.FalseTreasure,
	labyrinth.Miss, labyrinth.Hit, labyrinth.Wound, labyrinth.Slain,
	labyrinth.Built, labyrinth.NotBuilt, labyrinth.Blown, labyrinth.NotBlown,
}

// Choice is an action with the replies that the host may give to it.
type Choice struct {
	Action  labyrinth.Action
	Replies []labyrinth.Reply
}

// Choices lists what the seat to move may do, other than resign. It does not look for a maze, so it tells nothing of one.
func (log *Log) Choices() []Choice {
	if log.view.Result != game.Open {
		return nil
	}
	return choicesOf(log.heard)
}

func choicesOf(v *labyrinth.View) (choices []Choice) {
	replies := repliesOf(v)
	for _, a := range v.Legal(nil) {
		impossible := func(r labyrinth.Reply) bool { return !v.Possible(a, r) || a.Verb == labyrinth.Pass && !mayPass(v, r) }
		choices = append(choices, Choice{a, slices.DeleteFunc(slices.Clone(replies), impossible)})
	}
	return choices
}

// repliesOf lists the replies that name nothing which this game lacks, the simple ones first.
func repliesOf(v *labyrinth.View) (replies []labyrinth.Reply) {
	lacks := func(o labyrinth.Outcome) bool { return o.Marks() != "" && v.Count(o) == 0 }
	// Only a wound drops a treasure where a step ends on another mark.
	fallen := slices.ContainsFunc(v.Events, func(e labyrinth.Event) bool { return e.Reply.Outcome == labyrinth.Wound })
	for _, then := range []labyrinth.Outcome{labyrinth.Silence, labyrinth.Arsenal, labyrinth.Robbers, labyrinth.Treasure} {
		for _, o := range outcomes {
			switch {
			case lacks(o) || lacks(then):
			case o == labyrinth.Hit || o == labyrinth.Wound:
				for i := range v.Seats() {
					replies = append(replies, labyrinth.Reply{Outcome: o, Then: then, Victim: game.Seat(i + 1)})
				}
			case then == labyrinth.Silence || fallen:
				replies = append(replies, labyrinth.Reply{Outcome: o, Then: then})
			}
		}
	}
	return replies
}

// mayPass keeps the pit and the river from the pass of a player whom the last step did not leave there.
func mayPass(v *labyrinth.View, r labyrinth.Reply) bool {
	if r.Outcome == labyrinth.Silence {
		return true
	}
	for _, e := range slices.Backward(v.Events) {
		if o := e.Reply.Outcome; e.Seat == v.Turn() && o.Moves() {
			return o == r.Outcome || o == labyrinth.Hit
		}
	}
	return false
}
