// Package tui is the full-screen terminal game.
//
// It is a stack of screens. The top one gets the keys and draws a page; slow
// work runs in the background and reports back on the same goroutine as the keys.
package tui

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// The least room that every screen fits in, and the most that any uses.
const (
	minWidth  = 80
	minHeight = 24
	maxWidth  = 140
)

// Start says where the program opens: at an online table, in a session, on a plan's new game, or in the menu.
type Start struct {
	Online  *session.Online
	Session *session.Session
	Plan    *session.Plan
	// Level is that of the bots in a new set-up.
	Level bot.Level
}

// Run shows the game until the user leaves.
func Run(ctx context.Context, lang i18n.Lang, store *session.Store, start Start, in io.Reader, out io.Writer) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	a := newApp(ctx, lang, store, start)
	_, err := tea.NewProgram(a, tea.WithContext(ctx), tea.WithInput(in), tea.WithOutput(out)).Run()
	if err != nil && !errors.Is(err, tea.ErrInterrupted) {
		return err
	}
	if a.drafted.Area() > 0 {
		fmt.Fprintln(out, a.lang.T("tui.draft.kept", "Size", phrases.Size(a.drafted)))
	}
	if a.visit != nil {
		return a.visit.part(out)
	}
	switch s := a.latest; {
	case s == nil:
	case s.SaveError() != nil:
		return s.SaveError()
	case s.Over():
		fmt.Fprintln(out, a.lang.T("play.record", "Path", s.Path()))
	default:
		fmt.Fprintln(out, a.lang.T("play.saved"))
	}
	return nil
}

// screen is one layer of the stack.
type screen interface {
	press(key)
	// draw is given the room for the page's body.
	draw(width, height int) page
}

// waker is a screen that has work to do whenever it is on top.
type waker interface{ wake() }

// page is a screen's drawing: a title bar, the body, and a line of keys.
type page struct{ title, caption, body, keys string }

type app struct {
	ctx   context.Context
	lang  i18n.Lang
	store *session.Store
	level bot.Level
	// pause lets people follow the bots' moves.
	pause func(time.Duration)
	// passByHand turns off the auto-pass of Roaches.
	passByHand bool

	width, height int
	stack         []screen
	// notice is an answer to the last key, which the next key clears.
	notice string
	latest *session.Session
	// visit is the online table, if the program was started for one.
	visit *visit
	// drafted is the size of a maze that has been drawn and kept, until a game begins.
	drafted grid.Size
	queued  []tea.Cmd
}

func newApp(ctx context.Context, lang i18n.Lang, store *session.Store, start Start) *app {
	a := &app{ctx: ctx, lang: lang, store: store, level: start.Level, pause: time.Sleep}
	if profile, err := store.Profile(); err == nil { // the awards' screen tells of a damaged one
		a.passByHand = profile.PassByHand
	}
	switch {
	case start.Online != nil:
		a.arrive(start.Online)
	case start.Session != nil:
		a.sit(start.Session)
	case start.Plan != nil:
		a.home()
		a.begin(*start.Plan)
	default:
		a.home()
	}
	return a
}

// finished is the part of a background job that runs among the keys.
type finished func()

// background runs work off the screen's goroutine, and then what it returns on it.
func (a *app) background(work func() finished) {
	a.queued = append(a.queued, func() tea.Msg { return work() })
}

func (a *app) quit()         { a.queued = append(a.queued, tea.Quit) }
func (a *app) top() screen   { return a.stack[len(a.stack)-1] }
func (a *app) push(s screen) { a.stack = append(a.stack, s) }
func (a *app) pop()          { a.stack = a.stack[:len(a.stack)-1] }

func (a *app) refuse(err error) { a.notice = a.lang.Refusal(err) }

func (a *app) cramped() bool { return a.width < minWidth || a.height < minHeight }

// Init starts whatever the first screen has to do.
func (a *app) Init() tea.Cmd {
	_, cmd := a.Update(nil)
	return cmd
}

// Update takes one event.
func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = msg.Width, msg.Height
	case finished:
		msg()
	case tea.PasteMsg:
		a.top().press(key{text: msg.Content})
	case tea.KeyPressMsg:
		switch k := readKey(msg); {
		case k.name == "ctrl+c":
			return a, tea.Quit
		case k.name == "ctrl+z":
			return a, tea.Suspend
		case !a.cramped():
			a.notice = ""
			a.top().press(k)
		}
	}
	if s, ok := a.top().(waker); ok {
		s.wake()
	}
	cmd := tea.Batch(a.queued...)
	a.queued = nil
	return a, cmd
}

// View draws the top screen.
func (a *app) View() tea.View {
	view := tea.NewView(a.frame())
	view.AltScreen, view.WindowTitle = true, a.lang.T("product.name")
	return view
}

func (a *app) frame() string {
	if a.width == 0 {
		return ""
	}
	if a.cramped() {
		return wrap(a.lang.T("tui.too-small", "Width", a.width, "Height", a.height, "MinWidth", minWidth, "MinHeight", minHeight), a.width)
	}
	width, height := min(a.width, maxWidth), a.height-2
	p := a.top().draw(width, height)
	title := " " + p.title + " "
	caption := clip(p.caption, width-lipgloss.Width(title)-2)
	bar := bold.Reverse(true).Render(title) + lipgloss.PlaceHorizontal(width-lipgloss.Width(title), lipgloss.Right, faint.Render(caption))
	return centre(strings.Join([]string{bar, box(p.body, width, height), keyLine(p.keys)}, "\n"), a.width)
}
