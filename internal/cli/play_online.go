package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"time"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/terminal/linemode"
	"github.com/igroteka/igroteka/internal/terminal/session"
	"github.com/igroteka/igroteka/internal/terminal/tui"
	"github.com/igroteka/igroteka/internal/textfile"
)

// onlineFlags are the flags of igroteka play that are about an online table.
type onlineFlags struct {
	join, server, name string
	seats              int
	clock              time.Duration
}

var onlineFlagNames = []string{"join", "server", "name", "seats", "clock"}

func (a *program) addOnlineFlags(cmd *cobra.Command, f *onlineFlags) {
	flags := cmd.Flags()
	flags.StringVar(&f.join, "join", "", a.lang.T("cli.play.join"))
	flags.StringVar(&f.server, "server", "", a.lang.T("cli.play.server"))
	flags.StringVar(&f.name, "name", "", a.lang.T("cli.play.name"))
	flags.IntVar(&f.seats, "seats", 0, a.lang.T("cli.play.seats"))
	flags.DurationVar(&f.clock, "clock", 0, a.lang.T("cli.play.clock"))
	for _, name := range []string{"resume", "players", "seed"} {
		cmd.MarkFlagsMutuallyExclusive("join", name)
		cmd.MarkFlagsMutuallyExclusive("server", name)
	}
	for _, name := range []string{"server", "game", "preset", "set", "map-help", "seats", "clock"} {
		cmd.MarkFlagsMutuallyExclusive("join", name)
	}
}

func (a *program) playOnline(ctx context.Context, f playFlags, given func(flag string) bool) error {
	visitor, err := a.visitor(f, given)
	if err != nil {
		return badCall(err)
	}
	var maze string
	if f.maze != "" {
		if maze, err = a.mazeToHandIn(f.maze); err != nil {
			return err
		}
	}
	store, enter := a.playStore(), a.createTable
	if given("join") {
		enter = joinByLink
	}
	online, err := enter(ctx, store, f, visitor)
	if err != nil {
		return err
	}
	defer online.Close()
	if _, must := online.MustDraw(); maze != "" && !must {
		fmt.Fprintln(a.stderr, a.lang.T("online.maze-unused"))
	} else if maze != "" {
		if err := online.HandIn(maze)(ctx)(); err != nil {
			return fileError{f.maze, fault.New("online.not-followed", "%v. Your seat is kept at %s", err, online.Link())}
		}
	}
	if a.playsPlain(f) {
		return linemode.New(a.lang, store, a.stdin, a.stdout).Visit(ctx, online, !isTerminal(a.stdin))
	}
	return tui.Run(ctx, a.lang, store, tui.Start{Online: online}, a.stdin, a.stdout)
}

func (a *program) visitor(f playFlags, given func(flag string) bool) (v session.Visitor, err error) {
	switch {
	case !given("join") && !given("server"):
		return v, fault.New("play.needs-table", "--name, --seats and --clock are for an online table; add --join or --server")
	case !given("name"):
		return v, fault.New("play.needs-name", "say what to call you at the table, as in --name Ann")
	}
	if v.Name, err = names.Clean(f.online.name); err == nil {
		v.Level, err = bot.ParseLevel(f.level)
	}
	v.Lang = a.lang
	return v, err
}

func (a *program) mazeToHandIn(path string) (maze string, err error) {
	if path == "-" {
		return "", badCall(errMazeOnStdin())
	}
	err = a.read(path, func(r io.Reader) (err error) {
		maze, err = textfile.Read(r)
		return err
	})
	return maze, err
}

func joinByLink(ctx context.Context, store *session.Store, f playFlags, v session.Visitor) (*session.Online, error) {
	link, err := remote.ParseTable(f.online.join)
	if err != nil {
		return nil, badCall(err)
	}
	return store.Join(ctx, link, v)
}

func (a *program) createTable(ctx context.Context, store *session.Store, f playFlags, v session.Visitor) (*session.Online, error) {
	server, err := remote.ParseServer(f.online.server)
	if err != nil {
		return nil, badCall(err)
	}
	order, err := a.orderTable(f)
	if err != nil {
		return nil, badCall(err)
	}
	return store.Create(ctx, server, order, v)
}

func (a *program) orderTable(f playFlags) (remote.Order, error) {
	g, err := a.games.Find(cmp.Or(f.game, a.games[0].Name))
	if err != nil {
		return remote.Order{}, err
	}
	preset, err := g.Preset(f.preset)
	order := remote.Order{
		Game: g.Name, Preset: preset.Name, Seats: cmp.Or(f.online.seats, preset.Seats),
		Clock: int(f.online.clock / time.Second), Help: f.mapHelp, Draw: g.DrawnBy != nil,
	}
	switch {
	case err != nil:
		return order, err
	case f.online.clock != 0 && (order.Clock < 1 || order.Clock > table.MaxClock):
		return order, errFlagRange("--clock", "1s", "336h")
	case f.maze != "" && !order.Draw:
		return order, fault.New("surprise.game", "the players of %s draw no mazes", g.Name)
	}
	order.Settings, err = parseSettings(optionKeys(g), f.set)
	return order, cmp.Or(err, g.CheckSeats(order.Seats), cmp.Or(catalog.Help(f.mapHelp), catalog.DefaultHelp).Check())
}
