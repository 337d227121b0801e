package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/version"
)

func (a *program) versionCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "version",
		Short:             a.lang.T("cli.version"),
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintln(a.stdout, "igroteka", version.String())
			return err
		},
	}
}
