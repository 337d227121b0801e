// Package adventure is a path of short levels that teach the games one thing
// at a time. The levels are data, in the folder chapters.
//
// A level is played at an ordinary table. It deals the game ([Level.Deal]),
// says a word after each move ([Level.Coach]) and gives stars at the end
// ([Level.Judge]). What that takes in one game is that game's course.
package adventure

import (
	"context"
	"embed"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
)

//go:embed chapters tips verdicts.toml
var files embed.FS

var load = sync.OnceValues(func() (*Path, error) { return read(files) })

// Load returns the path. It is read when it is first asked for, and must not be changed.
func Load() (*Path, error) { return load() }

// Path is all the chapters, in order.
type Path struct{ Chapters []*Chapter }

// Chapter is a few levels of one game.
type Chapter struct {
	ID, Game string
	Title    i18n.Text
	Levels   []*Level
}

// Level is one kind of short game.
type Level struct {
	// ID never changes, because progress is stored by it.
	ID, Game string
	Chapter  *Chapter
	// Number counts from 1 over the whole path.
	Number      int
	Title, Goal i18n.Text
	// Icon names the picture of the new thing.
	Icon string
	// Needs is the id of the level to pass first, or "" for one that is open from the start.
	Needs string
	Help  catalog.Help
	// Seats has the rivals' levels, and "" for the player.
	Seats []bot.Level
	// Verbs are the kinds of action in play.
	Verbs bot.Verbs
	// Join asks the player to join two pieces of the map in the notebook.
	Join bool

	kind     catalog.Game
	course   *course
	recipe   recipe
	par      int // of a set position, or 0
	tips     []tip
	verdicts *verdicts
}

// Levels lists the levels of all chapters, in order.
func (p *Path) Levels() []*Level {
	var levels []*Level
	for _, c := range p.Chapters {
		levels = append(levels, c.Levels...)
	}
	return levels
}

// Level returns the level with that id.
func (p *Path) Level(id string) (*Level, bool) {
	l := p.find(func(l *Level) bool { return l.ID == id })
	return l, l != nil
}

// Next returns the level that passing one opens, or nil at the end of a game's chapters.
func (p *Path) Next(passed *Level) *Level {
	return p.find(func(l *Level) bool { return l.Needs == passed.ID })
}

func (p *Path) find(wanted func(*Level) bool) *Level {
	levels := p.Levels()
	if i := slices.IndexFunc(levels, wanted); i >= 0 {
		return levels[i]
	}
	return nil
}

// Seat returns the player's seat.
func (l *Level) Seat() game.Seat { return game.Seat(slices.Index(l.Seats, "") + 1) }

// A course is what levels need to know of one game.
type course struct {
	// draft draws the hidden part of a game, and reports whether it meets the level's demands.
	// It is nil where nothing is hidden.
	draft func(l *Level, rng *rand.Rand) (catalog.Settings, bool, error)
	// measures are what a level may make demands on.
	measures []string
	// notice says which of the signs hold for a seat, beyond those that all games share.
	notice func(view game.View, seat game.Seat) (signs, error)
	signs  []string
	// waste counts the player's moves that a bot with the same knowledge would have spared.
	waste func(ctx context.Context, l *Level, view game.View) (int, error)
}

func courseOf(name string) (*course, bool) {
	c, ok := map[string]*course{"labyrinth": labyrinthCourse(), "duel": duelCourse(), "roaches": roachesCourse()}[name]
	return c, ok
}
