package cli

import (
	"errors"
	"fmt"
	"regexp"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/igroteka/igroteka/internal/fault"
)

// wordHelp puts the parts of the help that cobra writes into the user's language.
func (a *program) wordHelp(root *cobra.Command) {
	root.PersistentFlags().BoolP("help", "h", false, a.lang.T("cli.flag.help"))
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	for _, cmd := range root.Commands() {
		switch cmd.Name() {
		case "help":
			cmd.Use, cmd.Short, cmd.Long = "help [COMMAND]", a.lang.T("cli.help"), ""
		case "completion":
			cmd.Short, cmd.Long = a.lang.T("cli.completion"), ""
			for _, shell := range cmd.Commands() {
				shell.Short = a.lang.T("cli.completion.shell", "Shell", shell.Name())
			}
		}
	}
	cobra.AddTemplateFunc("word", a.lang.T)
	cobra.AddTemplateFunc("flags", a.flagUsages)
	root.SetUsageTemplate(usageTemplate)
}

// flagUsages aligns the descriptions anew: pflag counts bytes, which is wrong for Russian.
func (a *program) flagUsages(flags *pflag.FlagSet) (string, error) {
	usages := regexp.MustCompile(`(?m)^( +-.*?) {3,}`).ReplaceAllString(flags.FlagUsages(), "$1\t")
	usages = strings.ReplaceAll(usages, " (default ", " ("+a.lang.T("cli.usage.default")+" ")
	var aligned strings.Builder
	table := tabwriter.NewWriter(&aligned, 0, 0, 3, ' ', 0)
	fmt.Fprint(table, strings.TrimRight(usages, "\n"))
	err := table.Flush()
	return aligned.String(), err
}

const usageTemplate = `{{word "cli.usage"}}{{if .Runnable}}
  {{.UseLine}}{{end}}{{if .HasAvailableSubCommands}}
  {{.CommandPath}} COMMAND{{end}}{{if .HasExample}}

{{word "cli.usage.examples"}}
{{.Example}}{{end}}{{if .HasAvailableSubCommands}}

{{word "cli.usage.commands"}}{{range .Commands}}{{if or .IsAvailableCommand (eq .Name "help")}}
  {{rpad .Name .NamePadding}} {{.Short}}{{end}}{{end}}{{end}}{{if .HasAvailableLocalFlags}}

{{word "cli.usage.flags"}}
{{flags .LocalFlags}}{{end}}{{if .HasAvailableInheritedFlags}}

{{word "cli.usage.global-flags"}}
{{flags .InheritedFlags}}{{end}}{{if .HasAvailableSubCommands}}

{{word "cli.usage.more" "Command" .CommandPath}}{{end}}
`

// callFault turns an error that cobra found in a command line into a fault.
func callFault(cmd *cobra.Command, err error) error {
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return valueFault(bad.GetFlag(), fault.Clip(bad.GetValue()))
	}
	// Most of cobra's errors have no type, so they are known by their words.
	var found []string
	says := func(pattern string) bool {
		found = regexp.MustCompile("^" + pattern).FindStringSubmatch(err.Error())
		return found != nil
	}
	switch {
	case says(`(?:unknown flag:|unknown shorthand flag: .* in|bad flag syntax:) (.*)`):
		return fault.New("cli.unknown-flag", "unknown flag %q", fault.Clip(found[1]))
	case says(`flag needs an argument:.* (-.*)`):
		return fault.New("cli.no-value", "%s needs a value", found[1])
	case says(`required flag\(s\) "(.*)" not set`):
		return fault.New("cli.required", "this command needs --%s", strings.ReplaceAll(found[1], `", "`, ", --"))
	case says(`.* none of the others can be; \[(.*)\] were all set`):
		return fault.New("cli.conflict", "these flags cannot be used together: --%s", strings.ReplaceAll(found[1], " ", ", --"))
	case says(`unknown command "(.*)" for .*\s+Did you mean this\?\s+(\S+)`):
		return fault.New("cli.misspelt-command", "unknown command %q; did you mean %s?", fault.Clip(found[1]), found[2])
	case cmd.HasSubCommands() && says(`unknown command "(.*)" for `):
		return fault.New("cli.unknown-command", "unknown command %q", fault.Clip(found[1]))
	case says(`unknown command "(.*)" for `):
		return fault.New("cli.no-arguments", "%s takes only flags, not %q", cmd.CommandPath(), fault.Clip(found[1]))
	case says(`(?:accepts|requires) .*arg\(s\).* (\d+)$`):
		return fault.New("cli.arguments", "wrong number of arguments (%s); the command is: %s", found[1], strings.TrimSuffix(cmd.UseLine(), " [flags]"))
	}
	return err
}

func valueFault(flag *pflag.Flag, value string) error {
	switch kind := flag.Value.Type(); {
	case kind == "duration":
		return fault.New("cli.bad-duration", "--%s takes a time with its unit, such as 50ms, 2s or 1m, not %q", flag.Name, value)
	case kind == "bool":
		return fault.New("cli.bad-switch", "--%s needs no value, or takes true or false, not %q", flag.Name, value)
	case strings.HasPrefix(kind, "uint"):
		return fault.New("cli.bad-count", "--%s takes a whole number from 0, of up to 19 digits, not %q", flag.Name, value)
	case strings.HasPrefix(kind, "int"):
		return fault.New("cli.bad-number", "--%s takes a whole number, of up to 18 digits, not %q", flag.Name, value)
	}
	return fault.New("cli.bad-value", "--%s cannot take %q", flag.Name, value)
}
