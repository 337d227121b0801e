package cli

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

func init() {
	commands = append(commands, func(a *app) *cobra.Command {
		return group("maze", a.lang.T("cli.maze"), a.mazeNewCommand(), a.mazeCheckCommand())
	})
}

// mazeGames are the games that are played in a maze.
func (a *app) mazeGames() catalog.List {
	return slices.DeleteFunc(slices.Clone(a.games), func(g catalog.Game) bool { return g.CheckMaze == nil })
}

func (a *app) mazeGameFlag(cmd *cobra.Command) func() (catalog.Game, error) {
	names := a.mazeGames().Names()
	name := cmd.Flags().String("game", names[0], a.lang.T("cli.maze.game", "Games", strings.Join(names, ", ")))
	suggest(cmd, "game", names...)
	return func() (catalog.Game, error) {
		g, err := a.mazeGames().Find(*name)
		return g, badCall(err)
	}
}

func (a *app) mazeNewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new",
		Short:   a.lang.T("cli.maze.new"),
		Example: "  igroteka maze new --size 6x6 --seats 3 --pits 4 --river 4 --seed 7\n  igroteka maze new --game duel --level strong",
		Args:    cobra.NoArgs,
	}
	chosenGame := a.mazeGameFlag(cmd)
	seats := cmd.Flags().Int("seats", 2, a.lang.T("cli.maze.seats"))
	seed := cmd.Flags().Uint64("seed", 0, a.lang.T("cli.maze.seed"))
	settingKeys := []string{"size", "pits", "river", "arsenals", "robbers", "level"}
	for _, key := range settingKeys {
		cmd.Flags().String(key, "", a.lang.T("cli.maze."+key))
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		g, err := chosenGame()
		if err != nil {
			return err
		}
		settings := catalog.Settings{}
		for _, key := range settingKeys {
			settings[key] = cmd.Flag(key).Value.String()
			if settings[key] != "" && !slices.ContainsFunc(g.Options, func(o catalog.Option) bool { return o.Key == key }) {
				return badCall(fault.New("cli.maze-flag", "--%s does not apply to %s", key, g.Name))
			}
		}
		if *seats < g.MinSeats || *seats > g.MaxSeats {
			return badCall(fault.New("header.seats", "%s takes from %d to %d players, not %d", g.Name, g.MinSeats, g.MaxSeats, *seats))
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64()
		}
		match, err := g.Deal(numberedPlayers(*seats), settings, rand.New(rand.NewPCG(*seed, 0)))
		if err != nil {
			return badCall(err)
		}
		// No result line, so that moves can be appended.
		_, err = fmt.Fprint(a.stdout, match.Record().Header, "moves:\n")
		return err
	}
	return cmd
}

// numberedPlayers names the seats of a record, which is the same in every language.
func numberedPlayers(seats int) []string {
	names := make([]string, seats)
	for i := range names {
		names[i] = fmt.Sprintf("Player %d", i+1)
	}
	return names
}

func (a *app) mazeCheckCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "check FILE", Short: a.lang.T("cli.maze.check"), Args: cobra.ExactArgs(1)}
	chosenGame := a.mazeGameFlag(cmd)
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		g, err := chosenGame()
		if err != nil {
			return err
		}
		var file catalog.MazeFile
		err = a.read(args[0], func(r io.Reader) (err error) {
			file, err = g.ReadMazeFile(r)
			return err
		})
		if err != nil {
			return err
		}
		drawings := make([]string, len(file.Mazes))
		for i, found := range file.Mazes {
			drawings[i] = found.Drawing.String()
			for _, note := range found.Notes {
				fmt.Fprintln(a.stderr, place(args[0], note)+a.lang.Error(note))
			}
			for _, warning := range found.Warnings {
				fmt.Fprintln(a.stderr, place(args[0], warning)+a.lang.T("cli.warning", "Cause", a.lang.Error(warning)))
			}
		}
		_, err = fmt.Fprint(a.stdout, strings.Join(drawings, "\n"))
		return err
	}
	return cmd
}
