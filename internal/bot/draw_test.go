package bot_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
)

func TestAgreeToDraw(t *testing.T) {
	const person bot.Level = ""
	for name, c := range map[string]struct {
		levels []bot.Level
		passes int
		offers []game.Seat
		want   []game.Seat
	}{
		"a lone person, early":    {[]bot.Level{person, bot.Easy}, 2*bot.Patience - 1, []game.Seat{1}, nil},
		"a lone person, late":     {[]bot.Level{person, bot.Easy}, 2 * bot.Patience, []game.Seat{1}, []game.Seat{2}},
		"two people, at once":     {[]bot.Level{person, bot.Easy, person, bot.Strong}, 0, []game.Seat{1, 3}, []game.Seat{2, 4}},
		"one of two people, late": {[]bot.Level{person, bot.Easy, person}, 4 * bot.Patience, []game.Seat{1}, nil},
		"nobody":                  {[]bot.Level{bot.Easy, bot.Easy}, 4 * bot.Patience, nil, nil},
	} {
		m, err := labyrinthkit.Game().Deal(catalog.NumberedPlayers(len(c.levels)), nil, rand.New(rand.NewPCG(1, 0)))
		for range c.passes {
			_, err = m.Play(m.Turn(), game.Pass)
		}
		for _, seat := range c.offers {
			_, err = m.Play(seat, game.OfferDraw)
		}
		if got := bot.AgreeToDraw(m, c.levels); err != nil || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v and %v, want %v", name, got, err, c.want)
		}
	}
}
