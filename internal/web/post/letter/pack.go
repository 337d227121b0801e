package letter

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

// vocabulary has the words that take one byte. It is a part of the format, and never changes: other words are spelled out.
var vocabulary = []string{
	"labyrinth", "duel", "limit", "traps", "lives", "starts", "maze", "maze 1", "yes", "no", "pass", "resign", "draw",
	"go up", "go right", "go down", "go left", "shoot up", "shoot right", "shoot down", "shoot left",
	"build up", "build right", "build down", "build left", "blow up", "blow right", "blow down", "blow left",
}

// packer writes a letter's body, and remembers a failure. Each method has its inverse in [unpacker].
type packer struct {
	body []byte
	err  error
}

func (l Letter) pack() ([]byte, error) {
	p := new(packer)
	p.word(l.Game)
	p.count(len(l.Parts), maxParts)
	for _, part := range l.Parts {
		p.part(part)
	}
	if len(p.body) > maxBody {
		return nil, errTooBig
	}
	return p.body, p.err
}

func (p *packer) part(part Part) {
	p.word(part.Name)
	p.body = append(p.body, part.Mark[:]...)
	p.count(len(part.Fields), maxFields)
	for _, f := range part.Fields {
		p.word(f.Key)
		if p.flag(strings.Contains(f.Value, "\n")) {
			p.drawing(f.Value)
		} else {
			p.word(f.Value)
		}
	}
	if p.flag(part.Walk != nil) {
		p.walk(*part.Walk)
	}
}

func (p *packer) drawing(text string) {
	d, err := grid.ParseDrawing(text, 1)
	if err != nil {
		p.err = err
		return
	}
	size := d.Size()
	p.count(size.Cols, grid.MaxSide)
	p.count(size.Rows, grid.MaxSide)
	var walls []int
	for _, side := range sidesOf(size) {
		walls = append(walls, bit(d.Has(side.Cell, side.Dir)))
	}
	p.bits(walls, 1)
	p.number(size.Area() - len(d.Find(grid.Blank)))
	for c := range size.Cells() {
		if mark := d.Mark(c); mark != grid.Blank {
			p.number(size.Index(c))
			p.number(int(mark))
		}
	}
}

func sidesOf(size grid.Size) []grid.Side {
	return slices.AppendSeq(slices.Collect(size.OuterSides()), size.InnerSides())
}

// walk lists each different move once, so that a move takes a few bits: two, in a walk of Duel.
func (p *packer) walk(w Walk) {
	p.count(w.Seats, maxSeats)
	p.count(int(w.Seat), w.Seats)
	p.flag(w.Bot)
	var different []game.Line
	places := make([]int, len(w.Moves))
	for i, l := range w.Moves {
		move := game.Line{Seat: l.Seat, Action: l.Action, Hinted: l.Hinted}
		if places[i] = slices.Index(different, move); places[i] < 0 {
			places[i], different = len(different), append(different, move)
		}
	}
	p.count(len(different), MaxMoves)
	for _, move := range different {
		p.count(int(move.Seat)<<1|bit(move.Hinted), maxSeats<<1|1)
		p.word(move.Action)
	}
	p.count(len(places), MaxMoves)
	p.bits(places, widthFor(len(different)))
}

// widthFor is the bits that tell so many things apart.
func widthFor(things int) int { return bits.Len(uint(max(things, 1) - 1)) }

func (p *packer) word(word string) {
	if i := slices.Index(vocabulary, word); i >= 0 {
		p.number(i)
		return
	}
	p.count(len(vocabulary)+len(word), len(vocabulary)+maxWord)
	p.body = append(p.body, word...)
}

func (p *packer) bits(values []int, width int) {
	packed := make([]byte, (len(values)*width+7)/8)
	for i := range len(values) * width {
		packed[i/8] |= byte(values[i/width]>>(i%width)&1) << (i % 8)
	}
	p.body = append(p.body, packed...)
}

func (p *packer) flag(set bool) bool {
	p.number(bit(set))
	return set
}

// count is [packer.number] that refuses what the reader would.
func (p *packer) count(n, most int) {
	if n > most {
		p.err = errTooBig
	}
	p.number(n)
}

func (p *packer) number(n int) { p.body = binary.AppendUvarint(p.body, uint64(n)) }

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
