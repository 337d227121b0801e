package class

import (
	"context"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
)

// classJSON is a class as one guest sees it. api/openapi.yaml explains each field. The moves at
// another table would give the maze away, so a pupil is told the id of no table but their own.
type classJSON struct {
	ID    string `json:"id"`
	Title string `json:"title"`
	// Role is "teacher", "pupil", "knocking" or "stranger".
	Role  string     `json:"role"`
	Name  string     `json:"name,omitzero"`
	Table string     `json:"table,omitzero"`
	Round *roundJSON `json:"round,omitzero"`

	Tournament *tournamentJSON `json:"tournament,omitzero"`

	Pupils []pupilJSON `json:"pupils,omitzero"`
	Tables []tableJSON `json:"tables,omitzero"`
}

type roundJSON struct {
	Number  int        `json:"number"`
	Game    string     `json:"game"`
	Maze    bool       `json:"maze"`
	Paused  bool       `json:"paused"`
	Started int64      `json:"started"`
	Ended   int64      `json:"ended"`
	Ranking []standing `json:"ranking,omitzero"`
}

type pupilJSON struct {
	ID        string `json:"id"`
	Name      string `json:"name"`
	Here      bool   `json:"here"`
	Seated    bool   `json:"seated"`
	Knocking  bool   `json:"knocking"`
	Withdrawn bool   `json:"withdrawn,omitzero"`
	// NamesakeHere warns that the pupil whom a guest claims to be is at a computer already.
	NamesakeHere bool `json:"namesakeHere"`
}

type tableJSON struct {
	ID     string     `json:"id"`
	Number int        `json:"number"`
	Seq    int        `json:"seq"`
	Over   bool       `json:"over"`
	Seats  []seatJSON `json:"seats"`
}

type seatJSON struct {
	// Pupil is empty for a bot, and for a pupil who was removed.
	Pupil   string    `json:"pupil"`
	Name    string    `json:"name"`
	Bot     bot.Level `json:"bot,omitzero"`
	Outcome outcome   `json:"outcome"`
	Moves   int       `json:"moves"`
	ToMove  bool      `json:"toMove"`
}

func (r *round) json() *roundJSON {
	return &roundJSON{Number: r.Number, Game: r.plan.Game, Maze: r.plan.Maze != "", Paused: r.Paused, Started: r.Started, Ended: r.Ended}
}

// describe loads the class, and counts a pupil who asks as being here.
func (c *room) describe(ctx context.Context, lang i18n.Lang) (d classJSON, err error) {
	if err := c.load(ctx); err != nil {
		return d, err
	}
	if err := c.keepUp(ctx); err != nil {
		return d, err
	}
	d = classJSON{ID: c.ID, Title: c.Title, Role: "stranger"}
	switch me, joined := c.me(); {
	case c.teaches():
		d.Role, d.Pupils = "teacher", c.describePupils()
		d.Tables, err = c.describeTables(ctx, lang)
	case !joined:
		return d, nil
	case me.Knocking:
		d.Role, d.Name = "knocking", me.Name
		return d, c.see(ctx)
	default:
		at, _ := c.round.placeOf(me)
		d.Role, d.Name, d.Table, err = "pupil", me.Name, at.ID, c.see(ctx)
	}
	d.Tournament = c.describeTournament(lang)
	if c.round != nil {
		d.Round = c.round.json()
	}
	return d, err
}

func (c *room) describePupils() []pupilJSON {
	pupils := make([]pupilJSON, len(c.pupils))
	for i, p := range c.pupils {
		_, seated := c.placeOf(p)
		pupils[i] = pupilJSON{ID: p.ID, Name: p.Name, Here: isHere(p), Seated: seated, Withdrawn: p.Withdrawn, Knocking: p.Knocking}
		if p.Knocking {
			namesake := named(c.pupils, p.Name)
			pupils[i].NamesakeHere = namesake >= 0 && isHere(c.pupils[namesake])
		}
	}
	return pupils
}

func (c *room) describeTables(ctx context.Context, lang i18n.Lang) ([]tableJSON, error) {
	tables := []tableJSON{}
	if !c.playing() {
		return tables, nil
	}
	for _, at := range c.round.tables {
		t, err := c.server.Tables().Get(ctx, at.ID)
		if err != nil {
			return nil, err
		}
		seats := make([]seatJSON, len(t.Seats))
		for i := range t.Seats {
			n := game.Seat(i + 1)
			s := stand(t, n)
			seats[i] = seatJSON{Name: server.SeatName(t.Setup, n, lang), Bot: t.Seats[i].Bot, Outcome: s.Outcome, Moves: s.Moves, ToMove: t.Turn == n}
			if _, listed := c.pupil(at.pupils[i]); listed {
				seats[i].Pupil = at.pupils[i]
			}
		}
		tables = append(tables, tableJSON{ID: t.ID, Number: at.number, Seq: t.Seq, Over: t.Status == table.Over, Seats: seats})
	}
	return tables, nil
}
