package table_test

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/memstore"
	"github.com/igroteka/igroteka/internal/table"
)

const (
	hour = 3600
	tick = 500 * time.Millisecond
)

var (
	ann       = table.NewActor("ann", "")
	boris     = table.NewActor("boris", "")
	vera      = table.NewActor("vera", "")
	spectator table.Actor

	annAndBoris = []table.Sitter{{Name: "Ann"}, {Name: "Boris", Guest: "boris"}}
	clocked     = table.Plan{Game: "duel", Seats: annAndBoris, Options: table.Options{Clock: hour}}
	againstBot  = table.Plan{Game: "duel", Seats: []table.Sitter{{Name: "Ann"}, {Bot: bot.Easy}}}
)

// node is a service under test.
type node struct {
	*table.Service
	t   *testing.T
	ctx context.Context
	db  store.Store
	// connect opens the node's storage anew.
	connect func() store.Store
}

// simulate runs a test on a store in memory and a simulated clock, which moves only while all goroutines wait.
func simulate(t *testing.T, cfg table.Config, test func(t *testing.T, n *node)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) { test(t, startWith(t, cfg)) })
}

// start is for a test in which no time passes and no bot moves.
func start(t *testing.T) *node { return startWith(t, table.Config{}) }

func startWith(t *testing.T, cfg table.Config) *node {
	db := memstore.New()
	return startOn(t, func() store.Store { return db }, cfg)
}

func startOn(t *testing.T, connect func() store.Store, cfg table.Config) *node {
	if cfg.Games == nil {
		cfg.Games = games.All()
	}
	n := &node{t: t, ctx: t.Context(), db: connect(), connect: connect}
	cfg.Store, cfg.Log = n.db, slog.New(slog.NewTextHandler(t.Output(), nil))
	cfg.Think, cfg.Tick = time.Millisecond, cmp.Or(cfg.Tick, tick)
	n.Service = table.Start(cfg)
	t.Cleanup(n.Close)
	return n
}

// restart returns a service that knows only what this one has stored.
func (n *node) restart() *node {
	n.Close()
	return startOn(n.t, n.connect, table.Config{})
}

// outage is a restart after a time with the service down.
func (n *node) outage(d time.Duration) *node {
	n.Close()
	pass(d)
	return n.restart()
}

// pass lets simulated time go by, and all that is then due be done.
func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func (n *node) ok(errs ...error) {
	n.t.Helper()
	if err := errors.Join(errs...); err != nil {
		n.t.Fatal(err)
	}
}

func (n *node) refused(err error, code string) {
	n.t.Helper()
	if fault.Code(err) != code {
		n.t.Fatalf("got %v, want %s", err, code)
	}
}

func second[T any](_ T, err error) error { return err }

// create makes a table that Ann owns.
func (n *node) create(p table.Plan) string {
	n.t.Helper()
	ticket, err := n.Create(n.ctx, ann, p)
	n.ok(err)
	return ticket.ID
}

func (n *node) get(id string) *table.Snapshot {
	n.t.Helper()
	snap, err := n.Get(n.ctx, id)
	n.ok(err)
	return snap
}

func (n *node) try(id string, a table.Actor, action string) error {
	return second(n.Move(n.ctx, id, a, table.Move{Seq: n.get(id).Seq, Action: action}))
}

func (n *node) play(id string, a table.Actor, action string) {
	n.t.Helper()
	n.ok(n.try(id, a, action))
}

// watch follows a table until the test ends. Its result returns the first version that the watcher sees to be as wanted.
func (n *node) watch(id string) (await func(wanted func(*table.Snapshot) bool) *table.Snapshot) {
	n.t.Helper()
	changed := make(chan struct{}, 1)
	watch, err := n.Watch(n.ctx, id, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	n.ok(err)
	n.t.Cleanup(watch.Close)
	return func(wanted func(*table.Snapshot) bool) *table.Snapshot {
		n.t.Helper()
		for limit := time.After(time.Minute); ; {
			if snap := watch.Latest(); wanted(snap) {
				return snap
			}
			select {
			case <-changed:
			case <-limit:
				n.t.Fatalf("it did not happen within a minute:\n%v", watch.Latest().View)
			}
		}
	}
}

func (n *node) await(id string, wanted func(*table.Snapshot) bool) *table.Snapshot {
	n.t.Helper()
	return n.watch(id)(wanted)
}

func (n *node) wantLog(id, want string) {
	n.t.Helper()
	var lines []string
	for _, l := range n.get(id).View.Lines {
		line := game.Line{Seat: l.Seat, Action: l.Action, Dice: l.Dice}.String()
		if l.Cause != "" {
			line += " (" + string(l.Cause) + ")"
		}
		lines = append(lines, line)
	}
	if got := strings.Join(lines, ", "); got != want {
		n.t.Fatalf("the log is %q, want %q", got, want)
	}
}

func over(s *table.Snapshot) bool { return s.Status == table.Over }

func reaches(seq int) func(*table.Snapshot) bool {
	return func(s *table.Snapshot) bool { return s.Seq >= seq }
}
