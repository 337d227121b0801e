package cli

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/terminal/linemode"
	"github.com/igroteka/igroteka/internal/terminal/session"
	"github.com/igroteka/igroteka/internal/terminal/tui"
)

// playFlags are the flags of igroteka play.
type playFlags struct {
	game, preset, level, maze, mapHelp string
	players, set                       []string
	seed                               uint64
	seeded, resume, plain              bool
	online                             onlineFlags
}

// newGameFlags describe a new game, and so skip the menu.
var newGameFlags = []string{"preset", "players", "set", "seed", "maze", "map-help"}

func (a *program) playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:     "play",
		Short:   a.lang.T("cli.play"),
		Long:    a.lang.T("cli.play.long"),
		Example: a.lang.T("cli.play.example"),
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			f.seeded = cmd.Flags().Changed("seed")
			if slices.ContainsFunc(onlineFlagNames, cmd.Flags().Changed) {
				return a.playOnline(cmd.Context(), f, cmd.Flags().Changed)
			}
			return a.play(cmd.Context(), f, f.game != "" || slices.ContainsFunc(newGameFlags, cmd.Flags().Changed))
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&f.game, "game", "", a.lang.T("cli.play.game"))
	flags.StringVar(&f.preset, "preset", "", a.lang.T("cli.play.preset"))
	flags.StringSliceVar(&f.players, "players", nil, a.lang.T("cli.play.players"))
	flags.StringVar(&f.level, "level", string(bot.Easy), a.lang.T("cli.play.level"))
	flags.StringSliceVar(&f.set, "set", nil, a.lang.T("cli.play.set"))
	flags.StringVar(&f.maze, "maze", "", a.lang.T("cli.play.maze"))
	flags.StringVar(&f.mapHelp, "map-help", "", a.lang.T("cli.play.map-help"))
	flags.Uint64Var(&f.seed, "seed", 0, a.lang.T("cli.play.seed"))
	flags.BoolVar(&f.resume, "resume", false, a.lang.T("cli.play.resume"))
	flags.BoolVar(&f.plain, "plain", false, a.lang.T("cli.play.plain"))
	for _, name := range append([]string{"level"}, newGameFlags...) {
		cmd.MarkFlagsMutuallyExclusive("resume", name)
	}
	a.addOnlineFlags(cmd, &f.online)
	suggest(cmd, "game", a.games.Names()...)
	suggest(cmd, "level", levelNames()...)
	suggest(cmd, "map-help", choices(catalog.Helps())...)
	return cmd
}

func (a *program) play(ctx context.Context, f playFlags, newGame bool) error {
	level, err := bot.ParseLevel(f.level)
	if err == nil && f.game != "" {
		_, err = a.games.Find(f.game)
	}
	if err != nil {
		return badCall(err)
	}
	store, start := a.playStore(), tui.Start{Level: level}
	switch {
	case f.resume:
		start.Session, err = a.resumeLatest(store, f.game)
	case newGame:
		start.Plan, err = a.planFromFlags(f, level)
	}
	if err != nil {
		return err
	}
	if a.playsPlain(f) {
		return a.playPlain(ctx, store, start)
	}
	return tui.Run(ctx, a.lang, store, start, a.stdin, a.stdout)
}

func (a *program) playStore() *session.Store {
	return &session.Store{Dir: filepath.Join(xdg.DataHome, "igroteka"), Games: a.games}
}

func (a *program) playsPlain(f playFlags) bool {
	return f.plain || !isScreen(a.stdin) || !isScreen(a.stdout)
}

func isScreen(stream any) bool { return isTerminal(stream) && os.Getenv("TERM") != "dumb" }

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}

func (a *program) playPlain(ctx context.Context, store *session.Store, start tui.Start) (err error) {
	console, session := linemode.New(a.lang, store, a.stdin, a.stdout), start.Session
	switch {
	case start.Plan != nil:
		session, err = store.Deal(*start.Plan)
	case session == nil:
		session, err = console.Menu(start.Level)
	}
	if session == nil {
		return err
	}
	return console.Play(ctx, session)
}

// resumeLatest opens the latest unfinished game, of one kind if that is named.
func (a *program) resumeLatest(store *session.Store, gameName string) (*session.Session, error) {
	saves, damaged := store.Unfinished()
	for _, err := range damaged {
		fmt.Fprintln(a.stderr, a.lang.Error(err))
	}
	for _, saved := range saves {
		if gameName == "" || saved.Plan.Game == gameName {
			return store.Resume(saved)
		}
	}
	return nil, fault.New("play.nothing-saved", "there is no unfinished game to resume")
}

func (a *program) planFromFlags(f playFlags, level bot.Level) (*session.Plan, error) {
	board := catalog.Board{Game: a.games[0]}
	var err error
	switch {
	case f.maze == "-":
		err = badCall(errMazeOnStdin())
	case f.maze != "":
		board, err = a.openBoard(f.maze, f.game, f.set)
	case f.game != "":
		board.Game, err = a.games.Find(f.game)
	}
	if err != nil {
		return nil, err
	}
	plan, err := f.plan(board, level)
	if err != nil {
		return nil, badCall(err)
	}
	// Deal once now, so that a set-up that cannot be is refused before the screen opens.
	plan = plan.Named(a.lang)
	if _, err := plan.Deal(board.Game, nil); err != nil {
		return nil, badCall(err)
	}
	return &plan, nil
}

func errMazeOnStdin() error {
	return fault.New("play.maze-stdin", "--maze needs a file, because the moves come from standard input")
}

func (f playFlags) plan(board catalog.Board, level bot.Level) (plan session.Plan, err error) {
	preset, err := board.Game.Preset(f.preset)
	if err != nil {
		return plan, err
	}
	plan = session.NewPlan(board.Game, preset, level)
	if len(f.players) > 0 {
		if plan.Players, err = session.ParsePlayers(f.players, level); err != nil {
			return plan, err
		}
	} else if board.Seats > 0 {
		plan = plan.Seated(board.Seats, level)
	}
	if f.seeded {
		plan.Seed = f.seed
	}
	if plan, err = f.help(plan, preset); err != nil {
		return plan, err
	}
	if plan.Changes, err = parseSettings(optionKeys(board.Game), f.set); err != nil {
		return plan, err
	}
	if f.maze == "" {
		// A seed names the same mazes whoever plays them, and in every release.
		if f.seeded {
			plan.Changes = board.Game.Against([]bot.Level{bot.Strong}, plan.Changes)
		}
		return plan, nil
	}
	options := plan.Changes
	plan.Changes = board.For(len(plan.Players))
	for _, key := range slices.Sorted(maps.Keys(options)) {
		if key != catalog.LimitKey && !slices.Contains(board.Game.Keys, key) {
			return plan, fault.New("play.drawn", "%s cannot change a maze from a file", key)
		}
		plan.Changes[key] = options[key]
	}
	return plan, nil
}

// help gives the plan's people their help with the map.
func (f playFlags) help(plan session.Plan, preset catalog.Preset) (session.Plan, error) {
	if f.mapHelp == "" {
		return plan.WithUsualHelp(preset), nil
	}
	var helps []catalog.Help
	for word := range strings.SplitSeq(f.mapHelp, ",") {
		helps = append(helps, catalog.Help(strings.TrimSpace(word)))
	}
	return plan.WithHelp(helps)
}
