// Package catalog says what the product needs to know of a game, and sets games
// up. Each kit fills in a [Game], and package games lists them. Tables, pages and
// commands reach a game through that list, and know none by name.
package catalog

import (
	"context"
	"io"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/moments"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/internal/present/svg"
)

// List is a choice of games.
type List []Game

// Game is all that the product knows of one game. It takes rules, a preset and a
// bot to be played everywhere; each of the other fields adds to that.
type Game struct {
	game.Rules
	// Options are the settings that a form offers.
	Options []Option
	// Presets are the named set-ups. The first is the default.
	Presets []Preset
	NewBot  bot.Factory
	// Anchors are the bots' ratings, without which the game is not rated. DrawnAnchors
	// take their place where the players draw the mazes. BenchmarkAnchors measures both.
	Anchors, DrawnAnchors map[bot.Level]float64
	// Words has the game's messages, as locales/NAME.LANG.toml.
	Words fs.FS

	// Fill completes a header of players and settings: it draws what the
	// settings leave out, and takes away those that are no header keys.
	Fill func(h game.Header, rng *rand.Rand) (game.Header, error)
	// BoardKey is the key of a board that everybody sees.
	BoardKey string
	// MazeKeys are the keys that hold a hidden maze. Without any, CheckMaze is nil too.
	MazeKeys []string
	// CheckMaze judges a maze. The header has it under the key, and is either a
	// record's or, for a bare drawing, empty but for that.
	CheckMaze func(h game.Header, key string) (Findings, error)
	// Claims reports whether a bare drawing looks meant for this game, legal or not.
	Claims func(grid.Drawing) bool
	// DrawnBy returns the key of the maze that a seat draws and may see, or "".
	// It is nil where players draw nothing.
	DrawnBy func(seat game.Seat, seats int) string

	Narrator narrate.Narrator
	// Reasoner gives a hint its reason. It may be slow.
	Reasoner narrate.Reasoner
	// Stager needs a board to draw its stage, in web/boards/NAME.
	Stager  scene.Stager
	Moments moments.Finder
	Painter svg.Painter
	// Chart works out all that the players can know from a view, for JSON. It is slow.
	Chart func(context.Context, game.View) (any, error)
	// Lesson is the record of a guided first game.
	Lesson string

	// Goal is the reply that solves a maze, and Find ends the replies that are halfway there.
	Goal, Find string
	// Bump is the reply that a lone player should hear as seldom as may be.
	Bump string
}

// Scenes returns the builder of the game's scenes.
func (g Game) Scenes() scene.Builder {
	return scene.Builder{Game: g.Name, Narrator: g.Narrator, Stager: g.Stager}
}

// Words returns the common messages together with the games' own.
func (l List) Words() *i18n.Words {
	var own []fs.FS
	for _, g := range l {
		if g.Words != nil {
			own = append(own, g.Words)
		}
	}
	return i18n.NewWords(own...)
}

// Names lists the games' names.
func (l List) Names() []string {
	names := make([]string, len(l))
	for i, g := range l {
		names[i] = g.Name
	}
	return names
}

// Find returns the game with that name.
func (l List) Find(name string) (Game, error) {
	i := slices.Index(l.Names(), name)
	if i < 0 {
		return Game{}, fault.New("catalog.game", "unknown game %q; the games are: %s", fault.Clip(name), strings.Join(l.Names(), ", "))
	}
	return l[i], nil
}

// Of returns the game that a header names.
func (l List) Of(h game.Header) (Game, error) {
	g, err := l.Find(h.Game)
	return g, fault.AtLine(err, h.Line("game"))
}

// Replay reads a record of any of the games and referees it.
func (l List) Replay(r io.Reader) (Game, *game.Match, error) {
	record, err := game.ReadRecord(r)
	if err != nil {
		return Game{}, nil, err
	}
	g, err := l.Of(record.Header)
	if err != nil {
		return Game{}, nil, err
	}
	match, err := game.Replay(g.Rules, record)
	return g, match, err
}
