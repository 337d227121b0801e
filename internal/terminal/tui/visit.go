package tui

import (
	"cmp"
	"fmt"
	"io"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// hurry is the time left at which the person's clock turns red.
const hurry = 10 * time.Second

// visit hosts an online table: its lobby, and then the same screen as a game at this keyboard.
type visit struct {
	*app
	online *session.Online
	// table is nil until the game begins.
	table *table
	// shown is what the board last followed. Other news must not spoil a move that is half chosen.
	shown   moment
	ticking bool
	// lost is why the table cannot be followed any more.
	lost error
}

type moment struct {
	lines             int
	personsTurn, over bool
	revealed          bool
}

// arrive closes every screen and opens an online table.
func (a *app) arrive(o *session.Online) {
	o.Lang = a.lang
	a.visit = &visit{app: a, online: o}
	a.stack = []screen{&list{app: a, content: a.visit.lobby, escape: a.quit}}
	a.visit.catchUp()
	a.visit.listen()
}

// listen keeps up with the table, whatever screen is on top.
func (v *visit) listen() {
	news := v.online.News()
	v.background(func() finished {
		n, open := <-news
		return func() {
			if !open || v.visit != v {
				return
			}
			if v.lost = v.online.Hear(n); v.lost != nil {
				v.quit()
				return
			}
			v.catchUp()
			v.listen()
		}
	})
}

func (v *visit) catchUp() {
	o := v.online
	if o.Waiting() || o.Cancelled() || o.Sending() || v.visit != v {
		return
	}
	_, revealed := o.Record()
	now := moment{lines: len(o.View().Lines), personsTurn: o.PersonsTurn(), over: o.Over(), revealed: revealed}
	switch {
	case v.table == nil:
		v.table, v.notice = v.openTable(o), ""
		v.table.host = v
	case now.over && !v.shown.over:
		v.stack, v.notice = v.stack[:1], ""
		v.table.follow()
	case now != v.shown:
		if now.personsTurn && !v.shown.personsTurn {
			v.notice = "" // it would hide the call to move
		}
		v.table.follow()
	}
	v.shown = now
}

// run does a job in the background, and then done if it went well.
func (v *visit) run(job session.Job, done func()) {
	v.background(func() finished {
		finish := job(v.ctx)
		return func() {
			err := finish()
			if v.catchUp(); err != nil {
				v.refuse(err)
			} else if done != nil {
				done()
			}
		}
	})
}

func (v *visit) play(_ game.Seat, action string) { v.run(v.online.Play(action), nil) }

func (v *visit) offerDraw(seat game.Seat) { v.play(seat, game.OfferDraw) }

// wake redraws the clock as each second runs out.
func (v *visit) wake() {
	left, timed := v.online.TimeLeft()
	if v.ticking || !timed || left == 0 {
		return
	}
	v.ticking = true
	v.background(func() finished {
		time.Sleep(cmp.Or(left%time.Second, time.Second))
		return func() { v.ticking = false }
	})
}

func (v *visit) awaiting() string {
	switch o := v.online; {
	case o.Sending():
		return faint.Render(v.lang.T("table.sending"))
	case o.State().Paused:
		return faint.Render(v.lang.T("table.paused"))
	case o.Own().StandIn && len(o.People()) > 0:
		return faint.Render(v.lang.T("online.reclaim.key"))
	default:
		return v.table.thinks()
	}
}

func (v *visit) annotate(p *boardPage, width int) {
	if v.online.Over() {
		p.keys += " | " + v.lang.T("tui.keys.over.online")
	}
	if left, timed := v.online.TimeLeft(); timed {
		style := bold
		if left <= hurry && v.online.PersonsTurn() {
			style = warning
		}
		p.prompt = wrap(style.Render(phrases.Clock(left))+"  "+p.prompt, width)
	}
	if alerts := phrases.Alerts(v.lang, v.online); len(alerts) > 0 {
		p.alert(alerts[0], width)
	}
}

func (v *visit) pressAfterEnd(k key) {
	switch {
	case k.is("n") && !v.online.AskedAgain():
		v.run(v.online.Rematch(v.arrive), nil)
	case k.is("esc"):
		v.quit()
	}
}

func (v *visit) exits() []item {
	seat := item{label: v.lang.T("table.absent"), about: v.lang.T("online.absent.about"), enter: func() { v.pop(); v.seatBot() }, apart: true}
	if v.online.Own().StandIn {
		seat.label, seat.about = v.lang.T("table.reclaim"), v.lang.T("online.replaced")
		seat.enter = func() { v.pop(); v.run(v.online.Reclaim(), nil) }
	}
	return []item{seat, {label: v.lang.T("tui.quit"), about: v.lang.T("online.quit.about"), enter: v.quit}}
}

// seatBot fills the seat that holds the table up. If that is a person's, it asks first.
func (v *visit) seatBot() {
	seat := v.online.Awaited()
	send := func() { v.run(v.online.SeatBot(seat), nil) }
	if seat == 0 || v.online.Player(seat).Name == "" {
		send()
		return
	}
	v.ask(v.lang.T("table.hand-over"), v.lang.T("online.hand-over", "Name", v.online.Player(seat).Name), send)
}

// part has the last word, once the screen is closed.
func (v *visit) part(out io.Writer) error {
	v.online.Close()
	if v.lost == nil {
		fmt.Fprintln(out, phrases.Parting(v.lang, v.online))
	}
	return v.lost
}
