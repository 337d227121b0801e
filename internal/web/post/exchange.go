package post

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/web/post/letter"
)

// The sides of an exchange, which index a letter's parts.
const (
	challenger = 0
	answerer   = 1
)

// maxDuelSide keeps a maze within what a walk has moves for.
const maxDuelSide = 16

var errDuelSize = fault.New("post.size", "a maze that goes by post has at most %d cells a side", maxDuelSide)

// exchange is a letter that the rules allow. In Labyrinth it is a maze with the
// challenger's walk, and then the answerer's walk. In Duel it is the
// challenger's maze, then the answerer's maze and walk, and then the challenger's walk.
type exchange struct {
	letter.Letter
	// code is the letter's, written cleanly.
	code string
	kind catalog.Game
	// walks has each side's game, or nil.
	walks [2]*game.Match
}

// referee judges a letter's mazes, and replays its walks.
func referee(games catalog.List, l letter.Letter) (*exchange, error) {
	if l.Game != labyrinthGame && l.Game != duelGame {
		return nil, letter.ErrNewer
	}
	kind, err := games.Find(l.Game)
	if err != nil {
		return nil, err
	}
	x := &exchange{Letter: l, kind: kind}
	if !x.inOrder() {
		return nil, letter.ErrAltered
	}
	if err := x.judge(); err != nil {
		return nil, fault.New("post.rules", "the game in this link breaks the rules, or needs a newer Igroteka: %v", err)
	}
	x.code, err = l.Code()
	return x, err
}

// inOrder reports whether the parts are those of one of the game's messages.
func (x *exchange) inOrder() bool {
	lone := func(w *letter.Walk) bool { return w != nil && w.Seats == 1 && !w.Bot }
	first, answered := x.Parts[challenger], len(x.Parts) > answerer
	if answered && !lone(x.Parts[answerer].Walk) {
		return false
	}
	if x.Game == labyrinthGame {
		return first.Walk != nil && (!answered || x.Parts[answerer].Fields == nil)
	}
	notOneMaze := func(p letter.Part) bool { return len(p.Fields) != 1 || p.Fields[0].Key != x.kind.MazeKeys[0] }
	return !slices.ContainsFunc(x.Parts, notOneMaze) && (first.Walk == nil || answered && lone(first.Walk))
}

func (x *exchange) judge() error {
	for side, part := range x.Parts {
		if err := game.CheckName(part.Name); err != nil {
			return err
		}
		if part.Walk == nil {
			continue
		}
		course, err := x.course(side)
		if err != nil {
			return err
		}
		if x.walks[side], err = game.Replay(x.kind.Rules, game.Record{Header: course, Lines: part.Walk.Moves}); err != nil {
			return err
		}
	}
	if x.Game == duelGame {
		return x.judgeDuel()
	}
	return nil
}

// course returns the header of the game that a side walks.
func (x *exchange) course(side int) (game.Header, error) {
	first := x.Parts[challenger]
	if x.Game == duelGame {
		return alone(game.Header{Game: x.Game, Fields: x.Parts[1-side].Fields}, 1)
	}
	h := game.Header{Game: x.Game, Players: catalog.NumberedPlayers(first.Walk.Seats), Fields: first.Fields}
	if side == challenger {
		return h, nil
	}
	return alone(h, first.Walk.Seat)
}

// alone turns a header into that of a lone walk from one seat's start, which is sure to fit a letter.
func alone(h game.Header, seat game.Seat) (game.Header, error) {
	if starts, ok := h.Field(catalog.StartsKey); ok {
		cells, err := grid.Size{Cols: grid.MaxSide, Rows: grid.MaxSide}.ParseCells(starts.Value)
		if err != nil {
			return h, err
		}
		h = h.With(catalog.StartsKey, cells[seat-1].String())
	}
	limit, err := h.Limit()
	h.Players = catalog.NumberedPlayers(1)
	return h.With(catalog.LimitKey, strconv.Itoa(min(limit, letter.MaxMoves))), err
}

// writer returns the side that wrote last.
func (x *exchange) writer() int {
	if len(x.Parts) > answerer && (x.Game == labyrinthGame || x.walks[challenger] == nil) {
		return answerer
	}
	return challenger
}

// complete reports whether both have walked.
func (x *exchange) complete() bool { return x.walks[challenger] != nil && x.walks[answerer] != nil }

// markOf is what a guest signs a side's part with. It differs from maze to maze, and tells nothing of the guest.
func markOf(l letter.Letter, side int, guest string) [4]byte {
	// As a code, a maze is the same however it was typed. One that has no code is refused with its letter.
	maze, _ := letter.Letter{Parts: []letter.Part{{Fields: l.Parts[challenger].Fields}}}.Code()
	sum := sha256.Sum256(fmt.Appendln(nil, guest, side, maze))
	return [4]byte(sum[:])
}

// wrote reports whether a side's part is the guest's.
func (x *exchange) wrote(side int, guest string) bool {
	return guest != "" && side < len(x.Parts) && x.Parts[side].Mark == markOf(x.Letter, side, guest)
}
