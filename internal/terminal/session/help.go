package session

import (
	"cmp"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

// HelpOf returns a seat's help with the map.
func (p Plan) HelpOf(seat game.Seat) catalog.Help { return cmp.Or(p.Player(seat).Help, p.MapHelp) }

// WithUsualHelp returns the plan with a preset's help. The first person is the one who sets the game up.
func (p Plan) WithUsualHelp(preset catalog.Preset) Plan {
	p = p.withHelpForAll(preset.UsualHelp(false))
	if people := p.People(); len(people) > 1 && preset.Help != "" {
		p.Players[people[0]-1].Help = preset.UsualHelp(true)
	}
	return p
}

// WithHelp returns the plan with one help for all the people, or with one for each in order.
func (p Plan) WithHelp(helps []catalog.Help) (Plan, error) {
	people := p.People()
	for _, help := range helps {
		if err := help.Check(); err != nil {
			return p, err
		}
	}
	if len(helps) == 1 {
		return p.withHelpForAll(helps[0]), nil
	}
	if len(helps) != len(people) {
		return p, fault.New("play.helps", "name one help for all, or one for each person; there are %d for %d", len(helps), len(people))
	}
	p.Players = slices.Clone(p.Players)
	for i, seat := range people {
		p.Players[seat-1].Help = helps[i]
	}
	return p, nil
}

func (p Plan) withHelpForAll(help catalog.Help) Plan {
	p.MapHelp, p.Players = help, slices.Clone(p.Players)
	for i := range p.Players {
		p.Players[i].Help = ""
	}
	return p
}

// Help returns the help that the screen may show: that of the person to move, or else the least that anybody has.
func (s *Session) Help() catalog.Help {
	var helps []catalog.Help
	for _, seat := range s.Plan.People() {
		if seat == s.Turn() {
			return s.Plan.HelpOf(seat)
		}
		helps = append(helps, s.Plan.HelpOf(seat))
	}
	return cmp.Or(catalog.LeastHelp(helps), s.Plan.MapHelp)
}
