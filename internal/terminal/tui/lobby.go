package tui

import (
	"cmp"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// lobby is the screen before an online game. Its rows stay in place as people come and go.
func (v *visit) lobby() listing {
	o := v.online
	quit := item{label: v.lang.T("tui.quit"), enter: v.quit}
	c := listing{title: v.lang.T("game." + o.Kind().Name), heading: v.lobbyHeading(), keys: v.lang.T("tui.keys.main")}
	if !o.Waiting() || o.Seat() == 0 {
		c.items = []item{quit}
		return c
	}
	first := item{label: v.lang.T("tui.rules"), about: v.lang.T("table.starts"), enter: func() { v.showRules(o.View().Header) }}
	if size, must := o.MustDraw(); must {
		first = item{label: v.lang.T("table.draw-now"), about: v.lang.T("online.draw.about"), enter: func() { v.drawMaze(size) }}
	}
	quit.about = v.lang.T("online.quit.about")
	c.items = []item{
		first,
		{label: v.lang.T("table.seat-bot"), about: v.lang.T("online.bot.about", "Bot", o.Level.Title(v.lang)), enter: v.seatBot},
		{label: v.lang.T("table.leave"), about: v.lang.T("online.leave.about"), enter: func() { v.run(o.Leave(), v.quit) }},
		quit,
	}
	return c
}

func (v *visit) lobbyHeading() string {
	o := v.online
	seats := phrases.Seats(v.lang, o)
	for i, line := range seats {
		if seat := game.Seat(i + 1); o.Player(seat).Name == "" {
			seats[i] = faint.Render(line)
		} else {
			seats[i] = seatStyle(seat).Render(line)
		}
	}
	const mostRows = 4
	company := stacked(seats...)
	if len(seats) > mostRows {
		company = sideBySide(box(stacked(seats[:mostRows]...), listWidth/2-1, mostRows), " ", box(stacked(seats[mostRows:]...), listWidth/2, mostRows))
	}
	top := gold.Render(v.lang.T("table.waiting"))
	if alerts := phrases.Alerts(v.lang, o); len(alerts) > 0 {
		top = warning.Render(alerts[0])
	}
	for _, term := range phrases.Terms(v.lang, o) {
		top += faint.Render(" · " + strings.TrimSuffix(term, "."))
	}
	lines := []string{top, company}
	if invitation := phrases.Invitation(v.lang, o); invitation != nil {
		lines = append(lines, "", invitation[0], bold.Render(invitation[1]))
		for _, line := range invitation[2:] {
			lines = append(lines, faint.Render(line))
		}
	}
	return stacked(lines...)
}

func (v *visit) drawMaze(size grid.Size) {
	o := v.online
	rival := o.Seat()%game.Seat(o.View().Seats()) + 1
	c := commission{game: o.Kind().Name, size: size, seat: o.Seat(), drawer: o.Own().Name, walker: cmp.Or(o.Player(rival).Name, v.lang.T("online.rival"))}
	v.offerPencil(c, func(maze string, draft session.Draft) {
		v.pop()
		v.run(o.HandIn(maze), func() {
			if maze != "" {
				draft.Discard()
				v.drafted = grid.Size{}
			}
		})
	})
}
