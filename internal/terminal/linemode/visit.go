package linemode

import (
	"context"
	"io"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// hurry is the time left at which the person is warned of their clock.
const hurry = 10 * time.Second

// visit hosts an online table. It hears the table and the person at once.
type visit struct {
	*table
	online *session.Online
	// scripted says that the lines come from a pipe, where each move waits for its turn.
	scripted bool
	begun    bool
	// standingLines have been said and still hold, and called is the call to move that was made last.
	standingLines []string
	called        call
	wasDown       bool
	hurried       <-chan time.Time
}

type call struct {
	moves       int
	turn        game.Seat
	personsTurn bool
}

// Visit plays at an online table, and at its rematches, until the person or the input leaves.
func (c *Console) Visit(ctx context.Context, o *session.Online, scripted bool) error {
	for {
		v := &visit{table: &table{Console: c, session: o}, online: o, scripted: scripted}
		v.host = v
		next, err := v.run(ctx)
		if o.Close(); next != nil {
			o = next
			continue
		}
		if err = ignoreEOF(err); err == nil {
			c.say(phrases.Parting(c.lang, o))
		}
		return err
	}
}

// run returns the rematch, if there is one.
func (v *visit) run(ctx context.Context) (next *session.Online, err error) {
	if v.online.Waiting() {
		v.welcome()
	}
	for v.report(); !v.online.Over(); v.report() {
		line, err := v.listen(func() bool { return v.online.Over() })
		if err == nil && line != "" {
			err = v.heed(ctx, line)
		}
		if err != nil {
			return nil, err
		}
	}
	if v.online.Cancelled() {
		return nil, nil
	}
	v.reveal()
	again, err := v.askAgain(ctx)
	if !again {
		return nil, err
	}
	_, err = v.do(ctx, v.online.Rematch(func(o *session.Online) { next = o }))
	return next, err
}

// listen follows the table until a line is typed, or until it has no more need of one.
func (v *visit) listen(enough func() bool) (line string, err error) {
	for line == "" && err == nil && !enough() {
		select {
		case t := <-v.typing():
			line, err = v.take(t)
		case n, open := <-v.online.News():
			err = v.hear(n, open)
		case <-v.hurried:
			v.say(v.lang.T("table.hurry"))
		}
	}
	return line, err
}

// await follows the table, and reads nothing, until something is so.
func (v *visit) await(done func() bool) (err error) {
	for err == nil && !done() {
		n, open := <-v.online.News()
		err = v.hear(n, open)
	}
	return err
}

func (v *visit) hear(n remote.News, open bool) error {
	if !open {
		return io.EOF
	}
	err := v.online.Hear(n)
	if err == nil {
		v.report()
	}
	return err
}

// do follows the table while a job is done, and tells the person if it was refused.
func (v *visit) do(ctx context.Context, job session.Job) (ok bool, err error) {
	finished := make(chan func() error, 1)
	go func() { finished <- job(ctx) }()
	for {
		select {
		case finish := <-finished:
			refusal := finish()
			if refusal != nil {
				v.refuse(refusal)
			}
			return refusal == nil, nil
		case n, open := <-v.online.News():
			if err := v.hear(n, open); err != nil {
				return false, err
			}
		}
	}
}

// report says whatever is new at the table.
func (v *visit) report() {
	o := v.online
	if v.wasDown && !o.Down() && !o.Over() {
		v.say(v.lang.T("online.up"))
	}
	v.wasDown = o.Down()
	var lines []string
	switch {
	case o.Waiting():
		lines = phrases.Seats(v.lang, o)
		if _, must := o.MustDraw(); must {
			lines = append(lines, v.drawingCall())
		}
	case o.Cancelled():
	case !v.begun:
		v.begun = true
		v.introduce()
	default:
		v.tell()
	}
	lines = append(lines, phrases.Alerts(v.lang, o)...)
	if o.Own().StandIn && len(o.People()) > 0 {
		lines = append(lines, v.lang.T("online.reclaim.command"))
	}
	v.say(slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(v.standingLines, line) })...)
	v.standingLines = lines
	if now := (call{o.Moves(), o.Turn(), o.PersonsTurn()}); now != v.called && !o.Sending() {
		v.called = now
		v.call()
	}
}

// call says whose move it is, unless a bot is about to make it.
func (v *visit) call() {
	o, prompt := v.online, ""
	switch v.hurried = nil; {
	case o.PersonsTurn():
		prompt = v.prompt()
	case o.Awaited() != 0 && v.begun && !o.State().Paused:
		prompt = v.lang.T("table.turn", "Name", v.name(o.Turn())) + "."
	default:
		return
	}
	if left, timed := o.TimeLeft(); timed {
		prompt += " " + v.lang.T("online.time-left", "Time", phrases.Clock(left))
		if left > hurry && o.PersonsTurn() {
			v.hurried = time.After(left - hurry)
		}
	}
	v.say(prompt)
}

// heed carries out a line, which need not come on the person's turn.
func (v *visit) heed(ctx context.Context, line string) error {
	o := v.online
	if o.Waiting() {
		if handled, err := v.heedInLobby(ctx, line); handled || err != nil {
			return err
		}
	}
	if typed, err := parseCommand(line); v.scripted && err == nil && needsTurn(typed.Verb) {
		if err := v.await(func() bool { return o.PersonsTurn() || len(o.People()) == 0 || o.Own().StandIn }); err != nil || o.Over() {
			return err
		}
	}
	before := v.called
	err := v.obey(ctx, line)
	if v.called == before {
		v.called = call{} // the line changed nothing, so the call is made again
	}
	return err
}

// needsTurn reports whether a command can be carried out only on the person's turn.
func needsTurn(verb string) bool {
	_, isCommand := commands[verb]
	return verb == askHint || !isCommand && verb != game.Resign && verb != game.OfferDraw
}

func (v *visit) play(ctx context.Context, action string) error {
	o := v.online
	if needsTurn(action) && len(o.People()) > 0 && !o.Here(o.Turn()) {
		v.refuse(fault.New("online.not-your-turn", "it is not your turn, so that move was not made"))
		return nil
	}
	_, err := v.do(ctx, o.Play(action))
	if err != nil {
		return err
	}
	return v.await(func() bool { return !o.Sending() })
}

func (v *visit) hint(ctx context.Context) error {
	_, err := v.do(ctx, v.online.Hint(func(move, reason string) { v.advise(move, reason, v.lang.T("hint.noted")) }))
	return err
}

func (v *visit) undo() {
	v.refuse(fault.New("online.no-undo", "a move cannot be taken back at an online table"))
}

func (v *visit) manage(ctx context.Context, verb string) error {
	o := v.online
	switch verb {
	case askLeave:
		if left, err := v.do(ctx, o.Leave()); !left {
			return err
		}
		return io.EOF
	case askBack:
		if ok, err := v.do(ctx, o.Reclaim()); !ok {
			return err
		}
		return v.await(func() bool { return !o.Own().StandIn || o.Over() })
	}
	seat := o.Awaited()
	if seat != 0 && v.name(seat) != "" {
		if sure, err := v.confirm(v.lang.T("online.hand-over", "Name", v.name(seat))); !sure {
			return err
		}
	}
	moves := o.Moves()
	if ok, err := v.do(ctx, o.SeatBot(seat)); !ok {
		return err
	}
	// The next line must meet the table as it is now.
	return v.await(func() bool { return o.Awaited() != seat || o.Moves() != moves })
}

func (v *visit) help() string { return v.lang.T("online.help") }

func (v *visit) answer() (string, error) { return v.listen(func() bool { return false }) }
