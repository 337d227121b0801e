package main

import (
	"context"
	"fmt"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/igroteka/igroteka/internal/store/sqlstore"
)

// usage is what has been used up to a moment.
type usage struct {
	at                        time.Time
	servers, client, postgres time.Duration
	walBytes                  float64
}

func readUsage(ctx context.Context, o options, nodes []*node) (u usage, err error) {
	if sqlstore.IsPostgres(o.db) {
		u.postgres, u.walBytes, err = postgresUsage(ctx, o.db)
	}
	for _, n := range nodes {
		u.servers += cpuTime(n.Process.Pid)
	}
	u.at, u.client = time.Now(), cpuTime(os.Getpid())
	return u, err
}

// postgresUsage needs the database to be on this machine, and otherwise idle.
func postgresUsage(ctx context.Context, source string) (cpu time.Duration, walBytes float64, err error) {
	conn, err := pgx.Connect(ctx, source)
	if err != nil {
		return 0, 0, err
	}
	defer conn.Close(ctx)
	var pids []int
	err = conn.QueryRow(ctx, `SELECT array_agg(pid), (pg_current_wal_lsn() - '0/0')::float8
		FROM pg_stat_activity WHERE pid <> pg_backend_pid()`).Scan(&pids, &walBytes)
	for _, pid := range pids {
		cpu += cpuTime(pid)
	}
	return cpu, walBytes, err
}

// cpuTime is a process's user and system time, which Linux counts in hundredths of a second.
func cpuTime(pid int) time.Duration {
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	fields := strings.Fields(string(stat[strings.LastIndexByte(string(stat), ')')+1:]))
	if len(fields) < 13 {
		return 0
	}
	user, _ := strconv.Atoi(fields[11])
	system, _ := strconv.Atoi(fields[12])
	return time.Duration(user+system) * 10 * time.Millisecond
}

// peakMB is the most memory that a process has had resident.
func peakMB(pid int) (mb int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if _, rest, found := strings.Cut(string(status), "VmHWM:"); found {
		mb, _ = strconv.Atoi(strings.Fields(rest)[0])
	}
	return mb >> 10
}

// quantileMS sorts the times, of which there must be some, and returns one in milliseconds.
func quantileMS(times []time.Duration, q float64) float64 {
	slices.Sort(times)
	return round(times[int(q*float64(len(times)-1))].Seconds() * 1000)
}

func round(x float64) float64 { return math.Round(x*100) / 100 }
