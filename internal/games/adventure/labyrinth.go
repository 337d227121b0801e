package adventure

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/mazebot"
	"github.com/igroteka/igroteka/labyrinth"
)

func labyrinthCourse() *course {
	// The reply to the player's last move is a sign, too.
	known := []string{"again", "carrying", "robbed", "exit-seen", "grenade", "bullets", "returned", "blown-two", "rival-carrying", "shot", "wounded", "may-ride"}
	for reply := labyrinth.Wall; reply <= labyrinth.Wound; reply++ {
		known = append(known, reply.String())
	}
	return &course{
		draft: draftMaze, measures: namesOf(mazeMeasures()), notice: noticeInLabyrinth, signs: known,
		waste: func(ctx context.Context, l *Level, view game.View) (int, error) {
			return mazebot.Wasted(ctx, view, l.Seat(), l.Verbs)
		},
	}
}

func noticeInLabyrinth(view game.View, seat game.Seat) (signs, error) {
	v, err := labyrinth.ReadView(view)
	if err != nil {
		return nil, err
	}
	latest, heard := signs{}, map[labyrinth.Outcome]int{}
	tally := v.NewTally(v.Seats())
	for _, e := range v.Events {
		carried, says := tally.Player(seat).Carrying, e.Reply.Outcome
		tally.Hear(e)
		if e.Seat != seat {
			latest["shot"] = latest["shot"] || e.Reply.Victim == seat
			continue
		}
		heard[says]++
		latest = signs{says.String(): true, "again": heard[says] > 1, "robbed": carried && says == labyrinth.Robbers}
	}
	me := v.Player(seat)
	latest["carrying"], latest["rival-carrying"] = me.Carrying, !me.Carrying && v.Carrier() != 0
	latest["wounded"], latest["may-ride"] = me.Wounded, me.MayRide
	latest["grenade"], latest["bullets"] = me.Grenades > 0, me.Bullets > 0
	latest["exit-seen"], latest["returned"] = heard[labyrinth.Exit]+heard[labyrinth.FalseTreasure] > 0, v.Pits == 2 && heard[labyrinth.Pit] >= 2
	latest["blown-two"] = heard[labyrinth.Blown] >= 2
	return latest, nil
}
