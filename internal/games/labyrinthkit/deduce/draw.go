package deduce

import (
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/labyrinth"
)

var (
	// vagueSigns stand for the cells whose mark is unknown, or known only by its kind.
	vagueSigns   = map[labyrinth.Outcome]rune{labyrinth.Silence: '·', labyrinth.Passed: grid.Blank, labyrinth.Pit: 'O', labyrinth.River: 'r'}
	levelSigns   = [...]string{trail.Unknown: " · ", trail.Open: "   ", trail.Wall: "---", trail.Exit: " E ", trail.Outer: "==="}
	uprightSigns = [...]string{trail.Unknown: "·", trail.Open: " ", trail.Wall: "|", trail.Exit: "E", trail.Outer: "‖"}
)

// Sign returns the character that stands for a square in a drawing: a maze's
// own mark, O for a pit, r for a river of unknown flow, or a dot for the unknown.
func (s Square) Sign() rune {
	if s.Arrow != 0 {
		return s.Arrow
	}
	return signOf(s.Is)
}

// Draw returns a sheet as lines of text, with the players who stand on it.
func (m *Map) Draw(sheet int) []string {
	s := m.Sheets[sheet]
	level := func(row int, d grid.Dir) string {
		signs := make([]string, s.Size.Cols)
		for col := range signs {
			signs[col] = levelSigns[s.At(grid.Cell{Col: col, Row: row}).Sides[d]]
		}
		return "+" + strings.Join(signs, "+") + "+"
	}
	lines := []string{level(0, grid.Up)}
	for row := range s.Size.Rows {
		var line strings.Builder
		line.WriteString(uprightSigns[s.At(grid.Cell{Row: row}).Sides[grid.Left]])
		for col := range s.Size.Cols {
			c := grid.Cell{Col: col, Row: row}
			tokens := []rune{' ', s.At(c).Sign(), ' '}
			for i, seat := range m.SeatsOn(Position{sheet, c}) {
				if i < 2 {
					tokens[2-2*i] = '0' + rune(seat)
				}
			}
			line.WriteString(string(tokens) + uprightSigns[s.At(c).Sides[grid.Right]])
		}
		lines = append(lines, line.String(), level(row, grid.Down))
	}
	return lines
}

// Now returns where a seat stands.
func (m *Map) Now(seat game.Seat) Position { return m.position(m.story.now(seat)) }

// SeatsOn lists the seats that stand on a position.
func (m *Map) SeatsOn(p Position) (seats []game.Seat) {
	for _, s := range m.Seats {
		if m.Now(s.Seat) == p {
			seats = append(seats, s.Seat)
		}
	}
	return seats
}

func signOf(kind labyrinth.Outcome) rune {
	if sign, vague := vagueSigns[kind]; vague {
		return sign
	}
	return rune(kind.Marks()[0])
}
