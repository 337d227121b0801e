// Package protocol speaks the bot protocol from both ends: [Serve] is a bot on
// standard input and output, and a [Program] is such a bot as a referee sees it.
package protocol

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

const (
	yourMove = "your-move"

	maxLineBytes   = 8192
	maxHeaderBytes = 64 << 10
	// maxGameLines is as many as a record may have.
	maxGameLines = 10 * game.MaxMoves
)

// Seater makes the player for a seat of the game that a view's header describes.
type Seater func(h game.Header, seat game.Seat) (bot.Player, error)

// Serve plays game after game until the input ends, and answers each call to
// move within think. For the first, the time since the program was launched
// counts too. An error in the input is a fault with its line.
func Serve(ctx context.Context, in io.Reader, out io.Writer, seat Seater, think time.Duration, launched time.Time) error {
	s := server{out: out, seater: seat, think: think, launched: launched}
	lines := bufio.NewScanner(in)
	lines.Buffer(nil, maxLineBytes+len("\r\n"))
	lines.Split(splitLines())
	for lines.Scan() {
		s.number++
		if err := s.read(ctx, strings.TrimPrefix(lines.Text(), "\ufeff")); err != nil {
			return s.place(err)
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		s.number++
		return s.place(fault.New("record.long-line", "the line is longer than %d bytes", maxLineBytes))
	}
	if lines.Err() == nil && s.inHeader {
		return s.place(fault.New("protocol.cut-short", `the input ends inside a header, before "moves:"`))
	}
	return lines.Err()
}

// splitLines ends a line at LF, CR LF or CR. It never waits to see what follows
// a CR, because the referee may be waiting for an answer to that line.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (advance int, line []byte, err error) {
		if afterCR && len(data) > 0 && data[0] == '\n' {
			advance, data = 1, data[1:]
		}
		switch end := bytes.IndexAny(data, "\r\n"); {
		case end >= 0:
			afterCR = data[end] == '\r'
			return advance + end + 1, data[:end], nil
		case atEOF && len(data) > 0:
			return advance + len(data), data, nil
		}
		return 0, nil, nil
	}
}

type server struct {
	out      io.Writer
	seater   Seater
	think    time.Duration
	launched time.Time // zero after the first answer

	// Lines are numbered from the start of their game, as in a view of it.
	before, number int
	header         strings.Builder
	inHeader       bool
	seat           game.Seat
	view           game.View
	player         bot.Player // nil until the header has ended
}

// place points an error at a line of the whole input.
func (s *server) place(err error) error {
	if f, ok := errors.AsType[*fault.Error](fault.AtLine(err, s.number)); ok {
		return f.At(s.before + f.Line)
	}
	return err
}

func (s *server) read(ctx context.Context, raw string) error {
	line := textfile.Fold(raw)
	key, value, _ := strings.Cut(line, ":")
	key, value = strings.TrimSpace(key), strings.TrimSpace(value)
	switch {
	case s.player == nil:
		s.inHeader = key != "moves" && (s.inHeader || line != "" && line[0] != '#')
		return s.readHeader(raw, key, value)
	case line == "" || line[0] == '#':
		return nil
	case line == yourMove:
		return s.answer(ctx)
	case key == "result":
		*s = server{out: s.out, seater: s.seater, think: s.think, before: s.before + s.number}
		return nil
	case len(s.view.Lines) == maxGameLines:
		return fault.New("record.many-lines", "the record has more than %d moves and rolls", maxGameLines)
	}
	l, err := game.ParseLine(line)
	l.Number = s.number
	s.view.Lines = append(s.view.Lines, l)
	return err
}

func (s *server) readHeader(raw, key, value string) error {
	switch key {
	case "moves":
		return s.begin()
	case yourMove:
		return fault.New("protocol.early", `a header, "seat: N" and "moves:" must come before your-move`)
	case "seat":
		seat, err := strconv.ParseUint(value, 10, 8)
		if err != nil || seat == 0 {
			return fault.New("protocol.seat", "%q is not a seat in this game", fault.Clip(value))
		}
		s.seat, raw = game.Seat(seat), "" // a view has no such key
	}
	if s.header.Len()+len(raw) > maxHeaderBytes {
		return fault.New("protocol.long-header", `the header is longer than %d KB; it must end with "moves:"`, maxHeaderBytes>>10)
	}
	s.header.WriteString(raw + "\n")
	return nil
}

func (s *server) begin() (err error) {
	if s.view, err = game.ReadView(strings.NewReader(s.header.String())); err != nil {
		return err
	}
	switch {
	case s.seat == 0:
		return fault.New("protocol.no-seat", `the line "seat: N" must come before "moves:"`)
	case int(s.seat) > s.view.Seats():
		return fault.New("protocol.seat", "%q is not a seat in this game", strconv.Itoa(int(s.seat)))
	}
	s.player, err = s.seater(s.view.Header, s.seat)
	return err
}

func (s *server) answer(ctx context.Context) error {
	// The last fifth is for winding up, and for the answer to travel.
	allowed := s.think - s.think/5
	if age := time.Since(s.launched); age < s.think {
		// The call may have been waiting since the launch.
		allowed = max(allowed-age, s.think/2)
	}
	s.launched = time.Time{}
	ctx, cancel := context.WithTimeout(ctx, allowed)
	defer cancel()
	action, err := s.player.Move(ctx, s.view)
	if err == nil {
		_, err = fmt.Fprintln(s.out, action)
	}
	return err
}
