package tui

import (
	"cmp"
	"strings"
	"time"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/internal/terminal/session"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// board is the part of the table that differs by game. It is drawn from the
// session's view, which holds no secret, until the game is over.
type board interface {
	// follow takes in the game as it stands after a move.
	follow() error
	// press handles a key, or reports that it has no use for it.
	press(key) bool
	draw(width, height int) boardPage
}

// boardPage is a board's drawing. A prompt takes the place of the table's own.
type boardPage struct{ caption, body, prompt, keys string }

// alert puts a line above the prompt.
func (p *boardPage) alert(text string, width int) {
	p.prompt = stacked(warning.Render(clip(text, width)), p.prompt)
}

// host is the part of the table that differs between a game at this keyboard and one online.
type host interface {
	waker
	play(seat game.Seat, action string)
	offerDraw(game.Seat)
	// awaiting is the prompt while nobody here may move.
	awaiting() string
	// annotate adds the host's own news to the prompt and the keys.
	annotate(p *boardPage, width int)
	pressAfterEnd(key)
	// exits ends the table's menu.
	exits() []item
}

// table is the screen on which a game is played.
type table struct {
	*app
	session session.Sitting
	host    host
	board   board
	// boardHeight is what the board takes of the least screen; the rest tells the moves.
	boardHeight int
	// pace is the least time that a bot's move takes.
	pace   time.Duration
	halted error
}

// openTable closes every screen and opens a table, which is yet to get its host.
func (a *app) openTable(s session.Sitting) *table {
	t := &table{app: a, session: s}
	switch s.Kind().Name {
	case labyrinth.Rules().Name:
		first := cmp.Or(append(s.People(), 1)...)
		t.board, t.boardHeight, t.pace = &labyrinthBoard{table: t, first: int(first - 1)}, 16, 300*time.Millisecond
	case duel.Rules().Name:
		t.board, t.boardHeight, t.pace = &duelBoard{table: t}, 16, 160*time.Millisecond
	case roaches.Rules().Name:
		t.board, t.boardHeight, t.pace = &roachesBoard{table: t}, 18, 700*time.Millisecond
	default:
		t.board, t.boardHeight, t.pace = &actionBoard{table: t}, 10, 500*time.Millisecond
	}
	a.stack = []screen{t}
	t.follow()
	return t
}

func (t *table) follow() {
	if record, over := t.session.Record(); over && record.Game == labyrinth.Rules().Name {
		t.board, t.boardHeight = &revealBoard{table: t, record: record}, 18
	}
	t.halted = t.board.follow()
}

// personsTurn reports whether the keys may move a piece now.
func (t *table) personsTurn() bool { return t.session.PersonsTurn() }

// move plays an action for the person whose turn it is.
func (t *table) move(action string) {
	if t.personsTurn() {
		t.host.play(t.session.Turn(), action)
	}
}

func (t *table) wake() {
	t.host.wake()
	if b, ok := t.board.(*roachesBoard); ok && t.halted == nil {
		b.countDown()
	}
}

func (t *table) press(k key) {
	switch {
	case t.halted == nil && t.board.press(k):
	case k.asksForRules():
		t.showRules(t.session.View().Header)
	case k.is("h"):
		t.showHistory()
	case t.session.Over():
		t.host.pressAfterEnd(k)
	case k.is("p"):
		t.move(game.Pass)
	case k.is("esc"):
		t.push(&list{app: t.app, content: t.menu()})
	}
}

func (t *table) name(seat game.Seat) string { return t.session.Player(seat).Name }

// tag is a seat's name, with the level of a bot if there is room for it.
func (t *table) tag(seat game.Seat, width int) string {
	tag := nameTag(seat, t.name(seat), seat == t.session.Turn())
	if player := t.session.Player(seat); player.Bot != "" {
		if long := tag + " " + faint.Render(phrases.Kind(t.lang, player)); clip(long, width) == long {
			return long
		}
	}
	return clip(tag, width)
}

func (t *table) draw(width, height int) page {
	if t.halted != nil {
		return page{title: t.title(), body: warning.Render(wrap(t.lang.Error(t.halted), width)), keys: t.lang.T("tui.keys.halted")}
	}
	boardHeight := t.boardHeight + (height+2-minHeight)*3/4
	b := t.board.draw(width, boardHeight)
	b.prompt = t.prompt(b.prompt, width)
	t.host.annotate(&b, width)
	if limit := narrate.Limit(t.lang, t.session.View()); limit != "" && !t.session.Over() {
		b.alert(limit, width)
	}
	prompt := strings.Split(b.prompt, "\n")
	room := height - boardHeight
	foot := append(t.log(width, max(0, room-len(prompt))), prompt...)
	return page{title: t.title(), caption: b.caption, body: stacked(box(b.body, width, boardHeight), stacked(foot...)), keys: strings.TrimPrefix(b.keys, " | ")}
}

func (t *table) title() string { return t.lang.T("game." + t.session.Kind().Name) }

func (t *table) prompt(boards string, width int) string {
	switch {
	case t.notice != "":
		return warning.Render(wrap(t.notice, width))
	case t.session.Over():
		return gold.Render(wrap(phrases.Ending(t.lang, t.session), width))
	case boards != "":
		return wrap(boards, width)
	case !t.personsTurn():
		return t.host.awaiting()
	default:
		return t.yourMove()
	}
}

func (t *table) thinks() string {
	return faint.Render(t.lang.T("tui.thinking", "Name", t.name(t.session.Turn())))
}

func (t *table) yourMove() string {
	return seatStyle(t.session.Turn()).Render(t.lang.T("play.your-move", "Name", t.name(t.session.Turn())))
}
