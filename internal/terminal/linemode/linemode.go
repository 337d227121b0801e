// Package linemode is the terminal game line by line, for pipes and screen
// readers: sentences out, typed commands in, and no control codes.
package linemode

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/games/plain"
	"github.com/igroteka/igroteka/internal/games/roachkit/award"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// Console is a conversation with the people at one keyboard.
type Console struct {
	lang  i18n.Lang
	store *session.Store
	in    *bufio.Reader
	out   io.Writer
	// reading has the line that is being read, if one is.
	reading chan typed
	// overlong says that the rest of the line is to be skipped.
	overlong bool
}

// New returns a console that reads commands from in and answers on out.
func New(lang i18n.Lang, store *session.Store, in io.Reader, out io.Writer) *Console {
	return &Console{lang: lang, store: store, in: bufio.NewReaderSize(in, maxLine+len("\n")), out: out}
}

// Menu asks for a game, new or saved. A new one has a person against bots of
// the level. If the answer is to leave, there is no session.
func (c *Console) Menu(level bot.Level) (*session.Session, error) {
	saves, damaged := c.store.Unfinished()
	for _, err := range damaged {
		c.refuse(err)
	}
	games := c.store.Games
	for i, g := range games {
		c.say(strconv.Itoa(i+1) + ". " + c.lang.T("game."+g.Name) + ". " + c.lang.T("game."+g.Name+".about"))
	}
	for i, saved := range saves {
		c.say(strconv.Itoa(len(games)+i+1) + ". " + c.lang.T("play.continue") + ": " + phrases.Saved(c.lang, saved))
	}
	for {
		c.say(c.lang.T("plain.menu"))
		line, err := c.readLine()
		if err != nil {
			return nil, ignoreEOF(err)
		}
		answer := strings.Join(plain.Words(line), " ")
		number, _ := strconv.Atoi(answer)
		for i, g := range games {
			if number == i+1 || answer == g.Name || answer == strings.Join(plain.Words(c.lang.In(i18n.Russian).T("game."+g.Name)), " ") {
				return c.store.Deal(session.NewPlan(g, g.Presets[0], level).Named(c.lang))
			}
		}
		if i := number - len(games) - 1; 0 <= i && i < len(saves) {
			return c.store.Resume(saves[i])
		}
		switch typed, _ := parseCommand(line); typed.Verb {
		case askQuit:
			return nil, nil
		case askAwards:
			c.awards()
		}
	}
}

// Play runs a session until the game or the input ends, and offers another game.
func (c *Console) Play(ctx context.Context, s *session.Session) error {
	for {
		t := newLocal(c, s)
		err := t.run(ctx)
		again := false
		if s.Over() {
			again, err = t.askAgain(ctx)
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
		c.say(c.lang.T("award."+string(a)) + ". " + phrases.Award(c.lang, profile, a))
	}
	c.say(c.lang.T("award.conditions.roaches"))
}

func (c *Console) say(lines ...string) {
	for _, line := range lines {
		fmt.Fprintln(c.out, strings.TrimRight(line, "\n"))
	}
}

func (c *Console) refuse(err error) { c.say(c.lang.Refusal(err)) }

func ignoreEOF(err error) error {
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}
