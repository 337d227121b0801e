// Package webtest runs a real server on loopback for tests, and talks to it as browsers and programs do.
package webtest

import (
	"cmp"
	"context"
	"log/slog"
	"net"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// Options change a test's server. The default has an empty SQLite database, all games, quick bots and no limits.
type Options struct {
	// Source is the database.
	Source string
	Tables table.Config
	Server server.Config
	// Features default to none but the site's own pages.
	Features site.Features
}

// Only returns features that need nothing handed to them.
func Only(features ...site.Feature) site.Features {
	return func(store.Store) []site.Feature { return features }
}

// Node is a running server.
type Node struct {
	*site.Site
	DB *sqlstore.Store
	// Address is "http://127.0.0.1:PORT".
	Address string
	// Stop shuts the node down before the test ends.
	Stop func()
	tb   testing.TB
}

// Start runs a server until the test ends.
func Start(tb testing.TB, o Options) *Node {
	tb.Helper()
	if o.Source == "" {
		o.Source = sqltest.SQLite(tb)
	}
	if o.Tables.Games == nil {
		o.Tables.Games = games.All()
	}
	if o.Features == nil {
		o.Features = Only()
	}
	o.Server.Log = cmp.Or(o.Server.Log, slog.New(slog.NewTextHandler(tb.Output(), nil)))
	o.Tables.Think, o.Tables.Tick = cmp.Or(o.Tables.Think, time.Millisecond), cmp.Or(o.Tables.Tick, 50*time.Millisecond)
	db := sqltest.Open(tb, o.Source)
	srv, err := site.Start(site.Config{Store: db, Tables: o.Tables, Server: o.Server}, o.Features)
	if err != nil {
		tb.Fatal(err)
	}
	tb.Cleanup(srv.Close)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		tb.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	served := make(chan error, 1)
	go func() { served <- srv.Serve(ctx, listener) }()
	stop := sync.OnceFunc(func() {
		cancel()
		if err := <-served; err != nil {
			tb.Error(err)
		}
		srv.Close()
	})
	tb.Cleanup(stop)
	return &Node{Site: srv, DB: db, Address: "http://" + listener.Addr().String(), Stop: stop, tb: tb}
}
