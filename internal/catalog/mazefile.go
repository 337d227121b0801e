package catalog

import (
	"io"
	"regexp"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/text"
)

// recordSign finds a line that a record has and the title of a drawing would not.
var recordSign = regexp.MustCompile(`(?im)^[ \t]*(igroteka[ \t]+\d+[ \t]*$|moves[ \t]*:[ \t]*$)`)

// MazeFile is a bare drawing or a record, read and judged.
type MazeFile struct {
	// Header is the record's, or has only the drawing, under the first of [Game.MazeKeys].
	Header game.Header
	// Mazes has the findings for each maze in the file.
	Mazes []Findings
}

// ReadMazeFile reads a bare drawing or a record of this game.
func (g Game) ReadMazeFile(r io.Reader) (MazeFile, error) {
	if g.CheckMaze == nil {
		return MazeFile{}, fault.New("catalog.no-maze", "%s is not played in a maze", g.Name)
	}
	content, err := text.Read(r)
	if err != nil {
		return MazeFile{}, err
	}
	file := MazeFile{Header: game.Header{Game: g.Name, Fields: []game.Field{{Key: g.MazeKeys[0], Value: content, Line: 1}}}}
	if recordSign.MatchString(content) {
		record, err := game.ReadRecord(strings.NewReader(content))
		if err != nil {
			return MazeFile{}, err
		}
		if _, err := game.NewMatch(g.Rules, record.Header); err != nil {
			return MazeFile{}, err
		}
		file.Header = record.Header
	}
	for _, key := range g.MazeKeys {
		if has(file.Header, key) {
			found, err := g.CheckMaze(file.Header, key)
			if err != nil {
				return MazeFile{}, err
			}
			file.Mazes = append(file.Mazes, found)
		}
	}
	return file, nil
}
