package table_test

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store/storetest"
	"github.com/igroteka/igroteka/internal/table"
)

var (
	ann       = table.NewActor("ann", "")
	boris     = table.NewActor("boris", "")
	vera      = table.NewActor("vera", "")
	spectator table.Actor

	annAndBoris = []table.Sitter{{Name: "Ann"}, {Name: "Boris", Guest: "boris"}}
)

// node is a service under test.
type node struct {
	*table.Service
	t      *testing.T
	ctx    context.Context
	source string
}

func start(t *testing.T) *node { return startOn(t, storetest.SQLite(t), table.Config{}) }

func startOn(t *testing.T, source string, cfg table.Config) *node {
	if cfg.Games == nil {
		cfg.Games = catalog.All()
	}
	cfg.Store, cfg.Log = storetest.Open(t, source), slog.New(slog.NewTextHandler(t.Output(), nil))
	cfg.Think, cfg.Tick = time.Millisecond, cmp.Or(cfg.Tick, 20*time.Millisecond)
	n := &node{Service: table.Start(cfg), t: t, ctx: t.Context(), source: source}
	t.Cleanup(n.Close)
	return n
}

// restart returns a service that knows only what this one has stored.
func (n *node) restart() *node {
	n.Close()
	return startOn(n.t, n.source, table.Config{})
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

// await returns the first version that a watcher sees to be as wanted.
func (n *node) await(id string, wanted func(*table.Snapshot) bool) *table.Snapshot {
	n.t.Helper()
	watch, err := n.Watch(n.ctx, id, func() {})
	n.ok(err)
	defer watch.Close()
	var snap *table.Snapshot
	n.eventually(func() bool { snap = watch.Latest(); return wanted(snap) })
	return snap
}

func (n *node) eventually(happened func() bool) {
	n.t.Helper()
	for limit := time.Now().Add(time.Minute); !happened(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(limit) {
			n.t.Fatal("it did not happen within a minute")
		}
	}
}

// pass lets time go by with the servers up.
func (n *node) pass(d time.Duration) {
	storetest.Exec(n.t, n.source, `UPDATE pulse SET uptime = uptime + $1`, d.Milliseconds())
}

func (n *node) wantLog(id, want string) {
	n.t.Helper()
	var lines []string
	for _, l := range n.get(id).View.Lines {
		lines = append(lines, game.Line{Seat: l.Seat, Action: l.Action, Dice: l.Dice}.String())
	}
	if got := strings.Join(lines, ", "); got != want {
		n.t.Fatalf("the log is %q, want %q", got, want)
	}
}

func over(s *table.Snapshot) bool { return s.Status == table.Over }

func reaches(seq int) func(*table.Snapshot) bool {
	return func(s *table.Snapshot) bool { return s.Seq >= seq }
}
