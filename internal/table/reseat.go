package table

import (
	"context"

	"github.com/igroteka/igroteka/game"
)

// Reseat gives a person's seat, with its name and its moves, to another guest,
// or for "" to nobody. It is for the program alone, like all that [Admin] does.
func (s *Service) Reseat(ctx context.Context, id string, n game.Seat, guest string) error {
	return s.changeSeat(ctx, id, Admin, n, func(_ *edit, seat *Seat) error {
		if seat.Name == "" || seat.IsBot() {
			return errNoPerson
		}
		seat.Holder = Holder{Guest: guest}
		return nil
	})
}
