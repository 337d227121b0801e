// Package cli is the igroteka command. Each sub-command has a file.
package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/jeandeaual/go-locale"
	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/web/site"
)

// The exit statuses.
const (
	exitDone     = 0
	exitBadInput = 1
	exitBadCall  = 2
)

// program is what every command is given.
type program struct {
	lang           i18n.Lang
	games          catalog.List
	features       site.Features
	stdin          io.Reader
	stdout, stderr io.Writer
}

// Main runs the command with the process's arguments, for those games and features, and returns its exit status.
func Main(games catalog.List, features site.Features) int {
	a := &program{
		lang:  chooseLang(os.Args[1:]).With(games.Words()),
		games: games, features: features,
		stdin: os.Stdin, stdout: os.Stdout, stderr: os.Stderr,
	}
	cobra.MousetrapHelpText = "" // or cobra would refuse to be started from an icon
	if startedByClick() {
		return a.runClicked(context.Background(), os.Args[1:])
	}
	return a.run(context.Background(), os.Args[1:])
}

// chooseLang looks for --lang ahead of cobra, because the help is worded as the commands are built.
func chooseLang(args []string) i18n.Lang {
	for i, arg := range args {
		name, ok := strings.CutPrefix(arg, "--lang=")
		if arg == "--lang" && i+1 < len(args) {
			name, ok = args[i+1], true
		}
		if lang, known := i18n.Parse(name); ok && known {
			return lang
		}
	}
	return i18n.FromSystem(os.Getenv, locale.GetLocales)
}

func (a *program) run(ctx context.Context, args []string) int {
	// Cobra's own errors, of flags and arguments, all come before a command starts.
	started := false
	root := a.rootCommand(&started)
	root.SetArgs(args)
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil {
		return exitDone
	}
	if !started {
		err = callFault(cmd, err)
	}
	if _, wrongCall := errors.AsType[callError](err); wrongCall || !started {
		fmt.Fprintf(a.stderr, "igroteka: %s\n%s\n", a.lang.Error(err), a.lang.T("cli.see-help", "Command", cmd.CommandPath()))
		return exitBadCall
	}
	if in, ok := errors.AsType[fileError](err); ok {
		fmt.Fprintln(a.stderr, place(in.file, in.err)+a.lang.Error(in.err))
	} else {
		fmt.Fprintln(a.stderr, "igroteka: "+a.lang.Error(err))
	}
	return exitBadInput
}

func (a *program) rootCommand(started *bool) *cobra.Command {
	var lang string
	root := &cobra.Command{
		Use:           "igroteka",
		Short:         a.lang.T("cli.root"),
		Long:          a.lang.T("cli.root") + ".\n\n" + a.lang.T("cli.root.long"),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if _, known := i18n.Parse(lang); lang != "" && !known {
				return fault.New("cli.lang", "%q is not a language here; use en or ru", fault.Clip(lang))
			}
			err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups())
			*started = err == nil
			return err
		},
	}
	root.PersistentFlags().StringVar(&lang, "lang", "", a.lang.T("cli.flag.lang"))
	suggest(root, "lang", i18n.English.String(), i18n.Russian.String())
	root.SetIn(a.stdin)
	root.SetOut(a.stdout)
	root.SetErr(a.stderr)
	root.AddCommand(
		a.playCommand(), a.serveCommand(), a.printCommand(), a.mazeCommand(), a.replayCommand(), a.deduceCommand(),
		a.botCommand(), a.arenaCommand(), a.labCommand(), a.dbCommand(), a.versionCommand(),
	)
	a.wordHelp(root)
	return root
}

// group returns a command that only holds others. Cobra would let a misspelt one pass as a call for help.
func group(use, short string, members ...*cobra.Command) *cobra.Command {
	cmd := &cobra.Command{
		Use: use, Short: short, Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			return badCall(fault.New("cli.sub-command", "%s needs a sub-command", cmd.CommandPath()))
		},
	}
	cmd.AddCommand(members...)
	return cmd
}

// suggest gives the shell a flag's values to complete.
func suggest(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}

// callError is a mistake in the command line, as opposed to the input.
type callError struct{ error }

func (e callError) Unwrap() error { return e.error }

// badCall makes an error exit with status 2. It passes nil through.
func badCall(err error) error {
	if err == nil {
		return nil
	}
	return callError{err}
}
