package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"charm.land/lipgloss/v2"

	"github.com/igroteka/igroteka/internal/lab"
)

const textWidth = 80

func writeTable(out io.Writer, w wording) error {
	parts := []string{wrap(w.Title()) + wrap(strings.Join(w.Setup(), ", ")) + wrap(w.Method())}
	if len(w.Swept) > 0 {
		versions := w.Comparison()
		parts = append(parts, align(versions, len(versions[0])-1), wrap(w.Legend()))
		if rows := w.EventComparison(); rows != nil {
			parts = append(parts, wrap(w.T("lab.events-compared"))+align(rows))
		}
	} else {
		parts = append(parts, w.describe(w.Results[0])...)
	}
	_, err := io.WriteString(out, strings.Join(parts, "\n"))
	return err
}

// describe returns the paragraphs about a version that is studied alone.
func (w wording) describe(r lab.Result) []string {
	var rows [][]string
	for _, f := range slices.Concat(w.Endings(r), w.Course(r)) {
		rows = append(rows, []string{f.Label, f.Value, "(" + f.Remark + ")"})
	}
	parts := []string{align(rows, 0, 2)}
	if r.Roaches != nil {
		rows = [][]string{{w.T("lab.event"), w.T("lab.event-games"), w.T("lab.event-times")}}
		for _, e := range r.Roaches.Events {
			rows = append(rows, []string{w.T("lab.event." + e.Name), w.Percent(e.Games.Value), w.Number(e.PerGame, 2)})
		}
		parts = append(parts, align(rows, 0))
	}
	return append(parts, wrap(w.Answer(r)))
}

func wrap(paragraph string) string { return lipgloss.Wrap(paragraph, textWidth, "") + "\n" }

// align sets rows in columns: those of words to the left, and the rest to the right.
func align(rows [][]string, wordColumns ...int) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], utf8.RuneCountInString(cell))
		}
	}
	var b strings.Builder
	for _, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			if slices.Contains(wordColumns, i) {
				fmt.Fprintf(&line, "%-*s  ", widths[i], cell)
			} else {
				fmt.Fprintf(&line, "%*s  ", widths[i], cell)
			}
		}
		b.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return b.String()
}
