package table

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table/ration"
)

// Store is what tables need of the storage.
type Store interface {
	store.Tables
	store.TableLists
	store.Leases
	store.Nodes
	store.Ratings
}

// Config sets up a [Service]. But for BotPause, a field left zero takes its default.
type Config struct {
	Store Store
	Games catalog.List
	Log   *slog.Logger
	// Think is a bot's work for a move, and BotPause the least time that its move takes, so that people can follow.
	Think, BotPause time.Duration
	// Queue sets up the scheduler of heavy work.
	Queue ration.Config
	// Patience is how long a table waits for a player before any other may skip them.
	Patience time.Duration
	// Idle is how long a table that nobody uses stays in memory.
	Idle time.Duration
	// Tick is how often clocks, leases and idle tables are looked at. It must be well under [store.MaxBeatGap].
	Tick time.Duration
}

// Service runs the tables on one node. It is safe for concurrent use.
type Service struct {
	cfg   Config
	store Store
	// node tells this node's remarks from the others'.
	node  string
	queue *ration.Queue
	// thinking counts the bots that have begun to think.
	thinking atomic.Int32

	onTurn atomic.Pointer[func(*Snapshot)]

	// life ends with Close, which waits for the work.
	life context.Context
	stop context.CancelFunc
	work sync.WaitGroup

	mu     sync.Mutex
	tables map[string]*live
	// lapses are the rules of [Service.UnsealWhen].
	lapses []func(group string) bool
}

// Start returns a service that moves bots and fires clocks until it is closed.
func Start(cfg Config) *Service {
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	cfg.Think = cmp.Or(cfg.Think, bot.DefaultThink)
	cfg.Patience = cmp.Or(cfg.Patience, 2*time.Minute)
	cfg.Idle = cmp.Or(cfg.Idle, 2*time.Minute)
	cfg.Tick = cmp.Or(cfg.Tick, 500*time.Millisecond)
	s := &Service{cfg: cfg, store: cfg.Store, node: store.NewSecret(), queue: ration.NewQueue(cfg.Queue), tables: map[string]*live{}}
	s.life, s.stop = context.WithCancel(context.Background())
	s.work.Go(s.sweep)
	if s.store.Shared() {
		s.work.Go(s.listen)
	}
	return s
}

// Close stops the bots and the clocks. Another node, or the next start, carries them on.
func (s *Service) Close() {
	s.mu.Lock()
	s.stop()
	s.mu.Unlock()
	s.work.Wait()
}

// background runs f unless the service is closed.
func (s *Service) background(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.life.Err() == nil {
		s.work.Go(f)
	}
}

// Games returns [Config.Games].
func (s *Service) Games() catalog.List { return s.cfg.Games }

// Patience returns [Config.Patience].
func (s *Service) Patience() time.Duration { return s.cfg.Patience }

// InMemory counts the tables that this node holds.
func (s *Service) InMemory() int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return len(s.tables)
}

// Get returns a table as it is now.
func (s *Service) Get(ctx context.Context, id string) (*Snapshot, error) {
	t := s.hold(id)
	defer s.release(t)
	snap, err := s.current(ctx, t)
	if err != nil || !s.sealHasLapsed(snap) {
		return snap, err
	}
	if err := s.Unseal(ctx, id, Admin); err != nil {
		return nil, err
	}
	return s.current(ctx, t)
}

// Left returns the time on a table's clock, or 0 if none is set.
func (s *Service) Left(snap *Snapshot) time.Duration {
	switch {
	case snap.row.Deadline != 0:
		return time.Duration(max(snap.row.Deadline-s.store.Uptime(), 1)) * time.Millisecond
	case snap.Paused:
		return time.Duration(snap.state.Left) * time.Millisecond
	default:
		return 0
	}
}

// Unfinished lists a guest's unfinished tables: first those that wait for the guest, then by the latest change.
func (s *Service) Unfinished(ctx context.Context, guest string) ([]Summary, error) {
	// Tables that others seat a guest at may take the list past the guest's own limit.
	all, err := s.summaries(s.store.UnfinishedTables(ctx, guest, 2*MaxUnfinished))
	rank := func(t *Summary) int {
		if t.WaitsFor(t.SeatOf(NewActor(guest, ""))) {
			return 0
		}
		return 1
	}
	slices.SortStableFunc(all, func(a, b Summary) int { return cmp.Or(rank(&a)-rank(&b), b.Updated.Compare(a.Updated)) })
	return all, err
}

// Finished lists the tables of a guest that ended before a time in Unix
// milliseconds, or at any time for 0. The latest comes first.
func (s *Service) Finished(ctx context.Context, guest string, before int64, most int) ([]Summary, error) {
	return s.summaries(s.store.FinishedTables(ctx, guest, before, most))
}

// Group lists the tables that were created with a [Plan.Group], the oldest first.
func (s *Service) Group(ctx context.Context, group string) ([]Summary, error) {
	return s.summaries(s.store.TablesOfGroup(ctx, group))
}

// summaries leaves out a damaged table, so that it hides no other.
func (s *Service) summaries(rows []store.Table, err error) ([]Summary, error) {
	all := make([]Summary, 0, len(rows))
	for _, row := range rows {
		if st, err := readState(row.State); err != nil {
			s.cfg.Log.Error("a table is unreadable", "num", row.Num, "cause", err)
		} else if !st.fits(row) {
			s.cfg.Log.Error("a table is unreadable", "num", row.Num, "cause", "it names a seat that it does not have")
		} else {
			all = append(all, st.summary(row))
		}
	}
	return all, err
}
