package catalog

import (
	"cmp"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

// Form is how much of a record a file has.
type Form int

// The forms of a [BoardFile].
const (
	// BareDrawing is a maze or a flat, and nothing else.
	BareDrawing Form = iota
	// BareKeys are header keys, among them the [Game.BoardKey].
	BareKeys
	// WholeRecord is a record or a view. Its moves are passed over.
	WholeRecord
)

// BoardFile is a file that sets a game up. It is read, but not yet judged by the rules.
type BoardFile struct {
	Game Game
	Form Form
	// Header has the file's own line numbers. Only that of a [WholeRecord] has players.
	Header game.Header
}

// recordLine matches the lines that every record has. A drawing's title may look like one of them, but not like two.
var recordLine = regexp.MustCompile(`(?im)^[ \t]*(igroteka:?[ \t]*\d|(game|players|moves)[ \t]*:)`)

// ReadBoard is the one reader of the files that hold a board. The file must be
// for the game with that name; without a name, the file decides.
func (l List) ReadBoard(name string, r io.Reader) (BoardFile, error) {
	data, err := textfile.ReadBytes(r)
	if err != nil {
		return BoardFile{}, err
	}
	if !slices.ContainsFunc(data, func(b byte) bool { return b >= ' ' }) {
		return l.boardOfDrawing(name, string(data)) // a binary maze, which decoding would spoil
	}
	content, err := textfile.Decode(data)
	if err != nil {
		return BoardFile{}, err
	}
	if len(recordLine.FindAllString(content, 2)) == 2 {
		return l.boardOfRecord(name, content)
	}
	if i := slices.IndexFunc(l, func(g Game) bool { return g.BoardKey != "" && hasKey(content, g.BoardKey) }); i >= 0 {
		return l[i].boardOfKeys(name, content)
	}
	return l.boardOfDrawing(name, content)
}

// ReadBoard is [List.ReadBoard] for a file that must be for this game.
func (g Game) ReadBoard(r io.Reader) (BoardFile, error) { return List{g}.ReadBoard(g.Name, r) }

func checkGame(found, wanted string) error {
	if wanted != "" && found != wanted {
		return fault.New("design.other-game", "this file is for %q, not for %s", fault.Clip(found), wanted)
	}
	return nil
}

func (l List) boardOfRecord(name, content string) (BoardFile, error) {
	record, err := game.ReadRecord(strings.NewReader(content))
	if err != nil {
		return BoardFile{}, err
	}
	if err := checkGame(record.Game, name); err != nil {
		return BoardFile{}, fault.AtLine(err, record.Line("game"))
	}
	g, err := l.Of(record.Header)
	return BoardFile{Game: g, Form: WholeRecord, Header: record.Header}, err
}

func hasKey(content string, keys ...string) bool {
	for line := range strings.Lines(content) {
		if key, _, found := strings.Cut(line, ":"); found && slices.Contains(keys, textfile.Fold(key)) {
			return true
		}
	}
	return false
}

// boardOfKeys reads the keys as if a record's first lines stood above them, and counts lines without those.
func (g Game) boardOfKeys(name, content string) (BoardFile, error) {
	heading := game.Header{Game: g.Name, Players: NumberedPlayers(g.MinSeats)}.String()
	above := strings.Count(heading, "\n")
	record, err := game.ReadRecord(strings.NewReader(heading + content))
	if f, ok := errors.AsType[*fault.Error](err); ok {
		err = f.At(max(0, f.Line-above))
	}
	for i := range record.Fields {
		record.Fields[i].Line -= above
	}
	file := BoardFile{Game: g, Form: BareKeys, Header: game.Header{Game: g.Name, Fields: record.Fields}}
	return file, cmp.Or(checkGame(g.Name, name), err)
}

func (l List) boardOfDrawing(name, content string) (BoardFile, error) {
	content, drawing, err := cutCaption(content)
	if err != nil {
		return BoardFile{}, err
	}
	// Only a board has marks that leave no doubt. A maze is taken for any game that is asked for.
	claims := func(g Game) bool { return g.Claims != nil && g.Claims(drawing) }
	if i := slices.IndexFunc(l, func(g Game) bool { return g.BoardKey != "" && claims(g) }); i >= 0 {
		if err := checkGame(l[i].Name, name); err != nil {
			return BoardFile{}, err
		}
		name = l[i].Name
	} else if i := slices.IndexFunc(l, claims); i >= 0 && name == "" {
		name = l[i].Name
	}
	g, err := l.Find(name)
	if err == nil && g.BoardKey != "" && hasKey(content, g.Keys...) {
		err = g.errNoBoardKey(drawing) // else the keys would pass for a title
	}
	field := game.Field{Key: g.DrawingKey(), Value: content, Line: 1}
	return BoardFile{Game: g, Form: BareDrawing, Header: game.Header{Game: name, Fields: []game.Field{field}}}, err
}

// cutCaption reads a drawing, and returns the text down to its end. In a record, text below a
// drawing is a mistake, such as moves without "moves:". In a file of its own it is only a caption.
func cutCaption(content string) (string, grid.Drawing, error) {
	drawing, err := grid.ParseDrawing(content, 1)
	if f, ok := errors.AsType[*fault.Error](err); ok && f.Code == "drawing.text-below" {
		content = strings.Join(strings.SplitAfterN(content, "\n", f.Line)[:f.Line-1], "")
		drawing, err = grid.ParseDrawing(content, 1)
	}
	return content, drawing, err
}

func (g Game) errNoBoardKey(d grid.Drawing) error {
	top := d.SideLine(grid.Side{Dir: grid.Up})
	return fault.New("catalog.no-board-key", "this drawing needs the line %q above it, to be read as a board for %s", g.BoardKey+":", g.Name).At(top)
}

// DrawingKey returns the key that a bare drawing stands for, or "".
func (g Game) DrawingKey() string {
	if len(g.MazeKeys) > 0 {
		return g.MazeKeys[0]
	}
	return g.BoardKey
}

// JudgeWith judges the file as [List.OpenBoard] does, with those of the settings that are header keys on top of its own.
func (f BoardFile) JudgeWith(settings Settings) (Board, error) {
	for _, key := range f.Game.Keys {
		if value := settings[key]; value != "" {
			f.Header = f.Header.With(key, value)
		}
	}
	return f.judge()
}
