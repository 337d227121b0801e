//go:build unix

package systemtest

import (
	"flag"
	"testing"

	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
)

const (
	fullDisks   = 3
	cutListens  = 5
	racesWanted = 200
	// movesBetween is how many moves are acknowledged, at least, between two kills.
	movesBetween = 30
	// blackoutEvery is the number of kills after which all nodes are down at once.
	blackoutEvery = 10
)

var kills = flag.Int("kills", blackoutEvery, "how many times each test of kills sends SIGKILL; hundreds make it a soak")

// killAgainAndAgain kills the nodes in turn, amid games and tournaments. A node with a fellow stays down while they go on.
func killAgainAndAgain(t *testing.T, nodes []*node) {
	c := startCrowd(t, nodes)
	c.holdTournaments()
	killed, locks := 0, 0
	for turn := 0; killed < *kills; turn++ {
		victims := nodes[turn%len(nodes):][:1]
		blackout := (killed+len(nodes))%blackoutEvery == 0
		if blackout {
			victims = nodes
		}
		for _, n := range victims {
			n.kill()
			killed++
		}
		switch {
		case blackout:
			locks += liftLocks(t, nodes[0].source)
		case len(nodes) > 1 && turn == 0:
			c.awaitEveryParty() // the survivor takes over the bots
		case len(nodes) > 1:
			c.awaitMoves()
		}
		for _, n := range victims {
			n.start()
		}
		c.awaitMoves()
	}
	c.finish()
	t.Logf("%d kills; %d times a tournament was found in the midst of a change", killed, locks)
}

// liftLocks frees the tournaments that dead nodes hold, as half a minute would, and counts them. All nodes must be down.
func liftLocks(t *testing.T, source string) int {
	db := sqltest.Raw(t, source)
	defer db.Close()
	outcome, err := db.Exec(`UPDATE classes SET busy = 0 WHERE busy <> 0`)
	if err != nil {
		t.Fatal(err)
	}
	lifted, _ := outcome.RowsAffected() // both drivers count
	return int(lifted)
}

func TestSQLiteKilled(t *testing.T) {
	killAgainAndAgain(t, startNodes(t, sqltest.SQLite(t), 1))
}

func TestSQLiteCannotGrow(t *testing.T) {
	source := sqltest.SQLite(t)
	nodes := startNodes(t, source, 1)
	// While a reader stays, SQLite cannot reuse its log, so every commit needs new room.
	db := sqltest.Raw(t, source)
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
		db := sqltest.Raw(t, nodes[0].source)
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
