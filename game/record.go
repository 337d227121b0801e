package game

import (
	"strconv"
	"strings"
)

const (
	formatName    = "igroteka"
	formatVersion = 1

	// hintComment stands before a move that was made after a hint. It is a
	// comment so that every reader of the format can pass over it.
	hintComment = "# hint"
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
	// Number is the line's place in the input, or 0.
	Number int
}

// IsRoll tells a dice line from a move.
func (l Line) IsRoll() bool { return l.Dice != 0 }

// String writes the line without its hint note, such as "1 go up: wall".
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
			b.WriteString(hintComment + "\n")
		}
		b.WriteString(l.String())
		b.WriteByte('\n')
	}
	b.WriteString("result: " + result.String() + "\n")
	return b.String()
}
