package mazebot

import "github.com/igroteka/igroteka/labyrinth"

// stock counts what a world has yet to place.
type stock struct {
	blank                                                      int16 // cells of any kind
	plains, treasures, arsenals, robbers, pits, waters, mouths int16
	hospitals, swamps, minotaurs                               int16

	// outer counts the untried outer sides, among which are the exits that are not found.
	outer, exits, exitsFound int16
	pitLinks                 int16
	river                    [6]uint8 // the first spots of it to be placed
	lair                     uint8    // the minotaur's spot, once he is placed
}

// newStock counts a dead minotaur's cell as plain.
func newStock(n *notes) stock {
	b, area, treasures := n.board, n.board.Size.Area(), 1+n.board.FalseTreasures
	s := stock{
		blank: int16(area), plains: int16(area - treasures - b.Arsenals - b.Robbers - b.Pits - b.River - b.Hospitals - b.Swamps),
		treasures: int16(treasures), arsenals: int16(b.Arsenals), robbers: int16(b.Robbers), pits: int16(b.Pits),
		waters: int16(b.River), mouths: int16(min(b.River, 1)), hospitals: int16(b.Hospitals), swamps: int16(b.Swamps),
		outer: int16(2 * (b.Size.Cols + b.Size.Rows)), exits: int16(b.House.Of(labyrinth.Exits)), pitLinks: int16(b.Pits),
	}
	if n.minotaurLives {
		s.minotaurs, s.plains = 1, s.plains-1
	}
	return s
}

func (s *stock) exitKnown() bool { return s.exitsFound > 0 }

// takeExit returns the chance that an untried outer side is an exit.
func (s *stock) takeExit() float64 {
	s.exitsFound++
	return draw(&s.exits) / max(1, draw(&s.outer))
}

// takeOuterWalls returns the chance that so many untried outer sides are no exits.
func (s *stock) takeOuterWalls(walls int) float64 {
	odds, untried := 1.0, max(0, s.outer-int16(walls))
	for i := range s.exits {
		odds *= float64(max(0, untried-i)) / float64(max(1, s.outer-i))
	}
	s.outer = untried
	return odds
}

func (s *stock) arrows() int16 { return max(0, s.waters-s.mouths) }

// take narrows a cell's kinds, and returns the chance of that.
func (s *stock) take(b *board, spot int, was, now kinds) float64 {
	odds := 1.0
	switch {
	case was == anyKind:
		odds = s.takeBlank(b, spot, now)
	case now == treasure:
		// The cell had been counted as plain.
		odds = draw(&s.treasures) / float64(len(b.inside)-b.Pits-b.River)
		s.plains++
	}
	switch now {
	case mouth:
		odds *= draw(&s.mouths) / float64(max(1, b.River))
	case arrow:
		odds *= 1 - float64(s.mouths)/float64(max(1, b.River))
	default:
	}
	return odds
}

func (s *stock) takeBlank(b *board, spot int, k kinds) float64 {
	blank := max(1, draw(&s.blank))
	switch k {
	case treasure:
		return draw(&s.treasures) / blank
	case arsenal:
		return draw(&s.arsenals) / blank
	case robbers:
		return draw(&s.robbers) / blank
	case pit:
		return draw(&s.pits) / blank
	case hospital:
		return draw(&s.hospitals) / blank
	case swamp:
		return draw(&s.swamps) / blank
	case minotaur:
		s.lair = uint8(spot)
		return draw(&s.minotaurs) / blank
	case plain, plain | treasure:
		// An empty K may have been counted as plain, so one more is not ruled out.
		return max(draw(&s.plains), 0.2*float64(s.treasures)) / blank
	default:
	}
	odds, known := s.waterChance(b, spot, blank), b.River-int(s.waters)
	if known < len(s.river) {
		s.river[known] = uint8(spot)
	}
	s.waters--
	return odds
}

// draw takes one from a count, and returns how many there were.
func draw(left *int16) float64 {
	*left--
	return float64(max(0, *left+1))
}

// waterChance estimates the chance that a blank cell is river, from the
// distance to the rest of it.
func (s *stock) waterChance(b *board, spot int, blank float64) float64 {
	known, anywhere := b.River-int(s.waters), float64(s.waters)/blank
	if known == 0 || known > len(s.river) || s.waters == 0 {
		return anywhere
	}
	nearest := b.River
	for _, other := range s.river[:known] {
		d := b.distance(spot, int(other))
		if d >= b.River {
			return 0
		}
		nearest = min(nearest, d)
	}
	if nearest > int(s.waters) {
		return 0
	}
	near := 0.5 * float64(s.waters) / float64(b.River-1) / float64(nearest*nearest)
	return max(near, anywhere/2)
}
