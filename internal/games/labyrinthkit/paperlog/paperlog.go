// Package paperlog keeps the log of a game of Labyrinth whose host is a person
// with a maze on paper. A log is a view. It is read as people type it, grows by
// the replies that make sense, and can be checked against all mazes and corrected.
package paperlog

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/labyrinth"
)

// Log is a view whose every line follows from those before it, for all that
// the tally knows. Its lines are numbered from 1.
type Log struct {
	view  game.View
	heard *labyrinth.View
	limit int
	// made counts the moves toward the limit.
	made int
}

// New follows a view. A refusal names the line's number in the input.
func New(view game.View) (*Log, error) {
	heard, err := labyrinth.ReadView(game.View{Header: view.Header})
	if err != nil {
		return nil, err
	}
	log := &Log{view: game.View{Header: view.Header}, heard: heard}
	log.limit, _ = view.Limit() // ReadView has judged it
	for _, l := range view.Lines {
		if err := log.Add(l); err != nil {
			return nil, fault.AtLine(err, l.Number)
		}
	}
	agreed := view.Result == game.Draw && log.view.Result == game.Open && len(view.Lines) > 0 && view.Lines[len(view.Lines)-1].Action == game.OfferDraw
	switch {
	case agreed:
		log.view.Result = game.Draw
	case view.Result != game.Open && view.Result != log.view.Result:
		return nil, fault.New("log.result", "the log gives the result %q, but by its moves it is %q", view.Result.String(), log.view.Result.String())
	}
	return log, nil
}

// View returns the log as every front end knows a game.
func (log *Log) View() game.View { return log.view }

// Turn returns the seat to move.
func (log *Log) Turn() game.Seat { return log.heard.Turn() }

// Add takes in the next move, or changes nothing.
func (log *Log) Add(l game.Line) error {
	if log.view.Result != game.Open {
		return fault.ErrOver
	}
	l.Number = len(log.view.Lines) + 1
	if err := log.heard.Follow(l); err != nil {
		return err
	}
	if l.Counts() {
		log.made++
	}
	log.view.Lines, log.view.Result = append(log.view.Lines, l), log.heard.Result()
	if log.view.Result == game.Open && log.made >= log.limit {
		log.view.Result = game.Draw
	}
	return nil
}

// Before returns the log as it was before the move with that number.
func (log *Log) Before(number int) (*Log, error) {
	if number < 1 || number > len(log.view.Lines) {
		return nil, fault.New("log.no-move", "the log has no move %d", number)
	}
	return New(game.View{Header: log.view.Header, Lines: log.view.Lines[:number-1]})
}

// Correction is a log with one move changed.
type Correction struct {
	Log *Log
	// Lost are the later lines from the first that no longer follows, and Cause says why it does not.
	Lost  []game.Line
	Cause error
}

// Correct gives a move another action or reply. Its player stays the same.
func (log *Log) Correct(number int, action, reply string) (c Correction, err error) {
	if c.Log, err = log.Before(number); err != nil {
		return c, err
	}
	if err := c.Log.Add(game.Line{Seat: log.view.Lines[number-1].Seat, Action: action, Reply: reply}); err != nil {
		return c, err
	}
	later := log.view.Lines[number:]
	for i, l := range later {
		if c.Cause = c.Log.Add(l); c.Cause != nil {
			c.Lost = slices.Clone(later[i:])
			break
		}
	}
	return c, nil
}
