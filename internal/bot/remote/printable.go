package remote

import (
	"encoding/json"
	"strings"
	"unicode"
)

// printable puts a space in place of each character that a terminal would obey and not show.
func printable(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Bidi_Control, unicode.Zl, unicode.Zp) {
			return ' '
		}
		return r
	}, s)
}

// printableLines is [printable] for a record or a drawing, which keeps its lines.
func printableLines(s string) string {
	lines := strings.Split(s, "\n")
	for i, line := range lines {
		lines[i] = printable(line)
	}
	return strings.Join(lines, "\n")
}

// decode reads a server's JSON with every string made printable, so that no field can be forgotten.
func decode(data []byte, into any) error {
	var tree any
	err := json.Unmarshal(data, &tree)
	if err == nil {
		data, err = json.Marshal(scrub(tree, printable))
	}
	if err != nil || json.Unmarshal(data, into) != nil {
		return errNotIgroteka()
	}
	return nil
}

func scrub(node any, clean func(string) string) any {
	switch node := node.(type) {
	case string:
		return clean(node)
	case []any:
		for i, item := range node {
			node[i] = scrub(item, clean)
		}
	case map[string]any:
		for key, value := range node {
			if key == "fields" { // a header's, which may be drawings
				node[key] = scrub(value, printableLines)
			} else {
				node[key] = scrub(value, clean)
			}
		}
	}
	return node
}
