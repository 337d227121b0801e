package game

import (
	"strconv"
	"strings"
)

const (
	formatName    = "igroteka"
	formatVersion = 1

	// A note stands before a move, and is a hint or a [Cause]. It is a comment
	// so that every reader of the format can pass over it.
	notePrefix = "# "
	hintNote   = "hint"
)

// Cause is why a move was made for a player. It is empty for their own, and the rules ignore it.
type Cause string

// The causes.
const (
	// Timeout is a clock that ran out.
	Timeout Cause = "timeout"
	// Skipped is a turn that somebody else chose not to wait for.
	Skipped Cause = "skipped"
	// StandIn is a bot that played in a person's seat.
	StandIn Cause = "stand-in"
	// Removed is a player who was put out of the game.
	Removed Cause = "removed"
)

// Line is a move, or a roll of the die.
type Line struct {
	Seat   Seat
	Action string
	// Reply is empty where there is none, or where the input left it out.
	Reply string
	// Dice is the roll on a dice line, and 0 on a move.
	Dice int
	// Hinted says that the player asked for a hint before this move.
	Hinted bool
	Cause  Cause
	// Number is the line's place in the input, or 0.
	Number int
}

// IsRoll tells a dice line from a move.
func (l Line) IsRoll() bool { return l.Dice != 0 }

// Counts reports whether the line is a move that counts toward the limit: neither a roll nor a draw offer.
func (l Line) Counts() bool { return !l.IsRoll() && l.Action != OfferDraw }

// String writes the line without its notes, such as "1 go up: wall".
func (l Line) String() string {
	if l.IsRoll() {
		return "dice " + strconv.Itoa(l.Dice)
	}
	move := strconv.Itoa(int(l.Seat)) + " " + l.Action
	if l.Reply == "" {
		return move
	}
	return move + ": " + l.Reply
}

// Record is a whole game, secrets included.
type Record struct {
	Header
	Lines  []Line
	Result Result

	resultLine int // 0 where the input states no result
}

// String writes the record as it is saved.
func (r Record) String() string { return format(r.Header, r.Lines, r.Result) }

// View is a game as everybody at the table knows it. A [Record] does not
// convert to it: a view comes from [Match.View] or from [ReadView].
type View struct {
	Header
	Lines  []Line
	Result Result
}

// String writes the view.
func (v View) String() string { return format(v.Header, v.Lines, v.Result) }

func format(h Header, lines []Line, result Result) string {
	var b strings.Builder
	b.WriteString(h.String())
	b.WriteString("moves:\n")
	for _, l := range lines {
		if l.Hinted {
			b.WriteString(notePrefix + hintNote + "\n")
		}
		if l.Cause != "" {
			b.WriteString(notePrefix + string(l.Cause) + "\n")
		}
		b.WriteString(l.String())
		b.WriteByte('\n')
	}
	b.WriteString("result: " + result.String() + "\n")
	return b.String()
}
