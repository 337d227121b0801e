package post

import (
	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
)

// seating has the side in each seat of a Duel. The answerer walks first, and so moves first.
var seating = [...]int{answerer, challenger}

// duelMaze judges a drawing, and returns it as a part's fields.
func duelMaze(kind catalog.Game, drawing string) ([]game.Field, error) {
	h := game.Header{Game: kind.Name}.With(kind.MazeKeys[0], drawing)
	found, err := kind.CheckMaze(h, kind.MazeKeys[0])
	switch {
	case err != nil:
		return nil, err
	case !found.Drawing.Size().Within(duel.MinSide, maxDuelSide):
		return nil, errDuelSize
	}
	return []game.Field{{Key: kind.MazeKeys[0], Value: found.Drawing.String()}}, nil
}

// judgeDuel refuses a maze that nobody has walked yet, and two that make no pair.
func (x *exchange) judgeDuel() error {
	if _, err := duelMaze(x.kind, x.Parts[challenger].Fields[0].Value); err != nil || len(x.Parts) == 1 {
		return err
	}
	_, err := x.newDuel()
	return err
}

// newDuel returns the Duel before its first move. Its turns are even, so that it is no gain to walk first.
func (x *exchange) newDuel() (*game.Match, error) {
	h := game.Header{Game: x.Game}.With("even", game.FormatBool(true))
	for i, side := range seating {
		h.Players = append(h.Players, x.Parts[side].Name)
		h = h.With(x.kind.MazeKeys[i], x.Parts[1-side].Fields[0].Value)
	}
	return game.NewMatch(x.kind.Rules, h)
}

// duel deals the two walks out in turns, until the rules end the game. A walk that stops short of the treasure resigns there.
func (x *exchange) duel() (*game.Match, error) {
	match, err := x.newDuel()
	if err != nil {
		return nil, err
	}
	var made [2]int
	for seat := match.Turn(); seat != 0; seat = match.Turn() {
		side, move := seating[seat-1], game.Line{Action: game.Resign}
		if moves := x.walks[side].Record().Lines; made[side] < len(moves) && moves[made[side]].Counts() {
			move = moves[made[side]]
		}
		move.Seat = seat
		if _, err := match.Apply(move); err != nil {
			return nil, err
		}
		made[side]++
	}
	return match, nil
}
