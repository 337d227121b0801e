package cli

import (
	"cmp"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
)

func (a *program) dbCommand() *cobra.Command {
	return group("db", a.lang.T("cli.db"), a.backupCommand(), a.copyCommand())
}

func (a *program) backupCommand() *cobra.Command {
	var db string
	cmd := &cobra.Command{
		Use:   "backup FILE",
		Short: a.lang.T("cli.db.backup"),
		Long:  a.lang.T("cli.db.backup") + ".\n\n" + a.lang.T("cli.db.backup.long"),
		Args:  cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			if err := cmp.Or(flagsFromEnv(cmd.LocalFlags()), checkDB(db)); err != nil {
				return badCall(err)
			}
			if args[0] == "" || args[0] == "-" || strings.Contains(args[0], "://") {
				return badCall(fault.New("db.backup-file", "a backup goes to a file; to fill another database, use \"db copy\""))
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			if err := sqlstore.Backup(ctx, cmp.Or(db, defaultDB()), args[0]); err != nil {
				return err
			}
			_, err := fmt.Fprintln(a.stdout, a.lang.T("db.backed-up", "Path", args[0]))
			return err
		},
	}
	cmd.Flags().StringVar(&db, "db", "", a.lang.T("cli.serve.db", "Path", defaultDB()))
	return cmd
}

func (a *program) copyCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "copy FROM TO",
		Short:   a.lang.T("cli.db.copy"),
		Long:    a.lang.T("cli.db.copy") + ".\n\n" + a.lang.T("cli.db.copy.long"),
		Example: "  igroteka db copy igroteka.db postgres://igroteka@localhost/igroteka",
		Args:    cobra.ExactArgs(2),
		RunE: func(cmd *cobra.Command, args []string) error {
			if !isDB(args[0]) || !isDB(args[1]) {
				return badCall(fault.New("db.copy-what", "FROM and TO are names of SQLite files, or postgres:// URLs"))
			}
			ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
			defer stop()
			rows, err := sqlstore.Copy(ctx, args[0], args[1])
			if err != nil {
				return err
			}
			_, err = fmt.Fprintln(a.stdout, a.lang.T("db.copied", "Guests", rows["guests"], "Tables", rows["tables"], "Moves", rows["moves"]))
			return err
		},
	}
}

// checkDB does not quote what it refuses, which may hold a password.
func checkDB(source string) error {
	if source != "" && !isDB(source) {
		return fault.New("serve.db", "--db is the name of a SQLite file, or a postgres:// URL")
	}
	return nil
}

func isDB(source string) bool {
	return sqlstore.IsPostgres(source) || source != "" && source != ":memory:" && !strings.Contains(source, "://")
}
