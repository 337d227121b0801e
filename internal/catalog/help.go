package catalog

import (
	"cmp"
	"slices"

	"github.com/igroteka/igroteka/internal/fault"
)

// Help says how much of the players' maps is drawn for them.
type Help string

// The kinds of help.
const (
	// Paper draws nothing.
	Paper Help = "paper"
	// Scribe draws each piece of a player's path.
	Scribe Help = "scribe"
	// Cartographer joins all that is certain, and shows where a player may be.
	Cartographer Help = "cartographer"

	DefaultHelp = Scribe
)

// Helps lists the kinds of help from the least.
func Helps() []Help { return []Help{Paper, Scribe, Cartographer} }

// Check refuses what is no kind of help.
func (h Help) Check() error {
	if !slices.Contains(Helps(), h) {
		return fault.New("table.help", "help is paper, scribe or cartographer, not %q", fault.Clip(string(h)))
	}
	return nil
}

// Includes reports whether the help does all that another does.
func (h Help) Includes(other Help) bool {
	return slices.Index(Helps(), h) >= slices.Index(Helps(), other)
}

// LeastHelp returns what may be shown to whoever could be any of some players, or "" if there are none.
func LeastHelp(helps []Help) Help {
	for _, h := range Helps() {
		if slices.Contains(helps, h) {
			return h
		}
	}
	return ""
}

// UsualHelp returns the help of a player for whom none was chosen. Whoever sets
// a children's game up for other people is taken for the grown-up, and gets no more than usual.
func (p Preset) UsualHelp(setsUpForOthers bool) Help {
	if setsUpForOthers {
		return DefaultHelp
	}
	return cmp.Or(p.Help, DefaultHelp)
}
