package lab

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/stats"
)

// testSkill plays each deal once with the strong bot in each seat.
func (s Study) testSkill(ctx context.Context, v Version, number int) (ending, error) {
	levels := slices.Repeat([]bot.Level{bot.Normal}, v.Seats)
	levels[strongSeat(number, v.Seats)-1] = bot.Strong
	deal := number / v.Seats
	v, err := v.drawnBy(levels, selfplay.Source(s.Seed, deal, selfplay.DealStream))
	if err != nil {
		return ending{}, err
	}
	match, err := v.play(ctx, s.Seed, deal, func(seat game.Seat) bot.Options { return bot.Options{Level: levels[seat-1], Think: s.Think} })
	if err != nil {
		return ending{}, err
	}
	return endingOf(match), nil
}

// drawnBy returns the version with a maze from each seat's bot, in a game whose
// players draw them: that is part of their skill. A version that names a maze
// or the mazes' level stays as it is.
func (v Version) drawnBy(levels []bot.Level, rng *rand.Rand) (Version, error) {
	named := func(key string) bool { return v.Settings[key] != "" }
	if v.Game.DrawnBy == nil || named(catalog.LevelKey) || slices.ContainsFunc(v.Game.MazeKeys, named) {
		return v, nil
	}
	v.Settings = v.withLimit()
	for i, level := range levels {
		maze, err := v.Game.DrawMaze(v.Settings[catalog.SizeKey], level, rng)
		if err != nil {
			return v, err
		}
		v.Settings[v.Game.DrawnBy(game.Seat(i+1), v.Seats)] = maze
	}
	return v, nil
}

// skillIn returns the strong bot's share of the games that somebody won.
func skillIn(endings []ending, seats int) stats.Estimate {
	var wins, decided int
	for number, e := range endings {
		if e.result != game.Draw {
			decided++
		}
		if e.result == game.Win(strongSeat(number, seats)) {
			wins++
		}
	}
	return stats.Wilson(wins, decided)
}

func strongSeat(number, seats int) game.Seat { return game.Seat(number%seats + 1) }
