package linemode

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/terminal/session"
	"github.com/igroteka/igroteka/roaches"
)

// local hosts a game at this keyboard.
type local struct {
	*table
	game *session.Session
	// unsaved says that a failing save has been reported.
	unsaved bool
}

func newLocal(c *Console, s *session.Session) *local {
	l := &local{table: &table{Console: c, session: s}, game: s}
	l.host = l
	return l
}

// run returns io.EOF if the people leave before the end.
func (l *local) run(ctx context.Context) error {
	l.introduce()
	for l.report(); !l.game.Over(); l.report() {
		take := l.personsTurn
		if l.game.BotsTurn() {
			take = l.botsTurn
		}
		if err := take(ctx); err != nil {
			return err
		}
	}
	l.reveal()
	if credit := l.game.Credit(); credit.Verdict != "" {
		l.say(l.lang.T("award.verdict." + string(credit.Verdict)))
		for _, a := range credit.Earned {
			l.say(l.lang.T("award."+string(a)+".ceremony", "Name", l.name(l.game.View().Result.Winner())))
		}
	}
	if l.game.SaveError() == nil {
		l.say(l.lang.T("play.record", "Path", l.game.Path()))
	}
	return nil
}

// report tells the moves that are new, and of a save that has begun to fail.
func (l *local) report() {
	l.tell()
	err := l.game.SaveError()
	if err != nil && !l.unsaved {
		l.refuse(err)
	}
	l.unsaved = err != nil
}

func (l *local) botsTurn(ctx context.Context) error {
	action, err := l.game.BotMove()(ctx)
	if err != nil {
		return err
	}
	return l.game.Play(l.game.Turn(), action)
}

func (l *local) personsTurn(ctx context.Context) error {
	l.say(l.prompt())
	line, err := l.readLine()
	if err != nil {
		return err
	}
	return l.obey(ctx, line)
}

func (l *local) play(_ context.Context, action string) error {
	if !l.try(l.game.Turn(), action) || action != game.OfferDraw {
		return nil
	}
	for _, seat := range l.game.Undecided() {
		if agreed, err := l.confirm(l.lang.T("play.agree", "Name", l.name(seat))); !agreed {
			return err
		}
		l.try(seat, game.OfferDraw)
	}
	if !l.game.Over() {
		l.say(l.lang.T("play.bots-play-on", "Count", bot.Patience))
	}
	return nil
}

func (l *local) try(seat game.Seat, action string) bool {
	err := l.game.Play(seat, action)
	if err != nil {
		l.refuse(err)
	}
	l.report()
	return err == nil
}

func (l *local) hasAwards() bool { return l.game.Game.Name == roaches.Rules().Name }

func (l *local) hint(ctx context.Context) error {
	advice, err := l.game.Hint(ctx)
	if err != nil {
		l.refuse(err)
		return nil
	}
	price := l.lang.T("hint.noted")
	if l.hasAwards() {
		price = l.lang.T("hint.no-award")
	}
	l.advise(l.game.Game.Narrator.Action(l.lang, advice.Action), advice.Reason.Tell(l.lang, l.game.Game.Name), price)
	return nil
}

func (l *local) undo() {
	undone, err := l.game.Undo()
	if err != nil {
		l.refuse(err)
		return
	}
	view := l.game.View()
	l.told = len(view.Lines)
	l.say(l.lang.T("plain.undone", "Move", l.game.Game.Narrator.Line(l.lang, view.Header, undone)))
	if l.hasAwards() {
		l.say(l.lang.T("plain.practice"))
	}
}

func (l *local) manage(context.Context, string) error {
	l.refuse(fault.New("plain.not-online", "that command is for an online table"))
	return nil
}

func (l *local) help() string { return l.lang.T("plain.help") }

func (l *local) answer() (string, error) { return l.readLine() }
