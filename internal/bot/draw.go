package bot

import (
	"slices"

	"github.com/igroteka/igroteka/game"
)

// Patience is the number of moves for each seat after which bots give a lone person a draw.
const Patience = 30

// AgreeToDraw lists the bots that now join the standing offers of a draw, which so ends the game.
// Every person still playing must have offered. Bots spoil no agreement between
// people, but a lone person must first have played for a while. Levels has "" for a person's seat.
func AgreeToDraw(m *game.Match, levels []Level) (bots []game.Seat) {
	offers := m.Offers()
	if len(offers) == 0 || len(offers) == 1 && m.Seq() <= Patience*len(levels) {
		return nil
	}
	for i, level := range levels {
		switch seat := game.Seat(i + 1); {
		case !m.Playing(seat) || slices.Contains(offers, seat):
		case level == "":
			return nil
		default:
			bots = append(bots, seat)
		}
	}
	return bots
}
