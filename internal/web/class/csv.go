package class

import (
	"encoding/csv"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/i18n"
)

// byteOrderMark makes Excel read the file as UTF-8.
const byteOrderMark = "\uFEFF"

// notText matches where a spreadsheet would begin a formula, a number or a date: at the start of a
// name, or after a separator in it, which a spreadsheet of another country would split at.
var notText = regexp.MustCompile(`(^|[;,] *)([^\pL ;,])`)

func asText(name string) string { return notText.ReplaceAllString(name, "$1'$2") }

// asNumber has the decimal mark that Excel expects where the language is spoken.
func asNumber(lang i18n.Lang, value float64) string {
	text := strconv.FormatFloat(value, 'f', -1, 64)
	if lang.Is(i18n.Russian) {
		return strings.Replace(text, ".", ",", 1)
	}
	return text
}

// sendCSV sends a file with the separator that Excel expects where the language is spoken.
func sendCSV(w http.ResponseWriter, lang i18n.Lang, file string, rows [][]string) error {
	w.Header().Set("Content-Type", "text/csv; charset=utf-8")
	w.Header().Set("Content-Disposition", fmt.Sprintf("attachment; filename=%q", file))
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	if lang.Is(i18n.Russian) {
		out.Comma = ';'
	}
	return out.WriteAll(rows)
}

func rankingRows(lang i18n.Lang, ranking []standing) [][]string {
	rows := [][]string{{lang.T("class.place"), lang.T("class.name"), lang.T("class.outcome"), lang.T("class.moves"), lang.T("class.table")}}
	for _, s := range ranking {
		rows = append(rows, []string{
			strconv.Itoa(s.Place), asText(s.Name), lang.T("class.outcome." + string(s.Outcome)), strconv.Itoa(s.Moves), strconv.Itoa(s.Table),
		})
	}
	return rows
}

// standingsRows has a column for each measure and each round, and one that lists the corrected rounds.
func standingsRows(words wording, table standingsJSON) [][]string {
	lang := words.lang
	head := []string{lang.T("class.place"), lang.T("class.name")}
	for _, by := range table.Measures {
		head = append(head, lang.T("standings."+string(by)))
	}
	var rows [][]string
	for i, line := range table.Lines {
		row, corrected := []string{strconv.Itoa(line.Place), asText(line.Name)}, []string{}
		for _, value := range line.Values {
			row = append(row, asNumber(lang, value))
		}
		for r, e := range line.Card {
			round, points := lang.T(words.Key("round"), "Number", r+1), ""
			if i == 0 {
				head = append(head, round)
			}
			if e.Points != nil {
				points = asNumber(lang, *e.Points)
			}
			if row = append(row, points); e.Corrected {
				corrected = append(corrected, round)
			}
		}
		rows = append(rows, append(row, strings.Join(corrected, " + ")))
	}
	return append([][]string{append(head, lang.T("standings.corrected"))}, rows...)
}
