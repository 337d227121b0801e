// Package scene turns a game into what a board in the browser draws: pieces,
// sentences, and previews of the legal actions, so that a board needs no rules.
//
// A scene is built from a [game.View], so it can show no secret but those that
// the caller hands over in [Viewer.Secrets].
package scene

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

// plainBoard draws any game that has no board of its own.
const plainBoard = "plain"

// FreshSteps is how much of a walker's latest path stands out on a board.
const FreshSteps = 12

// Stager returns the stagehand of a game that has no lines yet.
type Stager func(game.View) (Stagehand, error)

// Stagehand keeps a game's own part of a scene up to date, for all its viewers.
type Stagehand interface {
	// Follow takes in the game's next line.
	Follow(game.Line) error
	// Stage returns the stage and the seat to move, once all the view's lines are followed.
	// A stage never changes afterwards, so the next may share all that is still the same.
	Stage(game.View, Viewer) (stage any, turn game.Seat, err error)
}

// Builder builds the scenes of one game.
type Builder struct {
	Game     string
	Narrator narrate.Narrator
	// Stager is nil for a game that has no board of its own.
	Stager Stager
}

// Viewer is who looks at a game.
type Viewer struct {
	// Seat is 0 for a spectator or a host.
	Seat game.Seat
	Lang i18n.Lang
	// Actions are what the seat may do now.
	Actions []string
	// Secrets are the fields of the record's header that the viewer may see:
	// all of them after the end or for a host, else the maze that the seat drew.
	Secrets []game.Field
	// Unaided leaves out what the players could draw themselves, for a viewer with no help.
	Unaided bool
}

// Equal reports whether two viewers are shown the same.
func (v Viewer) Equal(other Viewer) bool {
	return v.Seat == other.Seat && v.Lang == other.Lang && v.Unaided == other.Unaided &&
		slices.Equal(v.Actions, other.Actions) && slices.Equal(v.Secrets, other.Secrets)
}

// Scene is one moment of a game for one viewer. It is meant for JSON.
type Scene struct {
	// Board names the script and the element that draw the scene.
	Board   string    `json:"board"`
	Players []string  `json:"players"`
	Seat    game.Seat `json:"seat"`
	// Seq counts the moves made.
	Seq int `json:"seq"`
	// Turn is 0 after the end, and on the plain board.
	Turn   game.Seat `json:"turn"`
	Over   bool      `json:"over"`
	Winner game.Seat `json:"winner"`
	// Log holds the latest moves, the oldest first. It is nil in a scene from a [Reel].
	Log []Entry `json:"log,omitzero"`
	// Stage is the game's own part.
	Stage any `json:"stage"`
}

// Board returns the name of the game's board: the element NAME-board, which
// web/boards/NAME/board.js defines.
func (b Builder) Board() string {
	if b.Stager == nil {
		return plainBoard
	}
	return b.Game
}

// Build returns the scene after a view's last line, with its log. It follows
// the whole game, so whoever needs a scene after every move keeps a [Reel].
func (b Builder) Build(view game.View, viewer Viewer) (*Scene, error) {
	s, err := b.Reel().Scene(view, viewer)
	if err != nil {
		return nil, err
	}
	s.Log = b.Log(view, viewer.Lang, nil)
	return s, nil
}

// Until returns the view as it was after so many moves, with the roll that
// followed them. It serves for stepping through a game.
func Until(view game.View, seq int) game.View {
	for i, l := range view.Lines {
		if l.IsRoll() {
			continue
		}
		if seq--; seq < 0 {
			return game.View{Header: view.Header, Lines: view.Lines[:i:i]}
		}
	}
	return view
}

// Tail returns the last n items, or all if there are fewer.
func Tail[T any](items []T, n int) []T { return items[max(0, len(items)-n):] }
