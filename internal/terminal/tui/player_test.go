package tui

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// player works the program as a person would, and checks every frame that it sees.
type player struct {
	*testing.T
	app  *app
	quit bool
	// holding keeps background work from running.
	holding bool
	held    []tea.Cmd
}

func open(t *testing.T, lang i18n.Lang, plan *session.Plan) *player {
	p := &player{T: t}
	p.app = newApp(t.Context(), lang.With(games.All().Words()), &session.Store{Dir: t.TempDir(), Games: games.All()}, Start{Plan: plan, Level: bot.Easy})
	// With no pause, an auto-pass would come before a test's keys.
	p.app.pause, p.app.passByHand = func(time.Duration) {}, true
	p.send(tea.WindowSizeMsg{Width: minWidth, Height: minHeight})
	return p
}

func planOf(gameName, players string, changes catalog.Settings) *session.Plan {
	seats, err := session.ParsePlayers(strings.Split(players, ","), bot.Easy)
	if err != nil {
		panic(err)
	}
	return &session.Plan{Game: gameName, Players: seats, Changes: changes, MapHelp: catalog.Scribe, Seed: 3}
}

func inBothLanguages(t *testing.T, test func(*testing.T, i18n.Lang)) {
	for _, lang := range []i18n.Lang{i18n.English, i18n.Russian} {
		t.Run(lang.String(), func(t *testing.T) { test(t, lang.With(games.All().Words())) })
	}
}

func (p *player) send(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.QuitMsg:
		p.quit = true
	case tea.BatchMsg:
		for _, cmd := range msg {
			p.send(cmd())
		}
	default:
		if _, cmd := p.app.Update(msg); cmd != nil && p.holding {
			p.held = append(p.held, cmd)
		} else if cmd != nil {
			p.send(cmd())
		}
	}
}

func (p *player) release() {
	held := p.held
	p.holding, p.held = false, nil
	p.send(tea.BatchMsg(held))
}

var namedKeys = map[string]rune{
	"up": tea.KeyUp, "down": tea.KeyDown, "left": tea.KeyLeft, "right": tea.KeyRight, "enter": tea.KeyEnter,
	"esc": tea.KeyEscape, "tab": tea.KeyTab, "pgup": tea.KeyPgUp, "end": tea.KeyEnd, "home": tea.KeyHome,
}

// press types keys, named with spaces between them, and looks at the screen after each.
func (p *player) press(keys string) {
	p.Helper()
	for name := range strings.FieldsSeq(keys) {
		if code, named := namedKeys[name]; named {
			p.send(tea.KeyPressMsg{Code: code})
		} else {
			p.send(tea.KeyPressMsg{Code: []rune(name)[0], Text: name})
		}
		p.screen()
	}
}

// choose goes down a list to the row with a message's text.
func (p *player) choose(key string) {
	p.Helper()
	row := regexp.MustCompile(`▸ +` + regexp.QuoteMeta(p.app.lang.T(key)))
	for range 30 {
		if row.MatchString(p.screen()) {
			return
		}
		p.press("down")
	}
	p.Fatalf("no row %s:\n%s", key, p.screen())
}

var (
	styling      = regexp.MustCompile("\x1b\\[[0-9;:]*m")
	untranslated = regexp.MustCompile(`\b(tui|play|award|option|word|do)\.[a-z]|<no value>`)
)

// screen returns the frame without colour, having checked that it fits and has all its words.
func (p *player) screen() string {
	p.Helper()
	frame := styling.ReplaceAllString(p.app.frame(), "")
	if width, height := lipgloss.Size(frame); width > p.app.width || height > p.app.height {
		p.Fatalf("the frame is %d×%d:\n%s", width, height, frame)
	}
	if untranslated.MatchString(frame) {
		p.Fatalf("a message is missing:\n%s", frame)
	}
	return frame
}

// sees demands texts on the screen, and that nothing on it is cut short.
func (p *player) sees(texts ...string) {
	p.Helper()
	frame := p.screen()
	for _, text := range texts {
		if !strings.Contains(frame, text) {
			p.Fatalf("no %q in:\n%s", text, frame)
		}
	}
	if strings.Contains(frame, "…") {
		p.Errorf("something is cut short:\n%s", frame)
	}
}

func (p *player) lastMove() string {
	for _, l := range slices.Backward(p.app.latest.View().Lines) {
		if !l.IsRoll() {
			return l.String()
		}
	}
	return ""
}

func (p *player) wantMove(want string) {
	p.Helper()
	if got := p.lastMove(); got != want {
		p.Fatalf("the last move is %q, want %q:\n%s", got, want, p.screen())
	}
}
