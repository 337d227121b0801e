package game

import (
	"io"
	"regexp"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

const (
	maxKeys      = 64
	maxLineBytes = 8192
	// maxLines leaves room for the longest legal game: eight seats, seven of
	// which offer a draw before every move.
	maxLines = 10 * MaxMoves
)

var (
	versionLine = regexp.MustCompile(`^` + formatName + `:? ?(\S+)$`)
	keyLine     = regexp.MustCompile(`^(\pL[\pL\d \t_-]*):(.*)$`)
	numberedKey = regexp.MustCompile(`^(\pL+)(\d+)$`)
)

// ReadRecord reads a record as people type and save it, in UTF-8, UTF-16 or
// Windows-1251, up to 4 MB. It checks the form alone: [Replay] judges the game.
func ReadRecord(r io.Reader) (Record, error) {
	content, err := textfile.Read(r)
	if err != nil {
		return Record{}, err
	}
	var p parser
	p.next = p.version
	for raw := range strings.Lines(content) {
		p.number++
		if err := p.read(raw); err != nil {
			return Record{}, fault.AtLine(err, p.number)
		}
	}
	if err := p.finish(); err != nil {
		return Record{}, fault.AtLine(err, max(p.number, 1))
	}
	return p.record, nil
}

// ReadView reads a view as [ReadRecord] reads a record. Each game's package
// judges what it says.
func ReadView(r io.Reader) (View, error) {
	record, err := ReadRecord(r)
	return View{Header: record.Header, Lines: record.Lines, Result: record.Result}, err
}

// ParseLine reads one move or dice line.
func ParseLine(s string) (Line, error) {
	move, reply, _ := strings.Cut(s, ":")
	first, rest, _ := strings.Cut(textfile.Fold(move), " ")
	if first == "dice" {
		roll, err := strconv.ParseUint(strings.TrimSpace(rest+" "+reply), 10, 8)
		if err != nil || roll == 0 {
			return Line{}, fault.New("record.dice", "%q is not a roll; write one like \"dice 4\"", fault.Clip(s))
		}
		return Line{Dice: int(roll)}, nil
	}
	seat, err := strconv.ParseUint(first, 10, 8)
	if err != nil || seat == 0 || rest == "" {
		return Line{}, fault.New("record.move", "%q is not a move; write the seat and the action, like \"1 go up\"", fault.Clip(s))
	}
	reply = strings.ReplaceAll(textfile.Fold(strings.ReplaceAll(reply, ",", " , ")), " ,", ",")
	return Line{Seat: Seat(seat), Action: rest, Reply: reply}, nil
}

// parseResult reads what follows "result:".
func parseResult(s string) (Result, error) {
	switch word := textfile.Fold(s); word {
	case Open.String():
		return Open, nil
	case Draw.String():
		return Draw, nil
	default:
		seat, err := strconv.ParseUint(word, 10, 8)
		if err != nil || seat == 0 {
			return Open, fault.New("record.result", "%q is not a result; write the winner's seat, draw or open", fault.Clip(word))
		}
		return Win(Seat(seat)), nil
	}
}

// parser reads a record a line at a time.
type parser struct {
	record  Record
	number  int
	next    func(line string) error // reads the part of the record that comes next
	started bool
	noted   Line // holds the notes for the next move
	// drawing gathers the lines under the last key, if that had no value of its own.
	drawing *strings.Builder
}

func (p *parser) read(raw string) error {
	if len(raw) > maxLineBytes && len(strings.TrimSpace(raw)) > maxLineBytes && !isComment(raw) {
		return fault.New("record.long-line", "the line is longer than %d bytes", maxLineBytes)
	}
	line := strings.TrimSpace(raw)
	skipped := line == "" || isComment(line)
	switch {
	case p.drawing != nil && skipped:
		p.drawing.WriteByte('\n') // keeps the drawing's line numbers true
	case p.drawing != nil && !keyLine.MatchString(line):
		p.drawing.WriteString(strings.TrimSuffix(raw, "\n") + "\n")
	case skipped:
		p.note(strings.TrimPrefix(line, notePrefix))
	default:
		p.endDrawing()
		return p.next(line)
	}
	return nil
}

func (p *parser) note(comment string) {
	switch cause := Cause(comment); cause {
	case hintNote:
		p.noted.Hinted = true
	case Timeout, Skipped, StandIn, Removed:
		p.noted.Cause = cause
	}
}

func isComment(line string) bool { return strings.HasPrefix(strings.TrimSpace(line), "#") }

func (p *parser) version(line string) error {
	match := versionLine.FindStringSubmatch(textfile.Fold(line))
	if match == nil {
		return errNoVersion()
	}
	switch version, _ := strconv.ParseFloat(match[1], 64); {
	case version > formatVersion:
		return fault.New("record.later-version", "this record is in format version %v, and this program reads version %d; update Igroteka", version, formatVersion)
	case version != formatVersion:
		return errNoVersion()
	}
	p.started, p.next = true, p.key
	return nil
}

func errNoVersion() error {
	return fault.New("record.no-version", "a record must begin with the line \"igroteka 1\"")
}

func (p *parser) key(line string) error {
	match := keyLine.FindStringSubmatch(line)
	if match == nil && strings.HasPrefix(line, "+-") {
		return fault.New("record.drawing-key", "a drawing needs its key on the line above it, such as \"maze:\" or \"flat:\"")
	}
	if match == nil {
		return fault.New("record.key", "%q is not a header line; write \"key: value\", and \"moves:\" before the moves", fault.Clip(line))
	}
	h := &p.record.Header
	key, value := numberedKey.ReplaceAllString(textfile.Fold(match[1]), "$1 $2"), strings.TrimSpace(match[2])
	if h.Has(key) || key == gameKey && h.gameLine != 0 || key == playersKey && h.playersLine != 0 {
		return fault.New("record.repeated-key", "the key %q is given twice", fault.Clip(key))
	}
	var err error
	switch key {
	case gameKey:
		h.Game, h.gameLine = textfile.Fold(value), p.number
	case playersKey:
		h.playersLine = p.number
		h.Players, err = parsePlayers(value)
	case "moves":
		h.endLine, p.next, p.noted = p.number, p.move, Line{}
		if value != "" {
			return p.move(value)
		}
	case "result":
		h.endLine = p.number
		return p.move(line)
	default:
		if len(h.Fields) == maxKeys {
			return fault.New("record.many-keys", "the header has more than %d keys", maxKeys)
		}
		h.Fields = append(h.Fields, Field{Key: key, Value: value, Line: p.number})
		if value == "" {
			p.drawing = new(strings.Builder)
		}
	}
	return err
}

func (p *parser) endDrawing() {
	if p.drawing != nil && strings.TrimSpace(p.drawing.String()) != "" {
		f := &p.record.Fields[len(p.record.Fields)-1]
		f.Value = p.drawing.String()
		f.Line++
	}
	p.drawing = nil
}

func (p *parser) move(line string) (err error) {
	if key, value, _ := strings.Cut(line, ":"); strings.EqualFold(strings.TrimSpace(key), "result") {
		p.next = func(string) error { return fault.New("record.after-result", "nothing may follow the result") }
		if strings.TrimSpace(value) != "" {
			p.record.resultLine = p.number
			p.record.Result, err = parseResult(value)
		}
		return err
	}
	if len(p.record.Lines) == maxLines {
		return fault.New("record.many-lines", "the record has more than %d moves and rolls", maxLines)
	}
	l, err := ParseLine(line)
	if l.Number = p.number; !l.IsRoll() {
		l.Hinted, l.Cause, p.noted = p.noted.Hinted, p.noted.Cause, Line{}
	}
	p.record.Lines = append(p.record.Lines, l)
	return err
}

func (p *parser) finish() error {
	p.endDrawing()
	h := &p.record.Header
	if h.endLine == 0 {
		h.endLine = p.number
	}
	switch {
	case !p.started:
		return errNoVersion()
	case h.gameLine == 0:
		return errMissingKey(gameKey).At(h.endLine)
	case h.playersLine == 0:
		return errMissingKey(playersKey).At(h.endLine)
	}
	return nil
}
