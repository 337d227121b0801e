package adventure

import (
	"context"
	"fmt"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/roachkit/roachbot"
	"github.com/igroteka/igroteka/roaches"
)

// blunder is the chance of winning that a move must give away to count as wasted.
const blunder = 0.05

func roachesCourse() *course {
	known := []string{"faints", "crushes", "fleeing", "breeds", "sprays", "rival-bred"}
	for roll := 1; roll <= roaches.Die; roll++ {
		known = append(known, rollSign(roll))
	}
	for tenant := range roaches.Roach {
		known = append(known, tenant.String())
	}
	return &course{notice: noticeInRoaches, signs: known, waste: blunders}
}

func rollSign(roll int) string { return fmt.Sprint("roll-", roll) }

// noticeInRoaches gives the roll, and the tenant who must move, only on the player's turn.
func noticeInRoaches(view game.View, seat game.Seat) (signs, error) {
	v, err := roaches.ReadView(game.View{Header: view.Header})
	if err != nil {
		return nil, err
	}
	latest := signs{}
	for _, l := range view.Lines {
		reply, err := v.Follow(l)
		if err != nil {
			return nil, err
		}
		switch a, err := roaches.ParseAction(l.Action); {
		case err != nil: // a roll or an offer
		case l.Seat == seat:
			latest = signs{"faints": reply.Faints > 0, "crushes": reply.Crushes > 0, "breeds": a.Breeds, "sprays": a.Spray}
		case a.Breeds:
			latest["rival-bred"] = true
		}
	}
	latest["fleeing"] = v.Tenant(roaches.MotherInLaw).Fleeing || v.Tenant(roaches.Wife).Fleeing
	if v.Turn() == seat {
		latest[rollSign(v.Roll)], latest[v.Opener().String()] = true, seat == roaches.Tenants
	}
	return latest, nil
}

func blunders(ctx context.Context, l *Level, view game.View) (int, error) {
	turns, err := roachbot.Review(ctx, view)
	count := 0
	for _, t := range turns {
		count += oneIf(t.Seat == l.Seat() && t.Loss() > blunder)
	}
	return count, err
}
