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
	"runtime"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/monitor"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

const (
	defaultHost = "127.0.0.1"
	defaultPort = 8080
	// maxServerThink is lower than a lone bot's limit, because all heavy work shares the cores.
	maxServerThink = 10 * time.Second
	maxExpireDays  = 36500
)

var defaultAddr = net.JoinHostPort(defaultHost, strconv.Itoa(defaultPort))

type serveFlags struct {
	addr, db, publicURL, app string
	addrGiven, lan, open     bool
	lobby                    bool
	games                    []string
	rateLimit, expireDays    int
	think, botPause          time.Duration
	watchFlags
	domainFlags
}

func (a *program) serveCommand() *cobra.Command {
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
			f.addrGiven, f.db = cmd.Flags().Changed("addr"), cmp.Or(f.db, defaultDB())
			if err := f.followDomain(); err != nil {
				return badCall(err)
			}
			cfg, err := f.config(a.games)
			if err != nil {
				return badCall(err)
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			context.AfterFunc(ctx, stop) // a second Ctrl-C does not wait
			err = a.serve(ctx, f, cfg)
			if running, ok := errors.AsType[*sqlstore.OccupiedError](err); ok && f.open && isWebAddress(running.Address) {
				a.openRunning(running.Address)
				return nil
			}
			if ctx.Err() != nil && errors.Is(err, context.Canceled) {
				return nil // stopped while it was starting
			}
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.addr, "addr", defaultAddr, a.lang.T("cli.serve.addr"))
	flags.StringVar(&f.db, "db", "", a.lang.T("cli.serve.db", "Path", defaultDB()))
	flags.BoolVar(&f.lan, "lan", false, a.lang.T("cli.serve.lan"))
	flags.BoolVar(&f.open, "open", false, a.lang.T("cli.serve.open"))
	flags.BoolVar(&f.lobby, "lobby", false, a.lang.T("cli.serve.lobby"))
	flags.StringVar(&f.publicURL, "public-url", "", a.lang.T("cli.serve.public-url"))
	flags.StringVar(&f.app, "app", shippedApp(), a.lang.T("cli.serve.app"))
	flags.StringSliceVar(&f.games, "games", a.games.Names(), a.lang.T("cli.serve.games"))
	flags.IntVar(&f.rateLimit, "rate-limit", server.DefaultRateLimit, a.lang.T("cli.serve.rate-limit"))
	flags.DurationVar(&f.think, "think", bot.DefaultThink, a.lang.T("cli.serve.think"))
	flags.DurationVar(&f.botPause, "bot-pause", table.UsualBotPause, a.lang.T("cli.serve.bot-pause"))
	flags.IntVar(&f.expireDays, "expire-days", 90, a.lang.T("cli.serve.expire-days"))
	a.addDomainFlags(cmd, &f.domainFlags)
	a.addWatchFlags(cmd, &f.watchFlags)
	suggest(cmd, "games", a.games.Names()...)
	return cmd
}

func defaultDB() string { return filepath.Join(xdg.DataHome, "igroteka", "igroteka.db") }

// flagsFromEnv sets each flag that the call left out from its variable: --public-url from IGROTEKA_PUBLIC_URL.
func flagsFromEnv(flags *pflag.FlagSet) (err error) {
	flags.VisitAll(func(f *pflag.Flag) {
		name := "IGROTEKA_" + strings.ToUpper(strings.ReplaceAll(f.Name, "-", "_"))
		if value := os.Getenv(name); value != "" && !f.Changed && flags.Set(f.Name, value) != nil {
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
	cfg.RateLimit, cfg.NoProxy = f.rateLimit, f.domain != ""
	return cfg, nil
}

func (a *program) serve(ctx context.Context, f serveFlags, cfg server.Config) (err error) {
	// Heavy work leaves one thread to the moves. On one core, the system then gives that the processor when it wakes.
	if runtime.GOMAXPROCS(0) == 1 {
		runtime.GOMAXPROCS(2)
	}
	go keepHeadroom(ctx)
	features, err := withApp(a.features, f.app)
	if err != nil {
		return err
	}
	if f.lobby {
		features = withLobby(features)
	}
	// The database comes before the port, which a server on the same database is likely to hold too.
	occupancy, err := sqlstore.Occupy(ctx, f.db)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, occupancy.Close()) }()
	listener, err := f.listen()
	if err != nil {
		return err
	}
	defer listener.Close()
	local, lan := hostsOf(listener.Addr().(*net.TCPAddr))
	if f.lan {
		cfg.LANHost = lan
	}
	cfg.Log = f.logger(a.stderr)
	entrance := cmp.Or(f.publicURL, "http://"+local)
	if err := occupancy.Announce(entrance); err != nil {
		cfg.Log.Warn("a second server will not be told this one's address", "error", err)
	}
	watch := monitor.New(cfg.Log)
	stopMetrics, err := f.serveMetrics(watch, cfg.Log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stopMetrics()) }()

	players, stopRenewing, err := a.secure(ctx, f.domainFlags, listener, cfg.Log)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, stopRenewing()) }()

	db, err := sqlstore.Open(ctx, f.db)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	db.OnCommit, cfg.Middleware = watch.Commit, watch.Middleware
	features, stopPush := withPush(features, cfg.PublicURL)
	defer stopPush()
	tables := table.Config{Games: a.games, Think: f.think, BotPause: f.botPause}
	srv, err := site.Start(site.Config{Store: db, Tables: tables, Server: cfg}, features)
	if err != nil {
		return err
	}
	defer srv.Close()
	watch.Count(srv.Tables())
	if f.expireDays > 0 {
		srv.Tables().KeepExpiring(time.Duration(f.expireDays) * 24 * time.Hour)
	}
	if f.domain != "" {
		fmt.Fprintln(a.stdout, entrance)
	} else {
		fmt.Fprintf(a.stdout, "http://%s%s\n", local, srv.Base())
	}
	a.greet(f, lan)
	if f.open {
		go a.openBrowser(entrance)
	}
	return srv.Serve(ctx, players)
}

// greet tells a person what to do next. A script needs only the first line, which is the address.
func (a *program) greet(f serveFlags, lanHost string) {
	say := func(key string, pairs ...any) { fmt.Fprintln(a.stdout, a.lang.T(key, pairs...)) }
	if f.open {
		say("serve.opening")
	} else {
		say("serve.open")
	}
	if !sqlstore.IsPostgres(f.db) {
		say("serve.data", "Path", f.db)
	}
	switch {
	case f.domain != "":
		say("serve.certificates", "Path", f.certificates)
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
		fmt.Fprint(a.stdout, terminalQR("http://"+lanHost, isScreen(a.stdout) && enableColours()))
	}
}
