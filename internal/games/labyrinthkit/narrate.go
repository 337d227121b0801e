package labyrinthkit

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/labyrinth"
)

func label(lang i18n.Lang, action string) string {
	a, err := labyrinth.ParseAction(action)
	if err != nil {
		return ""
	}
	return narrate.Order(lang, a.Verb.String(), a.Dir)
}

func tellMove(lang i18n.Lang, h game.Header, l game.Line) string {
	a, err := labyrinth.ParseAction(l.Action)
	if err != nil {
		return ""
	}
	// A header that the referee would refuse is told as the traditional game's.
	house, _ := labyrinth.ReadHouseRules(h)
	r, _ := house.ParseReply(l.Reply)
	told := narrate.Deed(lang, h, l.Seat, a.Verb.String(), a.Dir)
	if (labyrinth.Event{Action: a, Reply: r}).Rides() {
		told = lang.T("say.ride."+r.Outcome.String(), "Name", narrate.Name(h, l.Seat))
	}
	for _, o := range []labyrinth.Outcome{r.Outcome, r.Then} {
		if o != labyrinth.Silence {
			told += " " + lang.T(replyKey(lang, h, house, o), "Victim", narrate.Name(h, r.Victim), "Cells", house.Of(labyrinth.Current))
		}
	}
	return told
}

// replyKey names a reply's message: "hear.REPLY", or "hear.REPLY.CASE" where the usual words would be untrue of this game.
func replyKey(lang i18n.Lang, h game.Header, house labyrinth.HouseRules, o labyrinth.Outcome) string {
	lives, _ := h.Int("lives", 0, 0, plentyOfLives)
	fakes, _ := h.Int("false-treasures", 0, 0, mostOfAKind)
	key := "hear." + o.String()
	for _, special := range []struct {
		name  string
		holds bool
	}{
		{"carefree", !CountsLives(lives)},
		{"alone", h.Seats() == 1},
		{"fast", house.Has(labyrinth.Current)},
		{"exits", house.Has(labyrinth.Exits)},
		{"fakes", fakes > 0},
	} {
		if special.holds && lang.Has(key+"."+special.name) {
			return key + "." + special.name
		}
	}
	return key
}

var cues = map[labyrinth.Outcome]narrate.Cue{
	labyrinth.Wall:     narrate.Bump,
	labyrinth.Passed:   narrate.Step,
	labyrinth.Arsenal:  narrate.Supplies,
	labyrinth.Robbers:  narrate.Robbery,
	labyrinth.Treasure: narrate.Find,
	labyrinth.Pit:      narrate.Fall,
	labyrinth.River:    narrate.Current,
	labyrinth.Mouth:    narrate.Splash,
	labyrinth.Escaped:  narrate.Door,
	labyrinth.Exit:     narrate.Door,
	labyrinth.Miss:     narrate.Shot,
	labyrinth.Hit:      narrate.Hit,
	labyrinth.Built:    narrate.Build,
	labyrinth.NotBuilt: narrate.Dud,
	labyrinth.Blown:    narrate.Blast,
	labyrinth.NotBlown: narrate.Dud,

	labyrinth.OuterWall:     narrate.Clang,
	labyrinth.Hospital:      narrate.Heal,
	labyrinth.Swamp:         narrate.Squelch,
	labyrinth.Minotaur:      narrate.Roar,
	labyrinth.FalseTreasure: narrate.Fake,
	labyrinth.Slain:         narrate.Slay,
	labyrinth.Wound:         narrate.Hit,
}

func cue(l game.Line) narrate.Cue {
	r, err := labyrinth.ParseReply(l.Reply)
	if err != nil {
		return ""
	}
	return cues[r.Outcome]
}

func ending(v game.View, last game.Line) string {
	switch {
	case v.Result == game.Draw && fellToMinotaur(v, last):
		return "labyrinth.minotaur"
	case v.Result == game.Draw:
		return ""
	case last.Reply == labyrinth.Escaped.String():
		return "labyrinth"
	default:
		return "labyrinth.last-left"
	}
}

// fellToMinotaur reports whether the last move cost its player the last life.
func fellToMinotaur(view game.View, last game.Line) bool {
	if last.Reply != labyrinth.Minotaur.String() {
		return false
	}
	v, err := labyrinth.ReadView(view)
	return err == nil && !v.Playing(last.Seat)
}
