package cli

import (
	"cmp"
	"io"
	"log/slog"
	"maps"
	"net"
	"slices"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/web/monitor"
)

var logLevels = map[string]slog.Level{"debug": slog.LevelDebug, "info": slog.LevelInfo, "warn": slog.LevelWarn, "error": slog.LevelError}

// watchFlags say how an operator watches the server.
type watchFlags struct{ metricsAddr, logFormat, logLevel string }

func (a *program) addWatchFlags(cmd *cobra.Command, f *watchFlags) {
	flags := cmd.Flags()
	flags.StringVar(&f.metricsAddr, "metrics-addr", "", a.lang.T("cli.serve.metrics-addr"))
	flags.StringVar(&f.logFormat, "log-format", "text", a.lang.T("cli.serve.log-format"))
	flags.StringVar(&f.logLevel, "log-level", "info", a.lang.T("cli.serve.log-level"))
	suggest(cmd, "log-format", "text", "json")
	suggest(cmd, "log-level", slices.Sorted(maps.Keys(logLevels))...)
}

func (f watchFlags) check() error {
	if _, _, err := net.SplitHostPort(f.metricsAddr); err != nil && f.metricsAddr != "" {
		return fault.New("serve.metrics-addr", "--metrics-addr is HOST:PORT, such as 127.0.0.1:9180; not %q", fault.Clip(f.metricsAddr))
	}
	if _, known := logLevels[f.logLevel]; !known || f.logFormat != "text" && f.logFormat != "json" {
		return fault.New("serve.log", "--log-format is text or json, and --log-level is debug, info, warn or error")
	}
	return nil
}

func (f watchFlags) logger(w io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: logLevels[f.logLevel]}
	if f.logFormat == "json" {
		return slog.New(slog.NewJSONHandler(w, options))
	}
	return slog.New(slog.NewTextHandler(w, options))
}

// serveMetrics opens the metrics' port, if one was asked for, until stop is
// called. An address with no host means this machine alone, not every network.
func (f watchFlags) serveMetrics(m *monitor.Monitor, log *slog.Logger) (stop func() error, err error) {
	metrics := m.Server()
	if f.metricsAddr == "" {
		return metrics.Close, nil
	}
	host, port, _ := net.SplitHostPort(f.metricsAddr)
	listener, err := net.Listen("tcp", net.JoinHostPort(cmp.Or(host, "127.0.0.1"), port))
	if err != nil {
		return nil, fault.New("serve.metrics-listen", "%v; choose another address with --metrics-addr", err)
	}
	log.Info("serving metrics", "url", "http://"+listener.Addr().String()+"/metrics")
	go metrics.Serve(listener) //nolint:errcheck // it ends with Close, and the games do not depend on it
	return metrics.Close, nil
}
