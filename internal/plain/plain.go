// Package plain is the terminal game line by line, for pipes and screen
// readers: sentences out, typed commands in, and no control codes.
package plain

import (
	"bufio"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/award"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/local"
	"github.com/igroteka/igroteka/internal/status"
	"github.com/igroteka/igroteka/internal/text"
)

// maxLine is the longest line that is read as a command, in bytes.
const maxLine = 1000

// Console is a conversation with the people at one keyboard.
type Console struct {
	lang  i18n.Lang
	store *local.Store
	in    *bufio.Reader
	out   io.Writer
}

// New returns a console that reads commands from in and answers on out.
func New(lang i18n.Lang, store *local.Store, in io.Reader, out io.Writer) *Console {
	return &Console{lang: lang, store: store, in: bufio.NewReaderSize(in, maxLine+len("\n")), out: out}
}

// Menu asks for a game, new or saved. A new one has a person against bots of
// the level. If the answer is to leave, there is no session.
func (c *Console) Menu(level bot.Level) (*local.Session, error) {
	saves, damaged := c.store.Unfinished()
	for _, err := range damaged {
		c.refuse(err)
	}
	games := c.store.Games
	for i, g := range games {
		c.say(strconv.Itoa(i+1) + ". " + c.lang.T("game."+g.Name) + ". " + c.lang.T("game."+g.Name+".about"))
	}
	for i, saved := range saves {
		c.say(strconv.Itoa(len(games)+i+1) + ". " + c.lang.T("play.continue") + ": " + status.Saved(c.lang, saved))
	}
	for {
		c.say(c.lang.T("plain.menu"))
		line, err := c.readLine()
		if err != nil {
			return nil, ignoreEOF(err)
		}
		answer := strings.Join(words(line), " ")
		number, _ := strconv.Atoi(answer)
		for i, g := range games {
			if number == i+1 || answer == g.Name || answer == strings.Join(words(i18n.Russian.T("game."+g.Name)), " ") {
				return c.store.Deal(local.NewPlan(g, g.Presets[0], level).Named(c.lang))
			}
		}
		if i := number - len(games) - 1; 0 <= i && i < len(saves) {
			return c.store.Resume(saves[i])
		}
		switch typed, _ := parseCommand(line); typed.verb {
		case askQuit:
			return nil, nil
		case askAwards:
			c.awards()
		}
	}
}

// Play runs a session until the game or the input ends, and offers another game.
func (c *Console) Play(ctx context.Context, s *local.Session) error {
	for {
		err := (&table{Console: c, session: s}).run(ctx)
		again := false
		if s.Over() {
			again, err = c.confirm(c.lang.T("plain.again"))
		} else if s.SaveError() == nil {
			c.say(c.lang.T("play.saved"))
		}
		if !again {
			return errors.Join(ignoreEOF(err), s.SaveError())
		}
		if s, err = c.store.Deal(s.Plan.Again()); err != nil {
			return err
		}
	}
}

func (c *Console) awards() {
	profile, err := c.store.Profile()
	if err != nil {
		c.refuse(err)
		return
	}
	for _, a := range award.All() {
		c.say(c.lang.T("award."+string(a)) + ". " + status.Award(c.lang, profile, a))
	}
	c.say(c.lang.T("award.conditions"))
}

// confirm asks a question, to which anything but yes is no.
func (c *Console) confirm(question string) (bool, error) {
	c.say(question + " " + c.lang.T("plain.yes-no"))
	line, err := c.readLine()
	typed, _ := parseCommand(line)
	return typed.verb == sayYes, err
}

// readLine returns the next line that has any text. It refuses a line that is
// too long as soon as the limit is passed, and skips the rest of it.
func (c *Console) readLine() (string, error) {
	for {
		raw, err := c.in.ReadSlice('\n')
		if errors.Is(err, bufio.ErrBufferFull) {
			c.refuse(fault.New("plain.long-line", "the line is longer than %d bytes", maxLine))
			for raw = nil; errors.Is(err, bufio.ErrBufferFull); {
				_, err = c.in.ReadSlice('\n')
			}
		}
		line, notText := text.Read(bytes.NewReader(raw))
		if notText != nil {
			c.refuse(notText)
		}
		if line = strings.TrimSpace(line); line != "" {
			return line, nil
		}
		if err != nil {
			return "", err
		}
	}
}

func (c *Console) say(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(c.out, strings.TrimRight(line, "\n"))
	}
}

func (c *Console) refuse(err error) { c.say(status.Refusal(c.lang, err)) }

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
