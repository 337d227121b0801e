package arena

import (
	"bufio"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/stats"
)

// shownForfeits keeps a broken bot from pushing the table off the screen.
const shownForfeits = 5

type column struct {
	key  string
	cell func(Standing) string
}

// Print writes the report as a table, for people.
func (r Report) Print(w io.Writer, lang i18n.Lang) error {
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "%s\n\n", lang.N("arena.title", r.Games, "Game", lang.T("game."+r.Game), "Seed", r.Seed))

	table := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0)
	columns := r.columns(lang)
	row := func(cell func(column) string) {
		cells := make([]string, len(columns))
		for i, c := range columns {
			cells[i] = cell(c)
		}
		fmt.Fprintln(table, strings.Join(cells, "\t"))
	}
	row(func(c column) string { return lang.T("arena.column." + c.key) })
	for _, s := range r.Bots {
		row(func(c column) string { return c.cell(s) })
	}
	if err := table.Flush(); err != nil {
		return err
	}

	fmt.Fprintf(out, "\n%s\n", lang.T("arena.intervals"))
	if r.Solo {
		fmt.Fprintln(out, lang.T("arena.means"))
	}
	for _, f := range r.Forfeits[:min(len(r.Forfeits), shownForfeits)] {
		fmt.Fprintln(out, lang.T("arena.forfeit", "Game", f.Game, "Bot", f.Bot, "Cause", lang.Error(f.Cause)))
	}
	if more := len(r.Forfeits) - shownForfeits; more > 0 {
		fmt.Fprintln(out, lang.N("arena.more-forfeits", more))
	}
	return out.Flush()
}

func (r Report) columns(lang i18n.Lang) []column {
	columns := []column{{"bot", func(s Standing) string { return s.Name }}}
	if r.Solo {
		columns = append(columns,
			column{"finished", func(s Standing) string { return fmt.Sprintf("%d/%d", s.Wins, s.Games) }},
			column{"moves", func(s Standing) string { return mean(lang, s.Moves) }})
		if slices.ContainsFunc(r.Bots, func(s Standing) bool { return s.Bumps != nil }) {
			columns = append(columns, column{"bumps", func(s Standing) string { return mean(lang, s.Bumps) }})
		}
		return columns
	}
	return append(columns,
		column{"wins", func(s Standing) string { return strconv.Itoa(s.Wins) }},
		column{"draws", func(s Standing) string { return strconv.Itoa(s.Draws) }},
		column{"losses", func(s Standing) string { return strconv.Itoa(s.Losses) }},
		column{"rate", func(s Standing) string {
			return fmt.Sprintf("%s%% (%s–%s)", lang.Number(100*s.WinRate.Value, 1), lang.Number(100*s.WinRate.Low, 1), lang.Number(100*s.WinRate.High, 1))
		}},
		column{"by-seat", func(s Standing) string { return strings.Trim(fmt.Sprint(s.WinsBySeat), "[]") }})
}

func mean(lang i18n.Lang, e *stats.Estimate) string {
	if e == nil {
		return "—"
	}
	return fmt.Sprintf("%s (%s–%s)", lang.Number(e.Value, 2), lang.Number(max(e.Low, 0), 2), lang.Number(e.High, 2))
}
