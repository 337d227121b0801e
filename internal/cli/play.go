package cli

import (
	"context"
	"fmt"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/adrg/xdg"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/local"
	"github.com/igroteka/igroteka/internal/plain"
	"github.com/igroteka/igroteka/internal/tui"
)

func init() { commands = append(commands, (*app).playCommand) }

// playFlags are the flags of igroteka play.
type playFlags struct {
	game, preset, level, maze, mapHelp string
	players, set                       []string
	seed                               uint64
	seeded, resume, plain              bool
}

// newGameFlags describe a new game, and so skip the menu.
var newGameFlags = []string{"preset", "players", "set", "seed", "maze", "map-help"}

func (a *app) playCommand() *cobra.Command {
	var f playFlags
	cmd := &cobra.Command{
		Use:     "play",
		Short:   a.lang.T("cli.play"),
		Long:    a.lang.T("cli.play.long"),
		Example: a.lang.T("cli.play.example"),
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			f.seeded = cmd.Flags().Changed("seed")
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
	flags.StringVar(&f.mapHelp, "map-help", string(local.Scribe), a.lang.T("cli.play.map-help"))
	flags.Uint64Var(&f.seed, "seed", 0, a.lang.T("cli.play.seed"))
	flags.BoolVar(&f.resume, "resume", false, a.lang.T("cli.play.resume"))
	flags.BoolVar(&f.plain, "plain", false, a.lang.T("cli.play.plain"))
	for _, name := range append([]string{"level"}, newGameFlags...) {
		cmd.MarkFlagsMutuallyExclusive("resume", name)
	}
	suggest(cmd, "game", a.games.Names()...)
	suggest(cmd, "level", levelNames()...)
	suggest(cmd, "map-help", string(local.Paper), string(local.Scribe), string(local.Cartographer))
	return cmd
}

func (a *app) play(ctx context.Context, f playFlags, newGame bool) error {
	level, err := bot.ParseLevel(f.level)
	if err == nil && f.game != "" {
		_, err = a.games.Find(f.game)
	}
	if err != nil {
		return badCall(err)
	}
	store := &local.Store{Dir: filepath.Join(xdg.DataHome, "igroteka"), Games: a.games}
	start := tui.Start{Level: level}
	switch {
	case f.resume:
		start.Session, err = a.resumeLatest(store, f.game)
	case newGame:
		start.Plan, err = a.planFromFlags(f, level)
	}
	if err != nil {
		return err
	}
	if f.plain || !isScreen(a.stdin) || !isScreen(a.stdout) {
		return a.playPlain(ctx, store, start)
	}
	return tui.Run(ctx, a.lang, store, start, a.stdin, a.stdout)
}

func isScreen(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd())) && os.Getenv("TERM") != "dumb"
}

func (a *app) playPlain(ctx context.Context, store *local.Store, start tui.Start) (err error) {
	console, session := plain.New(a.lang, store, a.stdin, a.stdout), start.Session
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
func (a *app) resumeLatest(store *local.Store, gameName string) (*local.Session, error) {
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

func (a *app) planFromFlags(f playFlags, level bot.Level) (*local.Plan, error) {
	board := local.Board{Game: a.games[0]}
	var err error
	switch {
	case f.maze == "-":
		err = badCall(fault.New("play.maze-stdin", "--maze needs a file, because the moves come from standard input"))
	case f.maze != "":
		err = a.read(f.maze, func(r io.Reader) (err error) {
			board, err = local.ReadBoard(a.games, f.game, r)
			return err
		})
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

func (f playFlags) plan(board local.Board, level bot.Level) (plan local.Plan, err error) {
	preset, err := board.Game.Preset(f.preset)
	if err != nil {
		return plan, err
	}
	plan = local.NewPlan(board.Game, preset, level)
	if len(f.players) > 0 {
		if plan.Players, err = local.ParsePlayers(f.players, level); err != nil {
			return plan, err
		}
	} else if board.Seats > 0 {
		plan = plan.Seated(board.Seats, level)
	}
	if f.seeded {
		plan.Seed = f.seed
	}
	if plan.MapHelp, err = local.ParseMapHelp(f.mapHelp); err != nil {
		return plan, err
	}
	if plan.Changes, err = parseSettings(optionKeys(board.Game), f.set); err != nil || f.maze == "" {
		return plan, err
	}
	options := plan.Changes
	plan.Changes = board.For(len(plan.Players))
	for _, key := range slices.Sorted(maps.Keys(options)) {
		if key != "limit" && !slices.Contains(board.Game.Keys, key) {
			return plan, fault.New("play.drawn", "%s cannot change a maze from a file", key)
		}
		plan.Changes[key] = options[key]
	}
	return plan, nil
}
