package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/monitor"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

func init() { commands = append(commands, (*app).serveCommand) }

// features mount their pages and routes on the server. Each adds itself from a file serve_NAME.go.
var features []func(*server.Server) error

const (
	defaultAddr = "127.0.0.1:8080"
	// maxServerThink is lower than a lone bot's limit, because all tables share the thinkers.
	maxServerThink = 10 * time.Second
	maxExpireDays  = 36500
)

type serveFlags struct {
	addr, db, publicURL   string
	lan                   bool
	games                 []string
	rateLimit, expireDays int
	think, botPause       time.Duration
	watchFlags
}

func (a *app) serveCommand() *cobra.Command {
	var f serveFlags
	cmd := &cobra.Command{
		Use:   "serve",
		Short: a.lang.T("cli.serve"),
		Long:  a.lang.T("cli.serve") + ".\n\n" + a.lang.T("cli.serve.long"),
		Args:  cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			if err := flagsFromEnv(cmd.LocalFlags()); err != nil {
				return badCall(err)
			}
			cfg, err := f.config(a.games)
			if err != nil {
				return badCall(err)
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait
			return a.serve(ctx, f, cfg)
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", defaultAddr, a.lang.T("cli.serve.addr"))
	flags.StringVar(&f.db, "db", "", a.lang.T("cli.serve.db", "Path", defaultDB()))
	flags.BoolVar(&f.lan, "lan", false, a.lang.T("cli.serve.lan"))
	flags.StringVar(&f.publicURL, "public-url", "", a.lang.T("cli.serve.public-url"))
	flags.StringSliceVar(&f.games, "games", a.games.Names(), a.lang.T("cli.serve.games"))
	flags.IntVar(&f.rateLimit, "rate-limit", server.DefaultRateLimit, a.lang.T("cli.serve.rate-limit"))
	flags.DurationVar(&f.think, "think", bot.DefaultThink, a.lang.T("cli.serve.think"))
	flags.DurationVar(&f.botPause, "bot-pause", 600*time.Millisecond, a.lang.T("cli.serve.bot-pause"))
	flags.IntVar(&f.expireDays, "expire-days", 90, a.lang.T("cli.serve.expire-days"))
	a.addWatchFlags(cmd, &f.watchFlags)
	suggest(cmd, "games", a.games.Names()...)
	return cmd
}

func defaultDB() string { return filepath.Join(xdg.DataHome, "igroteka", "igroteka.db") }

// flagsFromEnv sets each flag that the call left out from its variable: --public-url from IGROTEKA_PUBLIC_URL.
func flagsFromEnv(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(f *pflag.Flag) {
		name := "IGROTEKA_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !f.Changed && f.Value.Set(value) != nil {
			err = fault.New("serve.env", "%s cannot be %q; see --%s", name, fault.Clip(value), f.Name)
		}
	})
	return err
}

var plainPath = regexp.MustCompile(`^(/[\w~-][\w.~-]*)*/?$`)

// config judges the flags.
func (f serveFlags) config(all catalog.List) (cfg server.Config, err error) {
	if _, _, err := net.SplitHostPort(f.addr); err != nil {
		return cfg, fault.New("serve.addr", "--addr is HOST:PORT, such as %s; not %q", defaultAddr, fault.Clip(f.addr))
	}
	if err := cmp.Or(checkDB(f.db), f.check()); err != nil {
		return cfg, err
	}
	if f.expireDays < 0 || f.expireDays > maxExpireDays {
		return cfg, fault.New("serve.expire-days", "--expire-days is from 0 to %d", maxExpireDays)
	}
	if f.rateLimit < 0 || f.rateLimit > 1e6 || f.botPause < 0 || f.think <= 0 || f.think > maxServerThink {
		return cfg, fault.New("serve.range", "--rate-limit is from 0 to a million, --bot-pause 0 or more, and --think above 0 and up to %v", maxServerThink)
	}
	if f.publicURL != "" {
		u, err := url.Parse(f.publicURL)
		if err != nil || u.Scheme != "http" && u.Scheme != "https" || u.Host == "" || u.User != nil || u.RawQuery+u.Fragment != "" || !plainPath.MatchString(u.Path) {
			return cfg, fault.New("serve.public-url", "--public-url is an address such as https://example.org/games; not %q", fault.Clip(f.publicURL))
		}
		// Browsers leave the usual port out of an origin.
		u.Host = strings.TrimSuffix(u.Host, map[string]string{"http": ":80", "https": ":443"}[u.Scheme])
		cfg.PublicURL = u
	}
	if len(f.games) == 0 {
		f.games = []string{""}
	}
	for _, name := range f.games {
		g, err := all.Find(strings.TrimSpace(name))
		if err != nil {
			return cfg, err
		}
		if !slices.Contains(cfg.Games.Names(), g.Name) {
			cfg.Games = append(cfg.Games, g)
		}
	}
	cfg.RateLimit = f.rateLimit
	return cfg, nil
}

func (a *app) serve(ctx context.Context, f serveFlags, cfg server.Config) (err error) {
	listener, err := listen(f.addr, f.lan)
	if err != nil {
		return err
	}
	defer listener.Close()
	cfg.Log = f.logger(a.stderr)
	watch := monitor.New(cfg.Log)
	stopMetrics, err := f.serveMetrics(watch, cfg.Log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stopMetrics()) }()

	f.db = cmp.Or(f.db, defaultDB())
	if cfg.Store, err = store.Open(ctx, f.db); err != nil {
		return err
	}
	defer func() { err = errors.Join(err, cfg.Store.Close()) }()
	cfg.Store.OnCommit, cfg.Middleware = watch.Commit, watch.Middleware
	cfg.Tables = table.Start(table.Config{Store: cfg.Store, Games: a.games, Log: cfg.Log, Think: f.think, BotPause: f.botPause})
	defer cfg.Tables.Close()
	watch.Count(cfg.Tables)
	if f.expireDays > 0 {
		cfg.Tables.KeepExpiring(time.Duration(f.expireDays) * 24 * time.Hour)
	}

	local, lan := hostsOf(listener.Addr().(*net.TCPAddr))
	cfg.LANHost = lan
	srv, err := newServer(cfg)
	if err != nil {
		return err
	}
	fmt.Fprintf(a.stdout, "http://%s%s\n", local, srv.Base())
	a.greet(f, lan)
	return srv.Serve(ctx, listener)
}

func newServer(cfg server.Config) (*server.Server, error) {
	srv := server.New(cfg)
	for _, mount := range features {
		if err := mount(srv); err != nil {
			return nil, err
		}
	}
	return srv, nil
}

// greet tells a person what to do next. A script needs only the first line, which is the address.
func (a *app) greet(f serveFlags, lanHost string) {
	say := func(key string, pairs ...any) { fmt.Fprintln(a.stdout, a.lang.T(key, pairs...)) }
	say("serve.open")
	if !store.IsPostgres(f.db) {
		say("serve.data", "Path", f.db)
	}
	switch {
	case f.publicURL != "":
		say("serve.public", "URL", f.publicURL)
	case !f.lan:
		if lanHost == "" {
			say("serve.lan-hint")
		}
	case lanHost == "":
		say("serve.no-lan")
	default:
		say("serve.lan", "URL", "http://"+lanHost)
		fmt.Fprint(a.stdout, terminalQR("http://"+lanHost))
	}
}
