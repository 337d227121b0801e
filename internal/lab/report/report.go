// Package report writes what the lab found: as a table, CSV, JSON or a page.
package report

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/lab"
	"github.com/igroteka/igroteka/internal/stats"
)

// Format is a way to write a report.
type Format string

// The formats. The table and the page are in the reader's language; CSV and JSON are the same for all.
const (
	Table Format = "table"
	CSV   Format = "csv"
	JSON  Format = "json"
	HTML  Format = "html"
)

// ParseFormat reads a format's name.
func ParseFormat(name string) (Format, error) {
	if f := Format(strings.ToLower(name)); slices.Contains([]Format{Table, CSV, JSON, HTML}, f) {
		return f, nil
	}
	return "", fault.New("lab.format", "%q is not a format; use table, csv, json or html", fault.Clip(name))
}

// Write writes a report that [lab.Study.Run] returned.
func Write(w io.Writer, r lab.Report, f Format, lang i18n.Lang) error {
	switch f {
	case CSV:
		return writeCSV(w, r)
	case JSON:
		encoder := json.NewEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(r)
	case HTML:
		return writePage(w, wording{r, lang})
	default:
		return writeTable(w, wording{r, lang})
	}
}

// writeCSV writes a row for each version. Rates are from 0 to 1.
func writeCSV(w io.Writer, r lab.Report) error {
	var rows [][]string
	for _, result := range r.Results {
		row := rowOf(r, result)
		if rows == nil {
			rows = append(rows, row.names)
		}
		rows = append(rows, row.cells)
	}
	return csv.NewWriter(w).WriteAll(rows)
}

func rowOf(r lab.Report, result lab.Result) (row csvRow) {
	row.text("game", r.Game)
	for _, key := range r.Swept {
		row.text(key, result.Swept[key])
	}
	row.number("games", float64(result.Games))
	for i, won := range result.Wins {
		row.estimate("seat_"+strconv.Itoa(i+1)+"_wins", won.Estimate)
	}
	row.estimate("draws", result.Draws.Estimate)
	row.estimate("unfinished", result.Unfinished.Estimate)
	row.estimate("length_mean", result.Length.Mean)
	row.number("length_p10", result.Length.P10)
	row.number("length_median", result.Length.Median)
	row.number("length_p90", result.Length.P90)
	if result.Skill != nil {
		row.estimate("skill", *result.Skill)
	}
	if f := result.Roaches; f != nil {
		row.estimate("lead_changes", f.LeadChanges)
		row.estimate("comebacks", f.Comebacks.Estimate)
		for _, e := range f.Events {
			row.number(e.Name+"_games", e.Games.Value)
			row.number(e.Name+"_per_game", e.PerGame)
		}
	}
	var verdict []string
	for _, v := range result.Verdict {
		verdict = append(verdict, string(v))
	}
	row.text("verdict", strings.Join(verdict, " "))
	return row
}

type csvRow struct{ names, cells []string }

func (r *csvRow) text(name, value string) {
	r.names, r.cells = append(r.names, inert(name)), append(r.cells, inert(value))
}

func (r *csvRow) number(name string, value float64) {
	digits := strings.TrimSuffix(strings.TrimRight(strconv.FormatFloat(value, 'f', 4, 64), "0"), ".")
	r.names, r.cells = append(r.names, name), append(r.cells, digits)
}

func (r *csvRow) estimate(name string, e stats.Estimate) {
	r.number(name, e.Value)
	r.number(name+"_low", e.Low)
	r.number(name+"_high", e.High)
}

// inert keeps a spreadsheet from taking text for a formula. A spreadsheet that
// splits at semicolons would see a cell begin after one, so those go too.
func inert(s string) string {
	s = strings.TrimSpace(strings.ReplaceAll(printable(s), ";", " "))
	if strings.IndexAny(s, "=+-@") == 0 {
		return "'" + s
	}
	return s
}
