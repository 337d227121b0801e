package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/position"
)

const (
	minThink   = time.Millisecond
	maxThink   = time.Minute
	minTimeout = time.Millisecond
	maxTimeout = time.Hour
)

// launched is about when the process began.
var launched = time.Now()

type botFlags struct {
	level, join, name, exec string
	json                    bool
	terms                   protocol.Terms
}

func (a *program) botCommand() *cobra.Command {
	var f botFlags
	cmd := &cobra.Command{
		Use:   "bot",
		Short: a.lang.T("cli.bot"),
		Long:  a.lang.T("cli.bot.long"),
		Example: `  igroteka bot --level strong --think 50ms --seed 7
  igroteka bot --level strong --join http://localhost:8080/t/ID
  igroteka bot --exec "python3 bot.py" --name Robbie --join http://localhost:8080/t/ID`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			level, err := bot.ParseLevel(f.level)
			if err != nil {
				return badCall(err)
			}
			if f.terms, err = settleTerms(f.terms); err != nil {
				return badCall(err)
			}
			switch {
			case f.json && f.exec == "":
				return badCall(fault.New("cli.needs-exec", "--json says how to speak to a program, and so needs --exec"))
			case cmd.Flags().Changed("join"):
				return a.joinTable(cmd.Context(), f, protocol.Entrant{Level: level, Command: f.exec, JSON: f.json})
			case f.exec != "" || f.name != "":
				return badCall(fault.New("cli.needs-join", "--exec and --name need --join"))
			}
			return a.serveBot(cmd.Context(), bot.Options{Level: level, Seed: f.terms.Seed, Think: f.terms.Think})
		},
	}
	cmd.Flags().StringVar(&f.level, "level", string(bot.Normal), a.lang.T("cli.bot.level"))
	cmd.Flags().StringVar(&f.join, "join", "", a.lang.T("cli.bot.join"))
	cmd.Flags().StringVar(&f.name, "name", "", a.lang.T("cli.bot.name"))
	cmd.Flags().StringVar(&f.exec, "exec", "", a.lang.T("cli.bot.exec"))
	cmd.Flags().BoolVar(&f.json, "json", false, a.lang.T("cli.bot.json"))
	a.termsFlags(cmd, &f.terms)
	suggest(cmd, "level", levelNames()...)
	return cmd
}

func (a *program) serveBot(ctx context.Context, o bot.Options) error {
	seat := func(h game.Header, seat game.Seat) (bot.Player, error) {
		g, err := a.games.Of(h)
		if err != nil {
			return nil, err
		}
		return g.NewBot(seat, o), nil
	}
	if err := protocol.Serve(ctx, a.stdin, a.stdout, seat, o.Think, launched); err != nil {
		return fileError{"-", err}
	}
	return nil
}

// termsFlags sets up the terms, with the flags that every command with bots has.
func (a *program) termsFlags(cmd *cobra.Command, t *protocol.Terms) {
	t.Describe = position.In(a.games)
	cmd.Flags().Uint64Var(&t.Seed, "seed", 1, a.lang.T("cli.bot.seed"))
	cmd.Flags().DurationVar(&t.Think, "think", bot.DefaultThink, a.lang.T("cli.bot.think"))
	cmd.Flags().DurationVar(&t.Timeout, "timeout", 0, a.lang.T("cli.bot.timeout"))
}

// settleTerms checks the flags' values, and fills in the timeout.
func settleTerms(t protocol.Terms) (protocol.Terms, error) {
	if t.Timeout == 0 {
		t.Timeout = max(time.Second, 2*t.Think)
	}
	switch {
	case t.Think < minThink || t.Think > maxThink:
		return t, errFlagRange("--think", "1ms", "1m")
	case t.Timeout < minTimeout || t.Timeout > maxTimeout:
		return t, errFlagRange("--timeout", "1ms", "1h")
	}
	return t, nil
}

func errFlagRange(flag string, least, most any) error {
	return fault.New("cli.flag-range", "%s must be from %v to %v", flag, least, most)
}

func levelNames() []string { return choices(bot.Levels()) }

// choices lists the values of a flag for the shell to complete.
func choices[T ~string](values []T) []string {
	all := make([]string, len(values))
	for i, value := range values {
		all[i] = string(value)
	}
	return all
}

// untilInterrupted lets a command stop the programs that it started: they are
// in process groups of their own, where the terminal's signals do not reach.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	return signal.NotifyContext(ctx, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
}
