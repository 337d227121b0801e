// Package scene turns a game into what a board in the browser draws: pieces,
// sentences, and previews of the legal actions. The browser holds no rules.
//
// A scene is built from a [game.View], so it can show no secret but those that
// the caller hands over in [Viewer.Secrets].
package scene

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
)

// plainBoard draws any game that has no board of its own.
const plainBoard = "plain"

// stagers add a game's own part to a scene.
var stagers = map[string]func(*Scene, game.View, Viewer) error{
	"labyrinth": stageLabyrinth,
	"duel":      stageDuel,
	"roaches":   stageRoaches,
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
	// Unaided leaves out the sketches, for a table that draws its own maps.
	Unaided bool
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
	// Log holds the latest moves, the oldest first.
	Log []Entry `json:"log"`
	// Stage is the game's own part.
	Stage any `json:"stage"`
}

// Board returns the name of a game's board: the element NAME-board, which
// static/boards/NAME.js defines.
func Board(gameName string) string {
	if stagers[gameName] == nil {
		return plainBoard
	}
	return gameName
}

// Build returns the scene after a view's last line. It follows the whole game,
// so build one only for a client that draws it, and outside any lock.
func Build(view game.View, viewer Viewer) (*Scene, error) {
	s := &Scene{
		Board: Board(view.Game), Players: view.Players, Seat: viewer.Seat,
		Over: view.Result != game.Open, Winner: view.Result.Winner(),
	}
	s.Log, s.Seq = latest(view, viewer.Lang)
	stage := stagers[view.Game]
	if stage == nil {
		stage = stagePlain
	}
	if err := stage(s, view, viewer); err != nil {
		return nil, err
	}
	if s.Over {
		s.Turn = 0
	}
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
