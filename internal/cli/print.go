package cli

import (
	"bytes"
	"os"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/printout"
)

func (a *program) printCommand() *cobra.Command {
	order := printout.Order{Lang: a.lang}
	var maze, out string
	cmd := &cobra.Command{
		Use:   "print SHEET",
		Short: a.lang.T("cli.print"),
		Long:  a.lang.T("cli.print.long"),
		Example: "  igroteka print host --preset river --seats 4 --out host.html\n" +
			"  igroteka print puzzles --grade 2 --count 10 --seed 1 --out puzzles.html\n" +
			"  igroteka print key --grade 2 --count 10 --seed 1 --out key.html",
		Args:      cobra.MatchAll(cobra.ExactArgs(1), cobra.OnlyValidArgs),
		ValidArgs: printout.Sheets(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if order.Sheet = args[0]; !cmd.Flags().Changed("seed") {
				order.Seed = printout.NewSeed()
			}
			if maze != "" {
				if err := a.read(maze, order.ReadBoard); err != nil {
					return err
				}
			}
			var html bytes.Buffer
			if err := printout.Write(cmd.Context(), &html, order); err != nil {
				return badCall(err)
			}
			if out != "-" {
				return os.WriteFile(out, html.Bytes(), 0o644)
			}
			_, err := html.WriteTo(a.stdout)
			return err
		},
	}
	flags := cmd.Flags()
	flags.StringVar(&out, "out", "-", a.lang.T("cli.print.out"))
	flags.StringVar(&order.Paper, "paper", printout.Papers()[0], a.lang.T("cli.print.paper"))
	flags.StringVar(&maze, "maze", "", a.lang.T("cli.print.maze"))
	flags.StringVar(&order.Preset, "preset", "", a.lang.T("cli.print.preset"))
	flags.IntVar(&order.Seats, "seats", 0, a.lang.T("cli.maze.seats"))
	flags.Uint64Var(&order.Seed, "seed", 0, a.lang.T("cli.print.seed"))
	flags.IntVar(&order.Grade, "grade", 1, a.lang.T("cli.print.grade"))
	flags.IntVar(&order.Count, "count", 1, a.lang.T("cli.print.count", "Most", printout.MaxPuzzles))
	suggest(cmd, "paper", printout.Papers()...)
	return cmd
}
