package adventure

import (
	"context"
	"math/rand/v2"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/duelkit/duelbot"
)

func duelCourse() *course {
	return &course{
		draft: draftDuel, measures: namesOf(duelMeasures()), notice: noticeInDuel, signs: []string{"passed", "wall", "again"},
		waste: func(_ context.Context, l *Level, view game.View) (int, error) { return duelbot.Wasted(view, l.Seat()) },
	}
}

// A pair is the player's maze and the rival's. Alone, a player has the same one twice.
type pair struct{ own, rivals *duel.Maze }

func duelMeasures() []measure[pair] {
	return []measure[pair]{
		{"bumps", func(p pair) int { return duelbot.Bumps(p.own) }},
		{"lead", func(p pair) int { return duelbot.Bumps(p.rivals) - duelbot.Bumps(p.own) }},
	}
}

func draftDuel(l *Level, rng *rand.Rand) (catalog.Settings, bool, error) {
	match, err := l.kind.Deal(catalog.NumberedPlayers(len(l.Seats)), l.recipe.Settings, rng)
	if err != nil {
		return nil, false, err
	}
	setup, err := duel.ReadSetup(match.Record().Header)
	if err != nil {
		return nil, false, err
	}
	hidden := catalog.Settings{}
	for i, m := range setup.Mazes {
		hidden[l.kind.MazeKeys[i]] = m.Drawing().String()
	}
	seat := int(l.Seat())
	return hidden, meets(l.recipe, duelMeasures(), pair{setup.Mazes[seat-1], setup.Mazes[len(setup.Mazes)-seat]}), nil
}

func noticeInDuel(view game.View, seat game.Seat) (signs, error) {
	latest, heard := signs{}, map[string]int{}
	for _, move := range movesOf(view, seat) {
		heard[move.Reply]++
		latest = signs{move.Reply: true, "again": heard[move.Reply] > 1}
	}
	return latest, nil
}
