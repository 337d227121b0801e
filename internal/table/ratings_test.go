package table_test

import (
	"cmp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
)

// match is a game between Ann, who owns the table, and a rival. Both are real guests, since only those have results.
type match struct {
	*node
	id, game   string
	ann, boris table.Actor
}

func (n *node) guest(name string) table.Actor {
	n.t.Helper()
	guest, _, err := n.db.CreateGuest(n.ctx, name)
	n.ok(err)
	return table.NewActor(guest.ID, "")
}

func (n *node) newMatch() *match {
	return &match{node: n, ann: n.guest("Ann"), boris: n.guest("Boris")}
}

// sit begins a game, by default of Roaches against Boris. Passing never ends that one early.
func (m *match) sit(p table.Plan) {
	m.t.Helper()
	p.Game = cmp.Or(p.Game, "roaches")
	if p.Seats == nil {
		p.Seats = []table.Sitter{{Name: "Ann"}, {Name: "Boris", Guest: m.boris.Guest}}
	}
	ticket, err := m.Create(m.ctx, m.ann, p)
	m.ok(err)
	m.id, m.game = ticket.ID, p.Game
}

// passUntil has the people pass until so many moves are made, and Ann is to move.
func (m *match) passUntil(seq int) {
	m.t.Helper()
	for {
		snap := m.await(m.id, func(s *table.Snapshot) bool { return s.WaitsFor(s.Turn) })
		if snap.Seq >= seq && snap.Turn == 1 {
			return
		}
		m.play(m.id, table.NewActor(snap.Seats[snap.Turn-1].Guest, ""), game.Pass)
	}
}

func (m *match) rating(a table.Actor) table.Standing {
	m.t.Helper()
	standing, err := m.Rating(m.ctx, a.Guest, m.game)
	m.ok(err)
	return standing
}

// trend tells what has become of a newcomer's rating.
func (m *match) trend(a table.Actor) string {
	if now := m.rating(a); now.Games > 0 {
		return []string{"down", "level", "up"}[1+cmp.Compare(now.Shown(), 1500)]
	}
	return "none"
}

func TestATableSaysBeforehandWhyItIsUnrated(t *testing.T) {
	const maze = "+-+-+\n|S K|\n+ + +\n|   |\n+-+-+"
	open := []table.Sitter{{Name: "Ann"}, {}}
	n := start(t)
	for want, plans := range map[table.Unrated][]table.Plan{
		"": {
			{Game: "labyrinth", Seats: open, Options: table.Options{Help: catalog.Cartographer}},
			{Game: "duel", Seats: open, Options: table.Options{Draw: true}},
			{Game: "roaches", Seats: annAndBoris, Helps: map[game.Seat]catalog.Help{2: catalog.Paper}},
		},
		table.ForPractice: {{Game: "duel", Seats: open, Options: table.Options{Practice: true}}, {Game: "roaches", Seats: open, Rolls: []int{1}}},
		table.OnOneDevice: {
			{Game: "duel", Seats: againstBot.Seats, Options: table.Options{OneDevice: true}},
			{Game: "duel", Seats: []table.Sitter{{Name: "Ann"}, {Name: "Anna", Guest: "ann"}}},
		},
		table.NoRival:     {{Game: "duel", Seats: open[:1]}},
		table.KnownMaze:   {{Game: "duel", Seats: open, Settings: catalog.Settings{"maze 1": maze, "maze 2": maze}}},
		table.OwnSetup:    {{Game: "roaches", Seats: open, Settings: catalog.Settings{"limit": "1"}}},
		table.UnevenSides: {{Game: "roaches", Preset: "classic", Seats: open}},
		table.UnequalHelp: {{Game: "labyrinth", Seats: open, Helps: map[game.Seat]catalog.Help{2: catalog.Cartographer}}},
	} {
		for _, plan := range plans {
			if got := n.get(n.create(plan)).WhyUnrated(); got != want {
				t.Errorf("%+v: got %q, want %q", plan, got, want)
			}
		}
	}
	id := n.create(table.Plan{Game: "duel", Seats: open})
	n.ok(second(n.Join(n.ctx, id, spectator, "A program", 0)))
	if got := n.get(id).WhyUnrated(); got != table.NoGuest {
		t.Errorf("against a program: %q", got)
	}
}

func TestNobodyEscapesALoss(t *testing.T) {
	const early, late = 2, 6
	withBot := table.Plan{Seats: []table.Sitter{{Name: "Ann"}, {Bot: bot.Easy}}}
	withClock := table.Plan{Options: table.Options{Clock: 10}}
	resign := func(m *match) { m.play(m.id, m.ann, game.Resign) }
	win := func(m *match) { m.play(m.id, m.boris, game.Resign) }
	hint := func(m *match) { m.ok(second(m.Hint(m.ctx, m.id, m.ann))) }
	stop := func(m *match) { m.ok(m.End(m.ctx, m.id, m.ann)) }
	remove := func(m *match) { m.ok(m.Remove(m.ctx, m.id, m.ann, 2)) }
	move := func(m *match) { m.play(m.id, m.ann, game.Pass) }
	skip := func(m *match) { m.ok(m.SkipAt(m.ctx, m.id, m.ann, 2, table.AnySeq)) }
	offer := func(m *match) { m.play(m.id, m.ann, game.OfferDraw) }
	agree := func(m *match) { m.play(m.id, m.boris, game.OfferDraw) }
	wait := func(*match) { pass(3 * time.Minute) }
	expire := func(m *match) { m.ok(second(m.Expire(m.ctx, time.Minute))) }
	standIn := func(n game.Seat) func(*match) {
		return func(m *match) { m.ok(m.SeatBot(m.ctx, m.id, m.ann, n, bot.Gentle)) }
	}
	type steps = []func(*match)
	for name, c := range map[string]struct {
		plan       table.Plan
		after      int
		steps      steps
		why        table.Unrated
		ann, boris string
	}{
		"a plain loss":                  {table.Plan{}, 0, steps{resign}, "", "down", "up"},
		"an agreed draw":                {table.Plan{}, late, steps{offer, agree}, "", "level", "level"},
		"a loss on time":                {withClock, late, steps{wait}, "", "down", "up"},
		"a player who never came":       {withClock, 0, steps{wait}, table.NoShow, "none", "none"},
		"an early hint":                 {withBot, 0, steps{hint, resign}, table.Hinted, "none", "none"},
		"a late hint":                   {withBot, late, steps{hint, resign}, table.Hinted, "down", "none"},
		"a late hint and a stop":        {withBot, late, steps{hint, stop}, table.Hinted, "down", "none"},
		"an early hint and a late stop": {withBot, 0, steps{hint, func(m *match) { m.passUntil(late) }, stop}, table.Hinted, "none", "none"},
		"a late stand-in who loses":     {table.Plan{}, late, steps{standIn(1), resign}, table.StoodIn, "down", "up"},
		"a late stand-in who wins":      {table.Plan{}, late, steps{standIn(1), win}, table.StoodIn, "none", "none"},
		"an early stop":                 {table.Plan{}, early, steps{stop}, table.Unfinished, "none", "none"},
		"a late stop":                   {table.Plan{}, late, steps{stop}, table.Unfinished, "down", "up"},
		"a stop when the rival is away": {table.Plan{}, late, steps{move, wait, stop}, table.Unfinished, "none", "none"},
		"removing the rival":            {table.Plan{}, late, steps{remove}, table.SteppedIn, "down", "up"},
		"removing one who is away":      {table.Plan{}, late, steps{move, wait, remove}, table.SteppedIn, "none", "none"},
		"skipping the rival":            {table.Plan{}, late, steps{move, skip, win}, table.SteppedIn, "down", "up"},
		"a bot in the rival's place":    {table.Plan{}, late, steps{standIn(2), win}, table.StoodIn, "down", "up"},
		"walking away":                  {withBot, late, steps{wait, expire}, table.Unfinished, "down", "none"},
	} {
		t.Run(name, func(t *testing.T) {
			simulate(t, table.Config{}, func(t *testing.T, n *node) {
				m := n.newMatch()
				m.sit(c.plan)
				m.passUntil(c.after)
				for _, step := range c.steps {
					step(m)
				}
				snap := m.get(m.id)
				if !over(snap) || snap.WhyUnrated() != c.why || m.trend(m.ann) != c.ann || m.trend(m.boris) != c.boris {
					t.Errorf("%s, unrated for %q; Ann's rating: %s, Boris's: %s", snap.Status, snap.WhyUnrated(), m.trend(m.ann), m.trend(m.boris))
				}
			})
		})
	}
}

func TestADrawThatBotsGrantIsALoss(t *testing.T) {
	simulate(t, table.Config{}, func(t *testing.T, n *node) {
		m := n.newMatch()
		// A game that the bot happens to win so soon is begun again.
		for m.id == "" || m.get(m.id).Status == table.Over {
			m.ann = n.guest("Ann")
			m.sit(table.Plan{Game: "labyrinth", Preset: "river", Seats: []table.Sitter{{Name: "Ann"}, {Bot: bot.Gentle}}})
			for snap := m.get(m.id); !over(snap) && snap.Seq < 2*bot.Patience; {
				m.play(m.id, m.ann, game.Pass)
				snap = m.await(m.id, func(s *table.Snapshot) bool { return over(s) || s.Turn == 1 })
			}
		}
		m.play(m.id, m.ann, game.OfferDraw)
		if snap := m.get(m.id); snap.Result != game.Draw || snap.WhyUnrated() != table.GrantedDraw || m.trend(m.ann) != "down" {
			t.Errorf("the result %v is unrated for %q, and Ann's rating is %s", snap.Result, snap.WhyUnrated(), m.trend(m.ann))
		}
	})
}

func TestABotIsMetAtItsAnchor(t *testing.T) {
	m := start(t).newMatch()
	for _, draws := range []bool{false, true} {
		m.sit(table.Plan{Game: "duel", Seats: []table.Sitter{{Name: "Ann"}, {Bot: bot.Strong}}, Options: table.Options{Draw: draws}})
		snap := m.get(m.id)
		want := snap.Kind.Anchors[bot.Strong]
		if draws {
			maze, err := snap.Kind.DrawMaze("6x6", bot.Gentle, catalog.SecretSource())
			m.ok(err, m.HandIn(m.ctx, m.id, m.ann, 0, maze))
			want = snap.Kind.DrawnAnchors[bot.Strong]
		}
		if got := m.get(m.id).Seats[1].Rating.Points; got != want {
			t.Errorf("with drawing %v the bot has %v, want %v", draws, got, want)
		}
	}
}

func TestARivalsDeletionChangesNothing(t *testing.T) {
	var after []int
	for _, leaves := range []string{"never", "after the game", "in the game"} {
		m := start(t).newMatch()
		m.sit(table.Plan{})
		m.play(m.id, m.boris, game.Resign)
		m.sit(table.Plan{})
		if leaves != "in the game" {
			m.play(m.id, m.boris, game.Resign)
		}
		if leaves != "never" {
			m.ok(m.Forget(m.ctx, m.boris.Guest), m.db.DeleteGuest(m.ctx, m.boris.Guest))
		}
		after = append(after, m.rating(m.ann).Shown())
	}
	if want := []int{1720, 1720, 1720}; !slices.Equal(after, want) {
		t.Errorf("got %v, want %v", after, want)
	}
}

func TestEachResultCountsOnce(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		const games = 4
		connect := func() store.Store { return sqltest.Open(t, source) }
		m := startOn(t, connect, table.Config{}).newMatch()
		var ids []string
		for range games {
			m.sit(table.Plan{})
			ids = append(ids, m.id)
		}
		for _, id := range ids {
			// The second is a resignation sent again, and the rest changes a finished table.
			m.play(id, m.boris, game.Resign)
			m.play(id, m.boris, game.Resign)
			m.ok(m.Rename(m.ctx, id, m.ann, 1, "Anna"))
		}
		m.node = m.restart()
		nodes := []*node{m.node, startOn(t, connect, table.Config{})}
		histories := make([][]table.Standing, 6)
		var readers sync.WaitGroup
		for i := range histories {
			readers.Go(func() {
				var err error
				if histories[i], err = nodes[i%2].Ratings(m.ctx, m.ann.Guest, m.game, 100); err != nil {
					t.Error(err)
				}
			})
		}
		readers.Wait()
		for _, history := range histories {
			if len(history) != 1+games || history[games].Games != games || !slices.Equal(history, histories[0]) {
				t.Fatalf("one reader has %+v, and the first %+v", history, histories[0])
			}
		}
	})
}
