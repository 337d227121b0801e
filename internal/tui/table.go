package tui

import (
	"strings"
	"time"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/local"
	"github.com/igroteka/igroteka/internal/narrate"
	"github.com/igroteka/igroteka/internal/status"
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

// table is the screen on which a game is played.
type table struct {
	*app
	session *local.Session
	board   board
	// boardHeight is what the board takes of the least screen; the rest tells the moves.
	boardHeight int
	// pace is the least time that a bot's move takes.
	pace     time.Duration
	thinking bool
	// botMove waits here while another screen is on top.
	botMove  func()
	halted   error
	honoured bool
}

// sit closes every screen and opens the table.
func (a *app) sit(s *local.Session) {
	t := &table{app: a, session: s}
	switch s.Game.Name {
	case labyrinth.Rules().Name:
		t.board, t.boardHeight, t.pace = &labyrinthBoard{table: t}, 16, 300*time.Millisecond
	case duel.Rules().Name:
		t.board, t.boardHeight, t.pace = &duelBoard{table: t}, 16, 160*time.Millisecond
	case roaches.Rules().Name:
		t.board, t.boardHeight, t.pace = &roachesBoard{table: t}, 18, 700*time.Millisecond
	default:
		t.board, t.boardHeight, t.pace = &actionBoard{table: t}, 10, 500*time.Millisecond
	}
	a.stack, a.latest = []screen{t}, s
	t.follow()
}

func (t *table) follow() {
	if record, over := t.session.Record(); over && record.Game == labyrinth.Rules().Name {
		t.board, t.boardHeight = &revealBoard{table: t, record: record}, 18
	}
	t.halted = t.board.follow()
}

// personsTurn reports whether the keys may move a piece now.
func (t *table) personsTurn() bool { return !t.session.Over() && !t.session.BotsTurn() }

// move plays an action for the person whose turn it is.
func (t *table) move(action string) {
	if t.personsTurn() {
		t.play(t.session.Turn(), action)
	}
}

func (t *table) play(seat game.Seat, action string) bool {
	if err := t.session.Play(seat, action); err != nil {
		t.refuse(err)
		return false
	}
	t.follow()
	return true
}

func (t *table) wake() {
	if move := t.botMove; move != nil {
		t.botMove, t.thinking = nil, false
		move()
	}
	if t.thinking || t.halted != nil || !t.session.BotsTurn() {
		return
	}
	t.thinking = true
	think, seat, moves, pace := t.session.BotMove(), t.session.Turn(), t.session.Moves(), t.pace
	if len(t.session.People()) == 0 && len(t.session.Plan.People()) > 0 {
		pace /= 10 // the people are out, and wait for the reveal
	}
	t.background(func() finished {
		began := time.Now()
		action, err := think(t.ctx)
		t.pause(pace - time.Since(began))
		return func() { t.botMove = func() { t.playBot(seat, moves, action, err) } }
	})
}

func (t *table) playBot(seat game.Seat, moves int, action string, err error) {
	if t.session.Moves() != moves {
		return // somebody has resigned or offered a draw meanwhile, so the bot thinks again
	}
	if err == nil {
		err = t.session.Play(seat, action)
	}
	if t.halted = err; err == nil {
		t.follow()
	}
}

func (t *table) press(k key) {
	switch {
	case t.halted == nil && t.board.press(k):
	case k.asksForRules():
		t.showRules(t.session.Game.Name)
	case k.is("h"):
		t.showHistory()
	case t.session.Over():
		t.pressAfterEnd(k)
	case k.is("p"):
		t.move(game.Pass)
	case k.is("esc"):
		t.push(&list{app: t.app, content: t.menu})
	}
}

func (t *table) pressAfterEnd(k key) {
	switch {
	case t.ceremonyDue() && k.is("enter", "n", "esc"):
		t.honoured = true
		for _, prize := range t.session.Credit().Earned {
			t.honour(prize, t.name(t.session.View().Result.Winner()))
		}
	case k.is("n"):
		t.begin(t.session.Plan.Again())
	case k.is("esc"):
		t.home()
	}
}

func (t *table) ceremonyDue() bool { return len(t.session.Credit().Earned) > 0 && !t.honoured }

func (t *table) name(seat game.Seat) string { return t.session.Plan.Player(seat).Name }

// tag is a seat's name, with the level of a bot if there is room for it.
func (t *table) tag(seat game.Seat, width int) string {
	tag := nameTag(seat, t.name(seat), seat == t.session.Turn())
	if player := t.session.Plan.Player(seat); player.Bot != "" {
		if long := tag + " " + faint.Render(status.Kind(t.lang, player)); clip(long, width) == long {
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
	prompt := strings.Split(t.prompt(b.prompt, width), "\n")
	if t.session.Over() {
		b.keys = strings.TrimPrefix(b.keys+" | "+t.lang.T("tui.keys.over"), " | ")
	}
	room := height - boardHeight
	foot := append(t.log(width, max(0, room-len(prompt))), prompt...)
	return page{title: t.title(), caption: b.caption, body: stacked(box(b.body, width, boardHeight), stacked(foot...)), keys: b.keys}
}

func (t *table) title() string { return t.lang.T("game." + t.session.Game.Name) }

func (t *table) prompt(boards string, width int) string {
	s := t.session
	var prompt string
	switch {
	case t.notice != "":
		prompt = warning.Render(wrap(t.notice, width))
	case s.Over():
		prompt = gold.Render(wrap(narrate.Result(t.lang, s.View()), width))
		if t.ceremonyDue() {
			prompt += "\n" + bold.Render(t.lang.T("tui.ceremony-due"))
		} else if verdict := s.Credit().Verdict; verdict != "" {
			prompt += "\n" + t.lang.T("award.verdict."+string(verdict))
		}
	case boards != "":
		prompt = wrap(boards, width)
	case s.BotsTurn():
		prompt = faint.Render(t.lang.T("tui.thinking", "Name", t.name(s.Turn())))
	default:
		prompt = t.yourMove()
	}
	if err := s.SaveError(); err != nil {
		prompt = warning.Render(clip(t.lang.Error(err), width)) + "\n" + prompt
	}
	return prompt
}

func (t *table) yourMove() string {
	return seatStyle(t.session.Turn()).Render(t.lang.T("play.your-move", "Name", t.name(t.session.Turn())))
}
