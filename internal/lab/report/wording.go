package report

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/lab"
	"github.com/igroteka/igroteka/internal/stats"
)

// wording puts a report into a language, for the table and the page alike.
// The page's template calls its exported methods.
type wording struct {
	lab.Report
	i18n.Lang
}

// Title names the game.
func (w wording) Title() string { return w.T("lab.title", "Game", w.T("game."+w.Game)) }

// Setup lists the settings that the versions share, but for drawings.
func (w wording) Setup() []string {
	var setup []string
	for _, key := range slices.Sorted(maps.Keys(w.Settings)) {
		value := w.Settings[key]
		if strings.Contains(value, "\n") {
			value = w.T("lab.drawn")
		}
		setup = append(setup, printable(key+": "+value))
	}
	return setup
}

// Method says how the figures were got.
func (w wording) Method() string {
	key := "lab.method"
	if len(w.Results) > 1 {
		key = "lab.method-each"
	}
	return w.N(key, w.Results[0].Games, "Level", w.T("level."+string(w.Level)), "Think", w.Number(w.ThinkMS, -1), "Seed", w.Seed)
}

// Name tells a version from the others of a sweep.
func (w wording) Name(r lab.Result) string {
	var parts []string
	for _, key := range w.Swept {
		parts = append(parts, printable(key+": "+r.Swept[key]))
	}
	return strings.Join(parts, ", ")
}

// Side names the seat with that index.
func (w wording) Side(index int) string {
	if key := "side." + w.Game + "." + strconv.Itoa(index+1); w.Has(key) {
		return w.T(key)
	}
	return w.T("lab.seat", "Seat", index+1)
}

// Wins labels the wins of the seat with that index.
func (w wording) Wins(index int) string {
	if key := "lab.wins." + w.Game + "." + strconv.Itoa(index+1); w.Has(key) {
		return w.T(key)
	}
	return w.T("lab.seat-wins", "Seat", index+1)
}

// Verdict is a word or two for each flaw.
func (w wording) Verdict(r lab.Result) string { return w.verdicts(r, "", ", ") }

// Answer is a sentence for each flaw.
func (w wording) Answer(r lab.Result) string { return w.verdicts(r, ".about", " ") }

func (w wording) verdicts(r lab.Result, suffix, separator string) string {
	var words []string
	for _, v := range r.Verdict {
		words = append(words, w.T("lab.verdict."+string(v)+suffix))
	}
	return strings.Join(words, separator)
}

// Percent writes a rate.
func (w wording) Percent(rate float64) string { return w.Number(100*rate, 1) + "%" }

// Interval writes the ends of a rate's interval.
func (w wording) Interval(e stats.Estimate) string {
	return w.Number(100*e.Low, 1) + "–" + w.Percent(e.High)
}

// figure is a labelled value, with its interval or another remark.
type figure struct{ Label, Value, Remark string }

func (w wording) rate(label string, e stats.Estimate) figure {
	return figure{label, w.Percent(e.Value), w.Interval(e)}
}

// Endings says how a version's games ended.
func (w wording) Endings(r lab.Result) []figure {
	var figures []figure
	for i, won := range r.Wins {
		figures = append(figures, w.rate(w.Wins(i), won.Estimate))
	}
	if r.Draws.Count > 0 {
		figures = append(figures, w.rate(w.T("lab.draws"), r.Draws.Estimate))
	}
	return append(figures, w.rate(w.T("lab.unfinished"), r.Unfinished.Estimate))
}

// Course says how a version's games went.
func (w wording) Course(r lab.Result) []figure {
	l := r.Length
	figures := []figure{{w.T("lab.median"), w.Number(l.Median, 0), w.T("lab.most-games", "Low", w.Number(l.P10, 0), "High", w.Number(l.P90, 0))}}
	if f := r.Roaches; f != nil {
		changes := figure{w.T("lab.lead-changes"), w.Number(f.LeadChanges.Value, 1), w.Number(f.LeadChanges.Low, 1) + "–" + w.Number(f.LeadChanges.High, 1)}
		figures = append(figures, changes, w.rate(w.T("lab.comebacks"), f.Comebacks.Estimate))
	}
	if r.Skill != nil {
		figures = append(figures, w.rate(w.T("lab.skill"), *r.Skill))
	}
	return figures
}

// Comparison is a table of a sweep: a row of headings, and one for each version.
func (w wording) Comparison() [][]string {
	first := w.Results[0]
	draws := slices.ContainsFunc(w.Results, func(r lab.Result) bool { return r.Draws.Count > 0 })
	rows := w.sweptColumns()
	column := func(heading string, cell func(lab.Result) string) { w.addColumn(rows, heading, cell) }
	for i := range first.Wins {
		column(w.Side(i), func(r lab.Result) string { return w.roughly(r.Wins[i].Estimate) })
	}
	if draws {
		column(w.T("lab.draws"), func(r lab.Result) string { return w.Percent(r.Draws.Value) })
	}
	column(w.T("lab.column.unfinished"), func(r lab.Result) string { return w.Percent(r.Unfinished.Value) })
	column(w.T("lab.column.median"), func(r lab.Result) string { return w.Number(r.Length.Median, 0) })
	if first.Roaches != nil {
		column(w.T("lab.column.lead-changes"), func(r lab.Result) string { return w.Number(r.Roaches.LeadChanges.Value, 1) })
	}
	if first.Skill != nil {
		column(w.T("lab.column.skill"), func(r lab.Result) string { return w.roughly(*r.Skill) })
	}
	column(w.T("lab.column.verdict"), w.Verdict)
	return rows
}

// Legend explains the short headings of the comparison.
func (w wording) Legend() string {
	legend := w.T("lab.legend")
	if w.Results[0].Roaches != nil {
		legend += " " + w.T("lab.legend.lead-changes")
	}
	if w.Results[0].Skill != nil {
		legend += " " + w.T("lab.legend.skill")
	}
	return legend
}

// EventComparison is a table of the share of games in which the chief rules came into play, or nil.
func (w wording) EventComparison() [][]string {
	if w.Results[0].Roaches == nil {
		return nil
	}
	rows := w.sweptColumns()
	for i, e := range w.Results[0].Roaches.Events {
		if key := "lab.column." + e.Name; w.Has(key) {
			w.addColumn(rows, w.T(key), func(r lab.Result) string { return w.Percent(r.Roaches.Events[i].Games.Value) })
		}
	}
	return rows
}

func (w wording) sweptColumns() [][]string {
	rows := make([][]string, 1+len(w.Results))
	for _, key := range w.Swept {
		w.addColumn(rows, printable(key), func(r lab.Result) string { return printable(r.Swept[key]) })
	}
	return rows
}

func (w wording) addColumn(rows [][]string, heading string, cell func(lab.Result) string) {
	rows[0] = append(rows[0], heading)
	for i, r := range w.Results {
		rows[i+1] = append(rows[i+1], cell(r))
	}
}

// roughly writes a rate with the wider half of its interval.
func (w wording) roughly(e stats.Estimate) string {
	return w.Number(100*e.Value, 0) + "±" + w.Number(100*max(e.High-e.Value, e.Value-e.Low), 0) + "%"
}

// printable keeps a user's text from steering a terminal.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return unicode.ReplacementChar
	}, s)
}
