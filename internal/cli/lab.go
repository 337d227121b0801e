package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/lab"
	"github.com/igroteka/igroteka/internal/lab/report"
)

type labFlags struct {
	game, preset, level, format, output string
	settings, sweeps                    []string
	seats                               int
	study                               lab.Study
}

func (a *program) labCommand() *cobra.Command {
	var f labFlags
	cmd := &cobra.Command{
		Use:   "lab [FILE]",
		Short: a.lang.T("cli.lab"),
		Long:  a.lang.T("cli.lab.about"),
		Example: `  igroteka lab --preset classic
  igroteka lab --sweep swarm=16..20 --sweep rules=classic,master -o sweep.html
  igroteka lab my-flat.txt --games 1000 --format json
  igroteka lab --game labyrinth --preset river --seats 4`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error { return a.runLab(cmd, f, args) },
	}
	flags := cmd.Flags()
	flags.StringVar(&f.game, "game", "", a.lang.T("cli.lab.game"))
	flags.StringVar(&f.preset, "preset", "", a.lang.T("cli.lab.preset"))
	flags.IntVar(&f.seats, "seats", 0, a.lang.T("cli.lab.seats"))
	flags.StringArrayVar(&f.settings, "set", nil, a.lang.T("cli.lab.set"))
	flags.StringArrayVar(&f.sweeps, "sweep", nil, a.lang.T("cli.lab.sweep"))
	flags.IntVar(&f.study.Games, "games", 400, a.lang.T("cli.lab.games"))
	flags.IntVar(&f.study.SkillGames, "skill-games", 0, a.lang.T("cli.lab.skill-games"))
	flags.StringVar(&f.level, "level", string(bot.Strong), a.lang.T("cli.lab.level"))
	flags.DurationVar(&f.study.Think, "think", time.Millisecond, a.lang.T("cli.lab.think"))
	flags.Uint64Var(&f.study.Seed, "seed", 1, a.lang.T("cli.lab.seed"))
	flags.IntVar(&f.study.Workers, "workers", 0, a.lang.T("cli.lab.workers"))
	flags.StringVar(&f.format, "format", "", a.lang.T("cli.lab.format"))
	flags.StringVarP(&f.output, "output", "o", "", a.lang.T("cli.lab.output"))
	suggest(cmd, "game", a.games.Names()...)
	suggest(cmd, "level", levelNames()...)
	suggest(cmd, "format", string(report.Table), string(report.CSV), string(report.JSON), string(report.HTML))
	return cmd
}

func (a *program) runLab(cmd *cobra.Command, f labFlags, files []string) (err error) {
	if !cmd.Flags().Changed("skill-games") {
		f.study.SkillGames = f.study.Games
	}
	format, err := f.reportFormat()
	if err != nil {
		return badCall(err)
	}
	if f.study.Version, err = a.labVersion(f, files); err != nil {
		return err
	}
	study, err := f.plan()
	if err != nil {
		return badCall(err)
	}
	if err := checkWritable(f.output); err != nil {
		return fileError{f.output, err}
	}

	ctx, stop := untilInterrupted(cmd.Context())
	defer stop()
	advance, erase := a.progressBar(study.Total())
	study.Progress = advance
	found, err := study.Run(ctx)
	erase()
	switch {
	case ctx.Err() != nil:
		return fault.New("lab.interrupted", "the experiments were interrupted")
	case err != nil:
		return err
	case f.output == "":
		return report.Write(a.stdout, found, format, a.lang)
	}
	var content bytes.Buffer
	if err := report.Write(&content, found, format, a.lang); err != nil {
		return err
	}
	return os.WriteFile(f.output, content.Bytes(), 0o666)
}

func (f labFlags) reportFormat() (report.Format, error) {
	if f.format != "" {
		return report.ParseFormat(f.format)
	}
	// An ending that names no format gets the table.
	byEnding, _ := report.ParseFormat(strings.TrimPrefix(filepath.Ext(f.output), "."))
	return cmp.Or(byEnding, report.Table), nil
}

// labVersion returns the version in the file, or else the preset's.
func (a *program) labVersion(f labFlags, files []string) (v lab.Version, err error) {
	if len(files) > 0 {
		if f.game != "" || f.preset != "" {
			return v, badCall(fault.New("lab.file-or-preset", "a file names its own game and settings, so leave out --game and --preset"))
		}
		err = a.read(files[0], func(r io.Reader) (err error) {
			v, err = lab.ReadVersion(a.games, r)
			return err
		})
		v.Seats = cmp.Or(f.seats, v.Seats)
		return v, err
	}
	if v.Game, err = a.games.Find(cmp.Or(f.game, "roaches")); err != nil {
		return v, badCall(err)
	}
	preset, err := v.Game.Preset(f.preset)
	v.Seats = cmp.Or(f.seats, preset.Seats)
	v.Settings = preset.With(v.Seats, nil)
	return v, badCall(err)
}

// plan completes the study with the flags that change its version, and checks it.
func (f labFlags) plan() (lab.Study, error) {
	s := f.study
	if s.Workers < 0 || s.Workers > maxArenaWorkers {
		return s, errFlagRange("--workers", 0, maxArenaWorkers)
	}
	changes, err := parseSettings(settingKeys(s.Game), f.settings)
	if err != nil {
		return s, err
	}
	maps.Copy(s.Settings, changes)
	if _, err := parseSettings(settingKeys(s.Game), f.sweeps); err != nil {
		return s, err
	}
	for _, spec := range f.sweeps {
		sweep, err := lab.ParseSweep(spec)
		if err != nil {
			return s, err
		}
		s.Sweeps = append(s.Sweeps, sweep)
	}
	s.Level = bot.Level(f.level)
	return s, s.Check()
}

// checkWritable finds out before the games, and not after them, that a report
// has nowhere to go. It leaves the file as it was.
func checkWritable(path string) error {
	if path == "" {
		return nil
	}
	_, statErr := os.Lstat(path)
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, 0o666)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return fault.New("lab.no-folder", "there is no such folder to write the report in")
	case err != nil:
		return plainPathError(err)
	case errors.Is(statErr, fs.ErrNotExist):
		return errors.Join(file.Close(), os.Remove(path))
	}
	return file.Close()
}
