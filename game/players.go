package game

import (
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/igroteka/igroteka/internal/fault"
)

// MaxName is the most characters in a player's name.
const MaxName = 40

// CheckName refuses a name that a record cannot hold, or that would be more
// than text on a terminal.
func CheckName(name string) error {
	unprintable := func(r rune) bool {
		return r == utf8.RuneError || unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp)
	}
	visible := func(r rune) bool { return !unicode.IsSpace(r) && !unicode.Is(unicode.Cf, r) }
	switch {
	case !strings.ContainsFunc(name, visible):
		return fault.New("name.empty", "a player's name is empty")
	// A record is read in the composed form, which for a few letters is the longer one.
	case max(utf8.RuneCountInString(name), utf8.RuneCountInString(norm.NFC.String(name))) > MaxName:
		return fault.New("name.long", "the name %q is longer than %d characters", fault.Clip(name), MaxName)
	case strings.ContainsFunc(name, unprintable):
		return fault.New("name.control", "the name %q holds a control character", name)
	}
	return nil
}

// csvCell matches one cell of a CSV row. encoding/csv will not do: it refuses
// spaces after a closing quote, which do not count here.
var csvCell = regexp.MustCompile(`^\s*(?:"((?:[^"]|"")*)"\s*|([^,"\s][^,]*)?)(,|$)`)

func parsePlayers(row string) ([]string, error) {
	var names []string
	for more := true; more; {
		cell := csvCell.FindStringSubmatch(row)
		if cell == nil {
			return nil, fault.New("name.quotes", `the quotes in %q do not pair up; inside a quoted name, write "" for a quote`, fault.Clip(row))
		}
		name := strings.TrimSpace(strings.ReplaceAll(cell[1], `""`, `"`) + cell[2])
		if err := CheckName(name); err != nil {
			return nil, err
		}
		names = append(names, name)
		row, more = row[len(cell[0]):], cell[3] == ","
	}
	return names, nil
}

func formatPlayers(names []string) string {
	cells := make([]string, len(names))
	for i, name := range names {
		if strings.ContainsAny(name, `,"`) {
			name = `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
		}
		cells[i] = name
	}
	return strings.Join(cells, ", ")
}
