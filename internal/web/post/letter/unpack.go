package letter

import (
	"bytes"
	"encoding/binary"
	"unicode"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

// unpacker reads a letter's body. Once that has proved broken, every number is the least that it may be.
type unpacker struct {
	rest   []byte
	broken bool
}

func unpack(body []byte) (Letter, error) {
	u := &unpacker{rest: body}
	l := Letter{Game: u.word()}
	for range u.number(1, maxParts) {
		l.Parts = append(l.Parts, u.part())
	}
	// A letter has one body, so that its code can serve as its name.
	if again, err := l.pack(); u.broken || err != nil || !bytes.Equal(again, body) {
		return Letter{}, ErrAltered
	}
	return l, nil
}

func (u *unpacker) part() Part {
	part := Part{Name: u.word()}
	copy(part.Mark[:], u.bytes(len(part.Mark)))
	for range u.number(0, maxFields) {
		f := game.Field{Key: u.word()}
		if u.flag() {
			f.Value = u.drawing()
		} else {
			f.Value = u.word()
		}
		part.Fields = append(part.Fields, f)
	}
	if u.flag() {
		part.Walk = u.walk()
	}
	return part
}

func (u *unpacker) drawing() string {
	size := grid.Size{Cols: u.number(1, grid.MaxSide), Rows: u.number(1, grid.MaxSide)}
	d, sides := grid.NewDrawing(size), sidesOf(size)
	for i, walled := range u.bits(len(sides), 1) {
		d.Set(sides[i].Cell, sides[i].Dir, walled == 1)
	}
	for range u.number(0, size.Area()) {
		d.SetMark(size.Cell(u.number(0, size.Area()-1)), rune(u.number(grid.Blank+1, unicode.MaxRune)))
	}
	return d.String()
}

func (u *unpacker) walk() *Walk {
	w := &Walk{Seats: u.number(1, maxSeats)}
	w.Seat, w.Bot = game.Seat(u.number(1, w.Seats)), u.flag()
	different := make([]game.Line, u.number(0, MaxMoves))
	for i := range different {
		mover := u.number(1<<1, w.Seats<<1|1)
		different[i] = game.Line{Seat: game.Seat(mover >> 1), Hinted: mover&1 == 1, Action: u.word()}
	}
	for _, place := range u.bits(u.number(0, MaxMoves), widthFor(len(different))) {
		if place >= len(different) {
			u.broken = true
			break
		}
		w.Moves = append(w.Moves, different[place])
	}
	return w
}

func (u *unpacker) word() string {
	n := u.number(0, len(vocabulary)+maxWord)
	if n < len(vocabulary) {
		return vocabulary[n]
	}
	return string(u.bytes(n - len(vocabulary)))
}

func (u *unpacker) bits(count, width int) []int {
	packed, values := u.bytes((count*width+7)/8), make([]int, count)
	for i := range count * width {
		values[i/width] |= int(packed[i/8]>>(i%8)&1) << (i % width)
	}
	return values
}

func (u *unpacker) flag() bool { return u.number(0, 1) == 1 }

func (u *unpacker) number(least, most int) int {
	n, size := binary.Uvarint(u.rest)
	if u.broken = u.broken || size <= 0 || n < uint64(least) || n > uint64(most); u.broken {
		return least
	}
	u.rest = u.rest[size:]
	return int(n)
}

func (u *unpacker) bytes(n int) []byte {
	if u.broken = u.broken || n > len(u.rest); u.broken {
		return make([]byte, n)
	}
	taken := u.rest[:n]
	u.rest = u.rest[n:]
	return taken
}
