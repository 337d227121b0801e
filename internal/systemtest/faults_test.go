//go:build unix

package systemtest

import (
	"testing"

	"github.com/igroteka/igroteka/internal/store/storetest"
)

const (
	kills       = 10
	fullDisks   = 3
	cutListens  = 5
	racesWanted = 200
	// movesBetween is how many moves are acknowledged, at least, between two kills.
	movesBetween = 30
)

// killAgainAndAgain kills the nodes in turn. A node with a fellow stays down while the games go on.
func killAgainAndAgain(t *testing.T, nodes []*node) {
	c := startCrowd(t, nodes)
	for i := range kills {
		victim := nodes[i%len(nodes)]
		victim.kill()
		if len(nodes) > 1 {
			c.awaitMoves()
			if i == kills-1 {
				c.awaitEveryParty() // the survivor takes over the bots
			}
		}
		victim.start()
		c.awaitMoves()
	}
	c.finish()
}

func TestSQLiteKilled(t *testing.T) {
	killAgainAndAgain(t, startNodes(t, storetest.SQLite(t), 1))
}

func TestSQLiteCannotGrow(t *testing.T) {
	source := storetest.SQLite(t)
	nodes := startNodes(t, source, 1)
	// While a reader stays, SQLite cannot reuse its log, so every commit needs new room.
	db := storetest.Raw(t, source)
	defer db.Close()
	reading, err := db.Begin()
	if err == nil {
		err = reading.QueryRow(`SELECT count(*) FROM tables`).Scan(new(int))
	}
	if err != nil {
		t.Fatal(err)
	}
	defer reading.Rollback() //nolint:errcheck // it wrote nothing

	c := startCrowd(t, nodes)
	for range fullDisks {
		enough := c.toldFull.Load() + 30
		nodes[0].signal(signalFull)
		await(t, "players to be told that the disk is full", func() bool { return c.toldFull.Load() >= enough })
		nodes[0].signal(signalRoom)
		c.awaitMoves()
	}
	c.finish()
}

func TestPostgres(t *testing.T) {
	postgres := startCluster(t)
	twoNodes := func(t *testing.T) []*node { return startNodes(t, postgres.newDatabase(t), 2) }

	t.Run("killed", func(t *testing.T) { killAgainAndAgain(t, twoNodes(t)) })

	t.Run("restarted", func(t *testing.T) {
		c := startCrowd(t, twoNodes(t))
		// An immediate stop is a crash, with recovery from the log.
		for _, mode := range []string{"immediate", "fast", "immediate"} {
			postgres.control(t, "restart", "-m", mode)
			c.awaitEveryParty()
		}
		c.finish()
	})

	t.Run("listening cut", func(t *testing.T) {
		nodes := twoNodes(t)
		c := startCrowd(t, nodes)
		db := storetest.Raw(t, nodes[0].source)
		defer db.Close()
		for range cutListens {
			await(t, "a listening connection to cut", func() bool {
				var cut int
				err := db.QueryRow(`SELECT count(pg_terminate_backend(pid)) FROM pg_stat_activity
					WHERE datname = current_database() AND query LIKE 'LISTEN%'`).Scan(&cut)
				if err != nil {
					t.Fatal(err)
				}
				return cut > 0
			})
			c.awaitEveryParty()
		}
		c.finish()
		if n := c.cutSockets.Load(); n > 0 {
			t.Errorf("%d clients caught up only by reconnecting", n)
		}
	})

	t.Run("raced", func(t *testing.T) {
		c := startCrowd(t, twoNodes(t))
		await(t, "races", func() bool { return c.races.Load() >= racesWanted })
		c.finish()
	})
}
