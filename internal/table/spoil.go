package table

import (
	"cmp"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
)

// judgeSetup returns what keeps a game from beginning as a rated one, or "".
func (s *Setup) judgeSetup(kind catalog.Game) Unrated {
	has := func(is func(Seat) bool) bool { return slices.ContainsFunc(s.Seats, is) }
	preset, err := kind.Preset(s.Preset)
	switch {
	case s.Practice:
		return ForPractice
	case s.Ending != "":
		return Unfinished
	case s.inOneHand():
		return OnOneDevice
	case len(s.Seats) == 1 || len(s.Helps()) == 0:
		return NoRival
	case s.Supplied:
		return KnownMaze
	case s.Custom || err != nil:
		return OwnSetup
	case kind.Anchors == nil:
		return Unmeasured
	case preset.Uneven:
		return UnevenSides
	case kind.Chart != nil && len(slices.Compact(s.Helps())) > 1:
		return UnequalHelp
	case has(func(seat Seat) bool { return seat.Name != "" && !seat.IsBot() && seat.Guest == "" }):
		return NoGuest
	case has(func(seat Seat) bool { return seat.StandIn }):
		return StoodIn
	case has(func(seat Seat) bool { return seat.Undrawn }):
		return SteppedIn
	default:
		return ""
	}
}

// judgePlay looks at what an edit has done to a running game that began as a rated one.
func (e *edit) judgePlay(patience time.Duration) {
	own := e.before.SeatOf(e.actor)
	// Whoever steps in for a player that is away is not to blame.
	meddler := func(n game.Seat) game.Seat {
		if e.before.isAway(n, patience) {
			return 0
		}
		return own
	}
	for i, seat := range e.Seats {
		switch n, was := game.Seat(i+1), e.before.Seats[i]; {
		case seat.Hints > was.Hints:
			e.spoil(Hinted, n, Helped)
		case seat.StandIn && !was.StandIn && n == own:
			e.spoil(StoodIn, n, Helped)
		case seat.StandIn && !was.StandIn:
			e.spoil(StoodIn, meddler(n), Forfeited)
		case seat.Removed && !was.Removed, seat.Skips > was.Skips && seat.Missed == was.Missed && n != own:
			e.spoil(SteppedIn, meddler(n), Forfeited)
		case seat.Guest != was.Guest && seat.Guest != "":
			e.spoil(SteppedIn, 0, "")
		case seat.TimedOut() && !was.TimedOut() && !e.before.hasMoved(n):
			e.spoil(NoShow, 0, "")
		}
	}
	switch turn := e.before.Turn; {
	case e.botsGrantedDraw():
		e.spoil(GrantedDraw, own, Forfeited)
	case e.Ending == "":
	case e.actor.admin && e.before.Group == "" && e.before.WaitsFor(turn):
		e.spoil(Unfinished, turn, Forfeited) // the table has expired
	case own != 0 && own == turn && e.OwnedBy(e.actor):
		e.spoil(Unfinished, own, Forfeited)
	case e.OwnedBy(e.actor):
		e.spoil(Unfinished, meddler(turn), Forfeited)
	default:
		e.spoil(Unfinished, 0, "")
	}
}

// spoil makes the game unrated by the doing of a seat, or for 0 of nobody who plays.
func (e *edit) spoil(why Unrated, by game.Seat, stake Stake) {
	atStake := e.Unrated == "" || slices.ContainsFunc(e.Seats, func(seat Seat) bool { return seat.Stake != "" })
	e.Unrated = cmp.Or(e.Unrated, why)
	if atStake && by != 0 && e.before.Seq >= e.Opening() && e.Seats[by-1].Stake != Forfeited {
		e.Seats[by-1].Stake = stake
	}
}

// botsGrantedDraw reports whether a lone person has just got the draw that bots give in any position.
func (e *edit) botsGrantedDraw() bool {
	if e.Result != game.Draw {
		return false
	}
	lines := e.referee.View().Lines
	last := lines[len(lines)-1]
	people := 0
	for i, seat := range e.Seats {
		if seat.Bot == "" && !slices.Contains(e.before.Out, game.Seat(i+1)) {
			people++
		}
	}
	return people == 1 && last.Action == game.OfferDraw
}

// isAway reports whether the table has long waited for a person, or their last turn was taken for them.
func (s *Snapshot) isAway(n game.Seat, patience time.Duration) bool {
	if s.WaitsFor(n) && s.Clock == 0 && time.Since(s.Since) >= patience {
		return true
	}
	for _, l := range slices.Backward(s.View.Lines) {
		if l.Seat == n {
			return l.Cause != ""
		}
	}
	return false
}

// hasMoved reports whether a player has made any move by themselves.
func (s *Snapshot) hasMoved(n game.Seat) bool {
	return slices.ContainsFunc(s.View.Lines, func(l game.Line) bool { return l.Seat == n && l.Cause == "" })
}
