package mazebot

import (
	"math/bits"

	"github.com/igroteka/igroteka/grid"
)

// kinds is a set of the things that a cell may be.
type kinds uint16

const (
	plain    kinds = 1 << iota
	treasure       // the place of one, true or false
	arsenal
	robbers
	pit
	arrow
	mouth
	hospital
	swamp
	minotaur // the living one

	water   = arrow | mouth
	anyKind = plain | treasure | arsenal | robbers | pit | water | hospital | swamp | minotaur
)

// A cell is what is known of one square. Knowledge only adds bits, so the zero
// cell is unknown and two cells merge by OR. From the lowest bit up:
//
//	4  sides that are walls
//	4  sides that are open; the exit is an open outer side
//	4  sides that are loose: built or blown at some time, so reports may differ
//	10 kinds that are ruled out
//	1  whether a pit or an arrow is known to land here
//	1  whether a seeker has been here since a treasure was last put down
//	8  where this pit or arrow lands, or 0; the top byte
type cell uint32

const (
	openShift  = 4
	looseShift = 8
	kindShift  = 12
	landShift  = 24

	allSides    cell = 0b1111
	kindBits    cell = cell(anyKind) << kindShift
	fedBit      cell = 1 << 22
	searchedBit cell = 1 << 23
	// Each side is the right or lower one of just one cell, so these count it once.
	ownSides cell = 1<<grid.Right | 1<<grid.Down
)

func wallBit(d grid.Dir) cell  { return 1 << d }
func openBit(d grid.Dir) cell  { return 1 << openShift << d }
func looseBit(d grid.Dir) cell { return 1 << looseShift << d }
func only(k kinds) cell        { return cell(anyKind&^k) << kindShift }

func (c cell) walled(d grid.Dir) bool { return c&wallBit(d) != 0 }
func (c cell) open(d grid.Dir) bool   { return c&openBit(d) != 0 }
func (c cell) loose(d grid.Dir) bool  { return c&looseBit(d) != 0 }
func (c cell) kinds() kinds           { return anyKind &^ kinds(c>>kindShift) }
func (c cell) landing() int           { return int(c >> landShift) }

// carriesOff reports whether the cell is known to be a pit or an arrow.
func (c cell) carriesOff() bool { return c.kinds() == pit || c.kinds() == arrow }

// bansWeapons reports whether the cell is known to be one from which nobody shoots, builds or blows.
func (c cell) bansWeapons() bool { return c.kinds() == arsenal || c.kinds() == hospital }

func count(c cell) int { return bits.OnesCount32(uint32(c)) }

// firm drops what is said of loose sides.
func (c cell) firm() cell {
	loose := c >> looseShift & allSides
	return c &^ (loose | loose<<openShift)
}

// withSide returns the cell with that side open or walled, whatever it was.
func (c cell) withSide(d grid.Dir, open bool) cell {
	if open {
		return c&^wallBit(d) | openBit(d)
	}
	return c&^openBit(d) | wallBit(d)
}
