package catalog

import (
	"cmp"
	"io"
	"maps"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Findings is what is known of a legal maze.
type Findings struct {
	Drawing grid.Drawing
	// Notes are plain facts, and Warnings what is probably not meant. Both are
	// faults, for the sake of their lines and translations.
	Notes, Warnings []error
}

// Board is a maze or a flat that the rules allow, with the settings that came with it.
type Board struct {
	Game Game
	// Seats is the number of seats that it is made for, or 0 for any.
	Seats    int
	Settings Settings
	// Mazes has the findings for each of its mazes.
	Mazes []Findings
}

// OpenBoard reads a file as [List.ReadBoard] does, and judges it by the rules.
func (l List) OpenBoard(name string, r io.Reader) (Board, error) {
	file, err := l.ReadBoard(name, r)
	if err != nil {
		return Board{}, err
	}
	return file.judge()
}

// OpenMaze is [List.OpenBoard] for a file that must hold a maze of this game.
func (g Game) OpenMaze(r io.Reader) (Board, error) {
	if g.CheckMaze == nil {
		return Board{}, g.errNoMaze()
	}
	return List{g}.OpenBoard(g.Name, r)
}

func (g Game) errNoMaze() error {
	return fault.New("catalog.no-maze", "%s is not played in a maze", g.Name)
}

func (f BoardFile) judge() (Board, error) {
	g := f.Game
	b := Board{Game: g, Settings: Settings{}}
	switch {
	case f.Form != BareDrawing:
		if err := b.takeHeader(f); err != nil {
			return Board{}, err
		}
	case g.BoardKey != "":
		drawing, err := f.Header.Drawing(g.BoardKey)
		return Board{}, cmp.Or(err, g.errNoBoardKey(drawing))
	case g.CheckMaze == nil:
		return Board{}, g.errNoMaze()
	case g.DrawnBy != nil:
		b.Seats = 1 // one maze of a pair is for practice
	}
	for _, key := range g.MazeKeys {
		if f.Header.Has(key) {
			found, err := g.CheckMaze(f.Header, key)
			if err != nil {
				return Board{}, err
			}
			b.Mazes, b.Settings[key] = append(b.Mazes, found), found.Drawing.String()
		}
	}
	return b, nil
}

func (b *Board) takeHeader(f BoardFile) error {
	h := f.Header
	if f.Form == BareKeys {
		h.Players = NumberedPlayers(b.Game.MinSeats)
	} else {
		// By the keys that it leaves out a record means the rules' defaults, and not a preset's values.
		for _, key := range b.Game.Keys {
			b.Settings[key] = ""
		}
	}
	match, err := game.NewMatch(b.Game.Rules, h)
	if err != nil {
		return err
	}
	b.Seats = h.Seats()
	for _, field := range match.Record().Fields {
		b.Settings[field.Key] = field.Value
	}
	return nil
}

// For returns the board's settings for a number of seats. If it was made for
// another number, starts are picked anew, and a lone maze serves every seat.
func (b Board) For(seats int) Settings {
	settings := maps.Clone(b.Settings)
	if seats == b.Seats {
		return settings
	}
	delete(settings, StartsKey)
	for i, key := range slices.Backward(b.Game.MazeKeys) {
		if i >= max(seats, 1) {
			delete(settings, key)
		} else if settings[key] == "" {
			settings[key] = settings[b.Game.MazeKeys[0]]
		}
	}
	return settings
}
