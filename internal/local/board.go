package local

import (
	"errors"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/text"
	"github.com/igroteka/igroteka/labyrinth"
)

// Board is a maze or a flat from a file, with the settings that came with it.
type Board struct {
	Game catalog.Game
	// Seats is the number of seats that the file is made for, or 0 for any.
	Seats    int
	Settings catalog.Settings
}

var (
	recordSign = regexp.MustCompile(`(?im)^[ \t]*game[ \t]*:`)
	flatSign   = regexp.MustCompile(`(?im)^[ \t]*flat[ \t]*:`)
)

// ReadBoard reads a bare maze, the keys of a flat, or the header of a record.
// Without a game's name, the file decides.
func ReadBoard(games catalog.List, name string, r io.Reader) (Board, error) {
	content, err := text.Read(r)
	if err != nil {
		return Board{}, err
	}
	var b Board
	switch {
	case recordSign.MatchString(content):
		b, err = boardOfRecord(games, content)
	case flatSign.MatchString(content):
		b, err = boardOfFlat(games, content)
	default:
		return boardOfDrawing(games, name, content)
	}
	if err == nil && name != "" && name != b.Game.Name {
		err = fault.New("local.other-game", "this file is for %s, not for %s", b.Game.Name, name)
	}
	return b, err
}

func boardOfRecord(games catalog.List, content string) (Board, error) {
	record, err := game.ReadRecord(strings.NewReader(content))
	if err != nil {
		return Board{}, err
	}
	g, err := games.Of(record.Header)
	if err != nil {
		return Board{}, err
	}
	match, err := game.NewMatch(g.Rules, record.Header)
	if err != nil {
		return Board{}, err
	}
	b := Board{Game: g, Seats: record.Seats(), Settings: catalog.Settings{}}
	// A record means the rules' defaults by the keys that it leaves out, not a preset's values.
	for _, key := range g.Keys {
		b.Settings[key] = ""
	}
	for _, f := range match.Record().Fields {
		b.Settings[f.Key] = f.Value
	}
	return b, nil
}

func boardOfFlat(games catalog.List, content string) (Board, error) {
	const heading = "igroteka 1\ngame: roaches\nplayers: A, B\n"
	b, err := boardOfRecord(games, heading+content)
	if f, ok := errors.AsType[*fault.Error](err); ok {
		return b, f.At(max(0, f.Line-strings.Count(heading, "\n")))
	}
	// A flat alone says nothing of the rules, so those stay the preset's.
	maps.DeleteFunc(b.Settings, func(_, value string) bool { return value == "" })
	return b, err
}

func boardOfDrawing(games catalog.List, name, content string) (Board, error) {
	if name == "" {
		name = guessGame(content)
	}
	g, err := games.Find(name)
	if err != nil {
		return Board{}, err
	}
	file, err := g.ReadMazeFile(strings.NewReader(content))
	if err != nil {
		return Board{}, err
	}
	b := Board{Game: g, Settings: catalog.Settings{g.MazeKeys[0]: file.Mazes[0].Drawing.String()}}
	if g.DrawnBy != nil {
		b.Seats = 1 // one maze of a pair is for practice
	}
	return b, nil
}

// guessGame tells the mazes apart: Labyrinth's has an exit or marks of its own, and no start.
func guessGame(content string) string {
	d, err := grid.ParseDrawing(content, 1)
	if err == nil && len(d.Find(duel.MarkStart)) == 0 && (len(d.Gaps()) > 0 || d.CheckMarks("K") != nil) {
		return labyrinth.Rules().Name
	}
	return duel.Rules().Name
}

// For returns the board's settings for a number of seats. If the file was made
// for another number, starts are picked anew, and a lone maze serves every seat.
func (b Board) For(seats int) catalog.Settings {
	settings := maps.Clone(b.Settings)
	if seats == b.Seats {
		return settings
	}
	delete(settings, "starts")
	for i, key := range slices.Backward(b.Game.MazeKeys) {
		if i >= max(seats, 1) {
			delete(settings, key)
		} else if settings[key] == "" {
			settings[key] = settings[b.Game.MazeKeys[0]]
		}
	}
	return settings
}
