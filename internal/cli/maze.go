package cli

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

func (a *program) mazeCommand() *cobra.Command {
	return group("maze", a.lang.T("cli.maze"), a.mazeNewCommand(), a.mazeCheckCommand())
}

// mazeGames are the games that are played in a maze.
func (a *program) mazeGames() catalog.List {
	return slices.DeleteFunc(slices.Clone(a.games), func(g catalog.Game) bool { return g.CheckMaze == nil })
}

func (a *program) mazeGameFlag(cmd *cobra.Command) func() (catalog.Game, error) {
	names := a.mazeGames().Names()
	name := cmd.Flags().String("game", names[0], a.lang.T("cli.maze.game", "Games", strings.Join(names, ", ")))
	suggest(cmd, "game", names...)
	return func() (catalog.Game, error) {
		g, err := a.mazeGames().Find(*name)
		return g, badCall(err)
	}
}

func (a *program) mazeNewCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "new",
		Short:   a.lang.T("cli.maze.new"),
		Example: "  igroteka maze new --size 6x6 --seats 3 --pits 4 --river 4 --seed 7\n  igroteka maze new --preset terra --set swamps=2\n  igroteka maze new --game duel --level strong",
		Args:    cobra.NoArgs,
	}
	chosenGame := a.mazeGameFlag(cmd)
	seats := cmd.Flags().Int("seats", 2, a.lang.T("cli.maze.seats"))
	seed := cmd.Flags().Uint64("seed", 0, a.lang.T("cli.maze.seed"))
	presetName := cmd.Flags().String("preset", "", a.lang.T("cli.maze.preset"))
	set := cmd.Flags().StringArray("set", nil, a.lang.T("cli.maze.set"))
	settingKeys := []string{"size", "pits", "river", "arsenals", "robbers", "level"}
	for _, key := range settingKeys {
		cmd.Flags().String(key, "", a.lang.T("cli.maze."+key))
	}
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		g, err := chosenGame()
		if err != nil {
			return err
		}
		settings, err := parseSettings(optionKeys(g), *set)
		if err != nil {
			return badCall(err)
		}
		for _, key := range settingKeys {
			value := cmd.Flag(key).Value.String()
			if _, applies := g.Option(key); value != "" && !applies {
				return badCall(fault.New("cli.maze-flag", "--%s does not apply to %s", key, g.Name))
			}
			if value != "" {
				settings[key] = value
			}
		}
		if *presetName != "" {
			preset, err := g.Preset(*presetName)
			if err != nil {
				return badCall(err)
			}
			settings = g.Settings(preset, *seats, settings)
		}
		if err := g.CheckSeats(*seats); err != nil {
			return badCall(err)
		}
		if !cmd.Flags().Changed("seed") {
			*seed = rand.Uint64()
		}
		match, err := g.Deal(catalog.NumberedPlayers(*seats), settings, rand.New(rand.NewPCG(*seed, 0)))
		if err != nil {
			return badCall(err)
		}
		// No result line, so that moves can be appended.
		_, err = fmt.Fprint(a.stdout, match.Record().Header, "moves:\n")
		return err
	}
	return cmd
}

func (a *program) mazeCheckCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "check FILE", Short: a.lang.T("cli.maze.check"), Args: cobra.ExactArgs(1)}
	chosenGame := a.mazeGameFlag(cmd)
	set := cmd.Flags().StringArray("set", nil, a.lang.T("cli.maze.check.set"))
	cmd.RunE = func(_ *cobra.Command, args []string) error {
		g, err := chosenGame()
		if err != nil {
			return err
		}
		file, err := a.openBoard(args[0], g.Name, *set)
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
