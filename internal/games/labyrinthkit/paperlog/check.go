package paperlog

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
)

// Verdict says whether all of a log's replies can be true.
type Verdict string

// The verdicts.
const (
	// Fits says that a maze was found which gives them all.
	Fits Verdict = "fits"
	// Clash says that there is proved to be none.
	Clash Verdict = "clash"
	// Unsettled says that the search ran out.
	Unsettled Verdict = "unsettled"
)

// Finding is the outcome of a check.
type Finding struct {
	Verdict Verdict
	// Lines cannot all be true. A clash has none if the search ran out before it could name them.
	Lines []game.Line
	// First says that a maze fits all the moves before the last of the Lines.
	First bool
}

// Check looks for a maze that fits the log, and failing that for the replies that clash.
func (log *Log) Check(ctx context.Context, effort deduce.Effort) Finding {
	places, noMaze := deduce.Locate(ctx, log.heard, effort)
	if noMaze == nil && places.Example.Maze != nil {
		return Finding{Verdict: Fits}
	}
	// Once a clash is certain, naming it is worth a thorough search.
	if noMaze != nil {
		effort = max(effort, deduce.Thorough)
	}
	switch slip := deduce.FindSlip(ctx, log.heard, effort); {
	case slip != nil:
		return Finding{Verdict: Clash, Lines: append(slip.Clashes, slip.Line), First: slip.First}
	case noMaze != nil:
		return Finding{Verdict: Clash}
	default:
		return Finding{Verdict: Unsettled}
	}
}
