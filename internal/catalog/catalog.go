// Package catalog is the list of games. Tables, storage and commands reach a
// game through it, and know none by name.
package catalog

import (
	"io"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
)

// All returns every game.
func All() List { return List{labyrinthGame(), duelGame(), roachesGame()} }

// List is a choice of games.
type List []Game

// Game is a game with all that it takes to set one up.
type Game struct {
	game.Rules
	// Options are the settings that a form offers.
	Options []Option
	// Presets are the named set-ups. The first is the default.
	Presets []Preset
	NewBot  bot.Factory
	// Fill completes a header of players and settings: it draws what the
	// settings leave out, and takes away those that are no header keys.
	Fill func(h game.Header, rng *rand.Rand) (game.Header, error)
	// MazeKeys are the keys that hold a hidden maze. Without any, CheckMaze is nil too.
	MazeKeys []string
	// CheckMaze judges a maze. The header has it under the key, and is either a
	// record's or, for a bare drawing, empty but for that.
	CheckMaze func(h game.Header, key string) (Findings, error)
	// DrawnBy returns the key of the maze that a seat draws and may see, or "".
	// It is nil where players draw nothing.
	DrawnBy func(seat game.Seat, seats int) string
}

// Findings is what is known of a legal maze.
type Findings struct {
	Drawing grid.Drawing
	// Notes are plain facts, and Warnings what is probably not meant. Both are
	// faults, for the sake of their lines and translations.
	Notes, Warnings []error
}

// Settings choose a set-up: header keys, and the keys of [Game.Options].
type Settings map[string]string

// Option is one setting. Its label is the message "option.KEY". Left out, it
// takes the rules' own default.
type Option struct {
	Key string
	// Choices lists the values to pick from; without any, the value is a number
	// from Min to Max. A choice that is a word has the label "word.CHOICE".
	Choices  []string
	Min, Max int
}

// Preset is a named set-up. Its title is the message "preset.GAME.NAME", and
// its description "preset.GAME.NAME.about".
type Preset struct {
	Name string
	// Seats is the usual number of players.
	Seats    int
	Settings Settings
	// MovesEach, where set, gives a move limit of so many moves for each seat.
	MovesEach int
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

// Preset returns the preset with that name, or the default for "".
func (g Game) Preset(name string) (Preset, error) {
	names := make([]string, len(g.Presets))
	for i, p := range g.Presets {
		if p.Name == name || name == "" {
			return p, nil
		}
		names[i] = p.Name
	}
	return Preset{}, fault.New("catalog.preset", "unknown preset %q; %s has: %s", fault.Clip(name), g.Name, strings.Join(names, ", "))
}

// Deal starts a game for the players. The same settings and random source give
// the same game. A setting with an empty value counts as left out.
func (g Game) Deal(players []string, settings Settings, rng *rand.Rand) (*game.Match, error) {
	h := game.Header{Game: g.Name, Players: players}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if value := settings[key]; value != "" {
			h.Fields = append(h.Fields, game.Field{Key: key, Value: value})
		}
	}
	// With the wrong number of seats there is nothing to draw, and the match says why.
	if g.Fill != nil && g.MinSeats <= h.Seats() && h.Seats() <= g.MaxSeats {
		var err error
		if h, err = g.Fill(h, rng); err != nil {
			return nil, err
		}
	}
	return game.NewMatch(g.Rules, h)
}
