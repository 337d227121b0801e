package main

import (
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/cli"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/web/app"
)

// TestMain lets the test program stand in for the server that the benchmark starts.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		os.Exit(cli.Main(games.All(), app.Everything))
	}
	os.Exit(m.Run())
}

// TestBenchmarksRun keeps the benchmarks in step with the API and the schema. It judges no speed.
func TestBenchmarksRun(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("the benchmark reads /proc")
	}
	o := options{binary: os.Args[0], db: filepath.Join(t.TempDir(), "load.db"), game: "labyrinth", client: page, nodes: 1, tables: 2, stored: 200}
	if _, err := measureHistory(t.Context(), o); err != nil {
		t.Fatal(err)
	}
	o.pace, o.measure = 10*time.Millisecond, 2*time.Second
	if figures, err := measurePlay(t.Context(), o); err != nil || figures["peakMB"] == 0 {
		t.Errorf("got %v, %v", figures, err)
	}
}
