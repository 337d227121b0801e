package sqlstore_test

import (
	"errors"
	"io"
	"net"
	"net/url"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5/pgconn"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/store/storetest"
)

// TestCommitsWaitForTheDisk has the database note the settings under which a guest is stored.
func TestCommitsWaitForTheDisk(t *testing.T) {
	for asked, want := range map[string]string{
		"synchronous_commit=off": "on 10s",
		"synchronous_commit=remote_apply&idle_in_transaction_session_timeout=1min": "remote_apply 1min",
	} {
		source := sqltest.Postgres(t)
		s := sqltest.Open(t, source+"&"+asked)
		sqltest.Exec(t, source, `ALTER TABLE guests ADD settings TEXT
			DEFAULT current_setting('synchronous_commit') || ' ' || current_setting('idle_in_transaction_session_timeout')`)
		_, _, err := s.CreateGuest(t.Context(), "Ann")
		db, got := sqltest.Raw(t, source), ""
		if err := errors.Join(err, db.QueryRow(`SELECT settings FROM guests`).Scan(&got), db.Close()); err != nil || got != want {
			t.Errorf("with %s: got %q, %v; want %q", asked, got, err, want)
		}
	}
}

func TestReadOnlyPostgresIsNotReady(t *testing.T) {
	source := sqltest.Postgres(t)
	writable := sqltest.Open(t, source)
	before := sqltest.Dump(t, source)
	if err := writable.Ready(t.Context()); err != nil || !slices.Equal(before, sqltest.Dump(t, source)) {
		t.Errorf("the check failed, or left a trace: %v", err)
	}
	s := sqltest.Open(t, source+"&default_transaction_read_only=on")
	if ping, ready := s.Ping(t.Context()), s.Ready(t.Context()); ping != nil || !errors.Is(ready, store.ErrReadOnly) {
		t.Errorf("the ping gives %v, and readiness %v", ping, ready)
	}
}

func TestTextThatPostgresCannotHoldIsRefused(t *testing.T) {
	s := sqltest.Open(t, sqltest.Postgres(t))
	for _, name := range []string{"A\x00", "A\xff"} {
		if _, _, err := s.CreateGuest(t.Context(), name); !errors.Is(err, store.ErrText) {
			t.Errorf("%q: %v", name, err)
		}
	}
}

func TestFrozenPostgresKeepsNobodyWaiting(t *testing.T) {
	t.Parallel()
	link, source := startRelay(t, sqltest.Postgres(t))
	ctx := t.Context()
	s := must(sqlstore.OpenWithPatience(ctx, source, 2*time.Second))
	defer s.Close()
	teacher, _, err := s.CreateGuest(ctx, "Ann")
	class := store.Class{ID: store.NewSecret(), Teacher: teacher.ID, Title: "5A"}
	if err := errors.Join(err, s.CreateClass(ctx, class)); err != nil {
		t.Fatal(err)
	}

	var calls sync.WaitGroup
	fails := func(what string, call func() error) {
		calls.Go(func() {
			if err := call(); !errors.Is(err, store.ErrUnavailable) {
				t.Errorf("%s: %v", what, err)
			}
		})
	}
	midway := make(chan struct{})
	fails("a transaction, midway", func() error {
		return s.ChangePupils(ctx, class.ID, func([]store.Pupil) ([]store.Pupil, error) {
			link.frozen.Store(true)
			close(midway)
			return []store.Pupil{{ID: store.NewSecret(), Name: "Boris", NameKey: "boris"}}, nil
		})
	})
	<-midway
	for range 20 { // more than there are connections
		fails("a row", func() error { return s.Ping(ctx) })
		fails("a list", func() error { _, err := s.Designs(ctx, teacher.ID); return err })
		fails("a write", func() error { return s.RenameGuest(ctx, teacher.ID, "Anna") })
		fails("a transaction", func() error { return s.Ready(ctx) })
	}
	fails("a commit", func() error { return s.Commit(storetest.NewTable()) })
	calls.Wait()

	link.frozen.Store(false)
	if err := errors.Join(s.Ping(ctx), s.Commit(storetest.NewTable())); err != nil {
		t.Errorf("once it answers again: %v", err)
	}
}

// relay stands before PostgreSQL. While it is frozen, connections stay open and nothing passes.
type relay struct{ frozen atomic.Bool }

func startRelay(t *testing.T, source string) (link *relay, relayed string) {
	config := must(pgconn.ParseConfig(source))
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { listener.Close() })
	link = new(relay)
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			network, address := pgconn.NetworkAddress(config.Host, config.Port)
			server, err := net.Dial(network, address)
			if err != nil {
				client.Close()
				continue
			}
			go link.pass(client, server)
			go link.pass(server, client)
		}
	}()
	address := must(url.Parse(source))
	query := address.Query()
	query.Del("host")
	query.Del("port")
	address.Host, address.RawQuery = listener.Addr().String(), query.Encode()
	return link, address.String()
}

func (r *relay) pass(to io.WriteCloser, from io.Reader) {
	defer to.Close()
	for buffer := make([]byte, 4<<10); ; {
		n, err := from.Read(buffer)
		for r.frozen.Load() {
			time.Sleep(10 * time.Millisecond)
		}
		if _, failed := to.Write(buffer[:n]); err != nil || failed != nil {
			return
		}
	}
}
