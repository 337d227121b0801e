// Package monitor tells an operator how a node is doing, by Prometheus metrics
// and a log of requests. Both name a request by its route and never by its
// path, since the id of a table lets anybody watch it.
package monitor

import (
	"cmp"
	"errors"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/version"
)

var buckets = []float64{.001, .0025, .005, .01, .025, .05, .1, .25, 1, 5}

// Monitor gathers one node's figures.
type Monitor struct {
	log      *slog.Logger
	registry *prometheus.Registry

	requests, commits *prometheus.CounterVec
	requestTime       *prometheus.HistogramVec
	commitTime        prometheus.Histogram
	moves, tables     prometheus.Counter
}

// New returns a monitor that logs each request at the debug level.
func New(log *slog.Logger) *Monitor {
	m := &Monitor{log: log, registry: prometheus.NewRegistry()}
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(m.registry)
	add.NewGauge(prometheus.GaugeOpts{
		Name: "igroteka_build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": version.Release},
	}).Set(1)
	m.requests = add.NewCounterVec(prometheus.CounterOpts{
		Name: "igroteka_http_requests_total", Help: "Requests answered.",
	}, []string{"route", "status"})
	m.requestTime = add.NewHistogramVec(prometheus.HistogramOpts{
		Name: "igroteka_http_request_duration_seconds", Help: "Time to answer a request.", Buckets: buckets,
	}, []string{"route"})
	m.commits = add.NewCounterVec(prometheus.CounterOpts{
		Name: "igroteka_commits_total", Help: "Changes to tables, by how they went.",
	}, []string{"outcome"})
	m.commitTime = add.NewHistogram(prometheus.HistogramOpts{
		Name: "igroteka_commit_duration_seconds", Help: "Time to make a change durable.", Buckets: buckets,
	})
	m.moves = add.NewCounter(prometheus.CounterOpts{Name: "igroteka_moves_total", Help: "Moves stored."})
	m.tables = add.NewCounter(prometheus.CounterOpts{Name: "igroteka_tables_created_total", Help: "Tables created."})
	return m
}

// Count adds gauges of what a service holds.
func (m *Monitor) Count(tables *table.Service) {
	gauge := func(name, help string, read func() int) {
		m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) }))
	}
	gauge("igroteka_tables_in_memory", "Tables that this node holds.", tables.InMemory)
	gauge("igroteka_watchers", "Sockets and waiting requests that follow a table.", tables.Watchers)
	gauge("igroteka_bots_thinking", "Bots that are thinking now.", tables.Thinking)
	gauge("igroteka_heavy_jobs_waiting", "Heavy jobs that wait for a core.", tables.Queue().Waiting)
}

// Commit is for the SQL store's OnCommit.
func (m *Monitor) Commit(change *store.Change, took time.Duration, err error) {
	m.commitTime.Observe(took.Seconds())
	switch {
	case errors.Is(err, store.ErrConflict):
		m.commits.WithLabelValues("conflict").Inc()
	case err != nil:
		m.commits.WithLabelValues(cmp.Or(fault.Code(err), "failed")).Inc()
	default:
		m.commits.WithLabelValues("ok").Inc()
		m.moves.Add(float64(len(change.Moves)))
		if change.Version == 1 || change.Spawn != nil {
			m.tables.Inc()
		}
	}
}

// Middleware counts and logs the requests to a handler that sets their Pattern.
func (m *Monitor) Middleware(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		start, answer := time.Now(), &recorder{ResponseWriter: w, status: http.StatusOK}
		next.ServeHTTP(answer, r)
		// A request has no route if it was refused at the door.
		route, took := cmp.Or(r.Pattern, "none"), time.Since(start)
		m.requests.WithLabelValues(route, strconv.Itoa(answer.status)).Inc()
		m.requestTime.WithLabelValues(route).Observe(took.Seconds())
		m.log.LogAttrs(r.Context(), slog.LevelDebug, "request",
			slog.String("route", route), slog.Int("status", answer.status), slog.Duration("took", took))
	})
}

// recorder notes the status of an answer.
type recorder struct {
	http.ResponseWriter
	status int
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap lets [http.ResponseController] reach the connection.
func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }

// Server returns a server that has /metrics and nothing else, for a port of its own.
func (m *Monitor) Server() *http.Server {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return &http.Server{Handler: mux, ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second, IdleTimeout: 2 * time.Minute}
}
