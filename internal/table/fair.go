package table

import (
	"slices"

	"github.com/igroteka/igroteka/game"
)

// Unrated is why a table is not rated. Its words are the message "rating.unrated.REASON".
type Unrated string

// The reasons that are known before the start.
const (
	ForPractice Unrated = "practice"
	OnOneDevice Unrated = "one-device"
	NoRival     Unrated = "no-rival"
	KnownMaze   Unrated = "known-maze"
	OwnSetup    Unrated = "own-setup"
	UnevenSides Unrated = "uneven"
	UnequalHelp Unrated = "unequal-help"
	NoGuest     Unrated = "no-guest"
	// Unmeasured is for a game whose bots have no ratings, and for a table that began before there were any.
	Unmeasured Unrated = "unmeasured"
)

// The reasons that come up in play.
const (
	Hinted      Unrated = "hint"
	StoodIn     Unrated = "stand-in"
	SteppedIn   Unrated = "stepped-in"
	NoShow      Unrated = "no-show"
	GrantedDraw Unrated = "granted-draw"
	Unfinished  Unrated = "unfinished"
)

// Stake is what a player still has to lose who has made a game unrated after its [Setup.Opening].
// Without it, anybody could escape a loss that they see coming.
type Stake string

const (
	// Helped is for a hint or one's own stand-in: a loss counts, and nothing else does.
	Helped Stake = "helped"
	// Forfeited is for keeping the game from being played out: it counts as lost, whatever its result.
	Forfeited Stake = "forfeited"
)

const (
	// openingMoves is the length of the opening for each seat.
	openingMoves = 3
	// maxSkips is how many turns may be passed for a player who still counts as playing.
	maxSkips = 5
)

// Opening is the number of moves within which a player may make the game unrated at no [Stake].
func (s *Setup) Opening() int { return openingMoves * len(s.Seats) }

// Contested reports whether a finished game is its players' own result. Tallies and ratings take no other.
func (s *Setup) Contested() bool {
	return !s.Practice && !s.OneDevice && s.Ending == "" && s.Result != game.Open
}

// Unopposed reports whether a seat's rivals were the same person, or were kept from playing.
func (s *Setup) Unopposed(n game.Seat) bool {
	for i, seat := range s.Seats {
		if game.Seat(i+1) != n && (seat.Skips > maxSkips || seat.Removed) {
			return true
		}
	}
	return s.inOneHand()
}

// inOneHand reports whether one person plays several seats, or could take moves back.
func (s *Setup) inOneHand() bool {
	for i, seat := range s.Seats {
		if seat.Guest != "" && slices.ContainsFunc(s.Seats[:i], func(other Seat) bool { return other.Guest == seat.Guest }) {
			return true
		}
	}
	return s.OneDevice
}

// WhyUnrated returns "" for a table that is rated or, as things stand, will be.
func (s *Snapshot) WhyUnrated() Unrated {
	switch {
	case s.Status == Waiting:
		return s.judgeSetup(s.Kind)
	case s.Rated || s.Unrated != "":
		return s.Unrated
	default:
		return Unmeasured
	}
}
