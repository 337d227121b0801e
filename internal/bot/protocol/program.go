package protocol

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

const (
	// StartUp is the time that a program has for its first move, on top of the usual.
	StartUp = 3 * time.Second
	// farewell is the time that a program has to end by itself after the game.
	farewell = time.Second

	maxAnswerBytes = 1024
)

// Command says how to run a bot that is another program.
type Command struct {
	// Line is a command for the system's shell.
	Line string
	// Timeout is the time for a move.
	Timeout time.Duration
	// Log, unless nil, is given the program's standard error.
	Log io.Writer
	// Describe, unless nil, has the program spoken to in JSON.
	Describe Describer
}

// Program is another program at one seat of one game. It is a [bot.Player] and
// a [bot.Watcher]. Whatever the program does, no method waits beyond the time allowed.
type Program struct {
	command Command
	dialect dialect
	seat    game.Seat
	process *process
	log     *errorLog
	outbox  *outbox
	answers chan answer
	pumps   sync.WaitGroup

	greeted, asked, ended, failed bool
	told                          int // lines sent
}

// answer is a line of the program's output, or the reason why there are no more.
type answer struct {
	line string
	err  error
}

// Start runs the command for a seat. The caller must close the program.
func (c Command) Start(seat game.Seat) (*Program, error) {
	process, err := startProcess(c.Line)
	if err != nil {
		return nil, fault.New("protocol.start", "cannot start the bot %q: %v", fault.Clip(c.Line), err)
	}
	p := &Program{command: c, dialect: c.dialect(), seat: seat, process: process, log: newErrorLog(c.Log), outbox: newOutbox(), answers: make(chan answer, 2)}
	p.pumps.Go(func() { p.outbox.drain(process.stdin) })
	p.pumps.Go(func() { p.log.drain(process.stderr) })
	p.pumps.Go(func() { p.listen(process.stdout) })
	return p, nil
}

func (c Command) dialect() dialect {
	if c.Describe != nil {
		return jsonDialect{c.Describe}
	}
	return textDialect{}
}

// listen passes lines on until the output ends, or until more of it comes than
// can be answers. So it never blocks on the channel.
func (p *Program) listen(stdout io.Reader) {
	r := bufio.NewReaderSize(stdout, maxAnswerBytes)
	for {
		line, err := r.ReadSlice('\n')
		a := answer{line: strings.TrimSpace(string(line))}
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			a.err = fault.New("protocol.long-answer", "it wrote a line longer than %d bytes", maxAnswerBytes)
		case err != nil:
			a.err = io.EOF
		case r.Buffered() > 0 || len(p.answers) > 0:
			a.err = errChatter(a.line)
		}
		if p.answers <- a; a.err != nil {
			return
		}
	}
}

func errChatter(line string) error {
	return fault.New("protocol.chatter", "it wrote more than one line for a move, among them %q; other output belongs on standard error", fault.Clip(line))
}

// Watch tells the program what has happened since it was last told.
func (p *Program) Watch(view game.View) {
	if p.ended {
		return
	}
	var news strings.Builder
	if !p.greeted {
		news.WriteString(p.dialect.start(view.Header, p.seat))
	}
	for ; p.told < len(view.Lines); p.told++ {
		news.WriteString(p.dialect.line(view.Lines[p.told]))
	}
	if p.greeted, p.ended = true, view.Result != game.Open; p.ended {
		news.WriteString(p.dialect.result(view.Result))
	}
	p.outbox.send(news.String())
}

// Move asks the program for its action. An error says why it gave none, and the
// program is stopped.
func (p *Program) Move(ctx context.Context, view game.View) (string, error) {
	action, err := p.ask(ctx, view)
	if err != nil {
		p.failed = true
		p.process.kill()
	}
	return action, err
}

func (p *Program) ask(ctx context.Context, view game.View) (string, error) {
	allowed := p.command.Timeout
	if !p.asked {
		allowed += StartUp
	}
	unasked := p.asked && len(p.answers) > 0
	p.asked = true
	turn, err := p.dialect.turn(view)
	if err != nil {
		return "", err
	}
	p.Watch(view)
	p.outbox.send(turn)

	select {
	case a := <-p.answers:
		switch {
		case p.log.overflowed():
			return "", errLogFlood()
		case errors.Is(a.err, io.EOF):
			return "", p.whyEnded()
		case a.err != nil:
			return a.line, a.err
		case unasked:
			return "", errChatter(a.line)
		}
		return p.dialect.action(a.line)
	case <-p.log.flooded:
		return "", errLogFlood()
	case <-time.After(allowed):
		return "", fault.New("protocol.late", "it did not answer within %v; does it flush its output?", allowed)
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

// whyEnded explains an output that has ended.
func (p *Program) whyEnded() error {
	if !soon(p.process.exited) {
		return fault.New("protocol.closed", "it closed its output")
	}
	if soon(p.log.ended) && p.log.lastLine() != "" {
		return fault.New("protocol.crashed", "it ended (%v), and its last words were %q", p.process.state, p.log.lastLine())
	}
	return fault.New("protocol.exited", "it ended (%v) without an answer", p.process.state)
}

// Close ends the program's input, gives it a moment to end by itself, and then
// stops it together with every process that it started.
func (p *Program) Close() {
	p.outbox.close()
	if p.ended && !p.failed {
		soon(p.process.exited)
	}
	p.process.kill()
	<-p.process.exited
	soon(p.log.ended)
	closeAll(p.process.stdin, p.process.stdout, p.process.stderr)
	p.pumps.Wait()
}

// soon reports whether done is closed within the time of a farewell.
func soon(done <-chan struct{}) bool {
	select {
	case <-done:
		return true
	case <-time.After(farewell):
		return false
	}
}

func closeAll(files ...*os.File) {
	for _, f := range files {
		f.Close()
	}
}
