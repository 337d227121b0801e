package i18n

import "strings"

// Choice words one of an option's values, such as "yes" or "6x6".
func (l Lang) Choice(value string) string {
	if l.Has("word." + value) {
		return l.T("word." + value)
	}
	return strings.Replace(value, "x", "×", 1)
}
