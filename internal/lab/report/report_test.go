package report

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/lab"
)

func studyOf(t *testing.T, name string, settings catalog.Settings) lab.Study {
	t.Helper()
	g, err := games.All().Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return lab.Study{Version: lab.Version{Game: g, Seats: 2, Settings: settings}, Games: 4, SkillGames: 2, Level: bot.Normal, Think: time.Microsecond}
}

func run(t *testing.T, s lab.Study) lab.Report {
	t.Helper()
	report, err := s.Run(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func written(t *testing.T, r lab.Report, f Format, lang i18n.Lang) string {
	t.Helper()
	var b strings.Builder
	if err := Write(&b, r, f, lang.With(games.All().Words())); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestAReportDoesNotDependOnTheCores(t *testing.T) {
	s := studyOf(t, "roaches", catalog.Settings{"rules": "master"})
	s.Sweeps, s.Workers = []lab.Sweep{{Key: "swarm", Values: []string{"6", "8"}}}, 1
	alone := written(t, run(t, s), JSON, i18n.English)
	last := 0
	s.Workers, s.Progress = 4, func(done int) { last = done }
	if written(t, run(t, s), JSON, i18n.English) != alone {
		t.Error("four workers give another report than one")
	}
	if last != 12 || s.Total() != 12 {
		t.Errorf("progress ended at %d of %d, want 12", last, s.Total())
	}
}

func TestEveryGameInEveryFormat(t *testing.T) {
	for name, settings := range map[string]catalog.Settings{"roaches": {"swarm": "7"}, "duel": {"size": "3x3"}, "labyrinth": {"size": "3x3"}} {
		for _, sweeps := range [][]lab.Sweep{nil, {{Key: "limit", Values: []string{"1", "60"}}}} {
			s := studyOf(t, name, settings)
			s.Sweeps = sweeps
			report := run(t, s)
			if first := report.Results[0]; sweeps != nil && (first.Unfinished.Count != s.Games || first.Length.Median != 1) {
				t.Errorf("%s with a limit of one move: %+v", name, first.Outcome)
			}
			if rows, err := csv.NewReader(strings.NewReader(written(t, report, CSV, i18n.Russian))).ReadAll(); err != nil || len(rows) != 1+len(report.Results) {
				t.Errorf("%s: the CSV has %d rows (%v)", name, len(rows), err)
			}
			for _, lang := range []i18n.Lang{i18n.English, i18n.Russian} {
				both := written(t, report, Table, lang) + written(t, report, HTML, lang)
				for _, slip := range []string{"lab.", "<no value>", "NaN", "ZgotmplZ", "<script", "http"} {
					if strings.Contains(both, slip) {
						t.Errorf("%s in %s has %q", name, lang, slip)
					}
				}
			}
		}
	}
}

func TestSettingsStayText(t *testing.T) {
	const hostile = "=1+1<b>\x1b[2J;@x"
	report := run(t, studyOf(t, "roaches", catalog.Settings{"swarm": "5"}))
	report.Swept, report.Settings["dinner"], report.Results[0].Swept["swarm"] = []string{"swarm"}, hostile, hostile
	for format, unsafe := range map[Format][]string{Table: {"\x1b"}, HTML: {"\x1b", "<b>"}, CSV: {"\x1b", ",=", ";@"}} {
		out := written(t, report, format, i18n.English)
		if !strings.Contains(out, "@x") || slices.ContainsFunc(unsafe, func(s string) bool { return strings.Contains(out, s) }) {
			t.Errorf("%s loses the text, or has one of %q", format, unsafe)
		}
	}
}
