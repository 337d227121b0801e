package classroom

import (
	"encoding/csv"
	"io"
	"regexp"
	"strconv"

	"github.com/igroteka/igroteka/internal/i18n"
)

// byteOrderMark makes Excel read the file as UTF-8.
const byteOrderMark = "\uFEFF"

// notText matches where a spreadsheet would begin a formula, a number or a date: at the start of a
// name, or after a separator in it, which a spreadsheet of another country would split at.
var notText = regexp.MustCompile(`(^|[;,] *)([^\pL ;,])`)

// writeCSV writes a ranking with the separator that Excel expects where the language is spoken.
func writeCSV(w io.Writer, lang i18n.Lang, ranking []standing) error {
	if _, err := io.WriteString(w, byteOrderMark); err != nil {
		return err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	if lang == i18n.Russian {
		out.Comma = ';'
	}
	rows := [][]string{{lang.T("class.place"), lang.T("class.name"), lang.T("class.outcome"), lang.T("class.moves"), lang.T("class.table")}}
	for _, s := range ranking {
		rows = append(rows, []string{
			strconv.Itoa(s.Place), notText.ReplaceAllString(s.Name, "$1'$2"), lang.T("class.outcome." + string(s.Outcome)),
			strconv.Itoa(s.Moves), strconv.Itoa(s.Table),
		})
	}
	return out.WriteAll(rows)
}
