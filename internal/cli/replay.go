package cli

import (
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/game"
)

func (a *program) replayCommand() *cobra.Command {
	var view bool
	cmd := &cobra.Command{
		Use:   "replay FILE",
		Short: a.lang.T("cli.replay"),
		Args:  cobra.ExactArgs(1),
		RunE: func(_ *cobra.Command, args []string) error {
			var match *game.Match
			err := a.read(args[0], func(r io.Reader) (err error) {
				_, match, err = a.games.Replay(r)
				return err
			})
			switch {
			case err != nil:
			case view:
				_, err = fmt.Fprint(a.stdout, match.View())
			default:
				_, err = fmt.Fprint(a.stdout, match.Record())
			}
			return err
		},
	}
	cmd.Flags().BoolVar(&view, "view", false, a.lang.T("cli.replay.view"))
	return cmd
}
