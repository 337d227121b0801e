// Load measures real servers on loopback, which it builds, starts and stops
// itself. It reads their memory and CPU time from /proc, and so needs Linux.
// docs/servers/performance.md has the commands and the figures.
package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"time"

	"github.com/igroteka/igroteka/internal/tools/toolchain"
)

type options struct {
	binary, db, game            string
	nodes, tables, bots, stored int
	client                      client
	pace, warm, measure         time.Duration
}

func main() {
	var o options
	flag.StringVar(&o.binary, "igroteka", "", "the program to measure (default: built from this checkout)")
	flag.StringVar(&o.db, "db", "", "a SQLite file or a postgres:// URL, for the benchmark alone (default: a temporary file)")
	flag.StringVar(&o.game, "game", "labyrinth", "the game that people play")
	flag.StringVar((*string)(&o.client), "client", string(page), "what people ask for: page, scenes (the page's socket alone) or bare (a bot's)")
	flag.IntVar(&o.nodes, "nodes", 1, "servers; with several, the two seats of a table are on different ones")
	flag.IntVar(&o.tables, "tables", 200, "tables of two people")
	flag.IntVar(&o.bots, "bots", 0, "further tables, at each of which a strong bot is always to move")
	flag.IntVar(&o.stored, "stored", 0, "instead of a load, time single requests with so many finished games in SQLite")
	flag.DurationVar(&o.pace, "pace", 0, "the time between a table's moves; 0 is flat out")
	flag.DurationVar(&o.warm, "warm", 3*time.Second, "how long to play before measuring")
	flag.DurationVar(&o.measure, "for", 8*time.Second, "how long to measure")
	flag.Parse()
	if err := run(o); err != nil {
		fmt.Fprintln(os.Stderr, "load:", err)
		os.Exit(1)
	}
}

func run(o options) error {
	if _, known := socketQueries[o.client]; !known {
		return fmt.Errorf("the client is page, scenes or bare, not %q", o.client)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	dir, err := os.MkdirTemp("", "igroteka-load")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	if o.db == "" {
		o.db = filepath.Join(dir, "load.db")
	}
	if o.binary == "" {
		o.binary = filepath.Join(dir, "igroteka")
		if _, err := (toolchain.Go{}).Run(ctx, "build", "-o", o.binary, "github.com/igroteka/igroteka/cmd/igroteka"); err != nil {
			return err
		}
	}
	measure := measurePlay
	if o.stored > 0 {
		measure = measureHistory
	}
	figures, err := measure(ctx, o)
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(figures)
}
