package tui

import (
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// local hosts a game at this keyboard: it moves the bots and gives the awards.
type local struct {
	*table
	game     *session.Session
	thinking bool
	// botMove waits here while another screen is on top.
	botMove  func()
	honoured bool
}

// sit closes every screen and opens a session's table.
func (a *app) sit(s *session.Session) {
	t := a.openTable(s)
	t.host, a.latest = &local{table: t, game: s}, s
}

func (l *local) play(seat game.Seat, action string) { l.try(seat, action) }

func (l *local) try(seat game.Seat, action string) bool {
	if err := l.game.Play(seat, action); err != nil {
		l.refuse(err)
		return false
	}
	l.follow()
	return true
}

// offerDraw makes an offer, and puts it to the other people in turn.
func (l *local) offerDraw(seat game.Seat) {
	if !l.try(seat, game.OfferDraw) || l.game.Over() {
		return
	}
	undecided := l.game.Undecided()
	if len(undecided) == 0 {
		l.notice = l.lang.T("play.bots-play-on", "Count", bot.Patience)
		return
	}
	l.ask(l.title(), l.lang.T("play.agree", "Name", l.name(undecided[0])), func() { l.offerDraw(undecided[0]) })
}

func (l *local) wake() {
	if move := l.botMove; move != nil {
		l.botMove, l.thinking = nil, false
		move()
	}
	if l.thinking || l.halted != nil || !l.game.BotsTurn() {
		return
	}
	l.thinking = true
	think, seat, moves, pace := l.game.BotMove(), l.game.Turn(), l.game.Moves(), l.pace
	if len(l.game.People()) == 0 && len(l.game.Plan.People()) > 0 {
		pace /= 10 // the people are out, and wait for the reveal
	}
	l.background(func() finished {
		began := time.Now()
		action, err := think(l.ctx)
		l.pause(pace - time.Since(began))
		return func() { l.botMove = func() { l.playBot(seat, moves, action, err) } }
	})
}

func (l *local) playBot(seat game.Seat, moves int, action string, err error) {
	if l.game.Moves() != moves {
		return // somebody has resigned or offered a draw meanwhile, so the bot thinks again
	}
	if err == nil {
		err = l.game.Play(seat, action)
	}
	if l.halted = err; err == nil {
		l.follow()
	}
}

func (l *local) awaiting() string { return l.thinks() }

func (l *local) annotate(p *boardPage, width int) {
	if l.game.Over() {
		p.keys += " | " + l.lang.T("tui.keys.over")
	}
	switch verdict := l.game.Credit().Verdict; {
	case l.notice != "":
	case l.ceremonyDue():
		p.prompt += "\n" + bold.Render(l.lang.T("tui.ceremony-due"))
	case verdict != "":
		p.prompt += "\n" + l.lang.T("award.verdict."+string(verdict))
	}
	if err := l.game.SaveError(); err != nil {
		p.alert(l.lang.Error(err), width)
	}
}

func (l *local) pressAfterEnd(k key) {
	switch {
	case l.ceremonyDue() && k.is("enter", "n", "esc"):
		l.honoured = true
		for _, prize := range l.game.Credit().Earned {
			l.honour(prize, l.name(l.game.View().Result.Winner()))
		}
	case k.is("n"):
		l.begin(l.game.Plan.Again())
	case k.is("esc"):
		l.home()
	}
}

func (l *local) ceremonyDue() bool { return len(l.game.Credit().Earned) > 0 && !l.honoured }

func (l *local) exits() []item {
	note := l.lang.T("tui.stays-saved")
	if err := l.game.SaveError(); err != nil {
		note = l.lang.Error(err)
	}
	return []item{
		{label: l.lang.T("tui.main-menu"), about: note, enter: l.home, apart: true},
		{label: l.lang.T("tui.quit"), about: note, enter: l.quit},
	}
}
