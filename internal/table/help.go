package table

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
)

// HelpOf returns a seat's help.
func (s *Setup) HelpOf(n game.Seat) catalog.Help { return cmp.Or(s.Seats[n-1].Help, s.Help) }

// Helps lists the help of each seat that is no bot's own.
func (s *Setup) Helps() []catalog.Help {
	var helps []catalog.Help
	for i, seat := range s.Seats {
		if !seat.IsBot() {
			helps = append(helps, s.HelpOf(game.Seat(i+1)))
		}
	}
	return helps
}

// HelpFor returns the help that the actor may have now. Any player could be the spectator, or
// be holding a shared device between people's turns, so those get the least that anybody has.
func (s *Summary) HelpFor(a Actor) catalog.Help {
	if n := s.SeatOf(a); n != 0 && (!s.OneDevice || s.WaitsFor(n)) {
		return s.HelpOf(n)
	}
	return cmp.Or(catalog.LeastHelp(s.Helps()), s.Help)
}

// SetHelp gives a seat its own help, whoever sits there or will. It is for the owner, before the start.
func (s *Service) SetHelp(ctx context.Context, id string, a Actor, n game.Seat, help catalog.Help) error {
	return s.manage(ctx, id, a, func(e *edit) error {
		if e.Status != Waiting {
			return errStarted
		}
		return setHelp(e.Seats, n, help)
	})
}

func setHelp(seats []Seat, n game.Seat, help catalog.Help) error {
	switch err := help.Check(); {
	case err != nil:
		return err
	case n < 1 || int(n) > len(seats):
		return ErrSeatNumber(n, len(seats))
	case seats[n-1].IsBot():
		return errNoPerson
	}
	seats[n-1].Help = help
	return nil
}

// shareHelp gives the seats the help that the plan has for them, or the preset's if it names none.
func (p *Plan) shareHelp(preset catalog.Preset, owner Holder, seats []Seat) error {
	if p.Help == "" && preset.Help != "" {
		p.Help = preset.UsualHelp(false)
		people := slices.DeleteFunc(slices.Clone(seats), Seat.IsBot)
		if own := slices.IndexFunc(seats, func(s Seat) bool { return s.Holder == owner }); own >= 0 {
			seats[own].Help = preset.UsualHelp(len(people) > 1)
		}
	}
	for _, n := range slices.Sorted(maps.Keys(p.Helps)) {
		if err := setHelp(seats, n, p.Helps[n]); err != nil {
			return err
		}
	}
	return nil
}
