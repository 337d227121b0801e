// Package i18n holds the product's words in Russian and English, for the
// terminal and the browser alike.
//
// Messages live in locales/AREA.LANG.toml under flat, quoted keys. The English
// of a fault stands in the code that raises it, so only the Russian files have
// "error.CODE" keys; those are fmt formats over the fault's own arguments.
package i18n

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Lang is a language that the product speaks. The zero Lang is English.
type Lang string

// The languages.
const (
	English Lang = "en"
	Russian Lang = "ru"
)

// Parse reads a language's code or a locale's name, such as "ru" or "ru_RU.UTF-8".
func Parse(name string) (Lang, bool) {
	name = strings.ToLower(name)
	if i := strings.IndexAny(name, "_-."); i >= 0 {
		name = name[:i]
	}
	if _, ok := catalogues[Lang(name)]; !ok {
		return English, false
	}
	return Lang(name), true
}

// FromEnv returns the language of the POSIX locale.
func FromEnv(getenv func(string) string) Lang {
	for _, key := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if name := getenv(key); name != "" {
			lang, _ := Parse(name)
			return lang
		}
	}
	return English
}

// FromAcceptLanguage returns the language that a browser prefers.
func FromAcceptLanguage(header string) Lang {
	tags, _, _ := language.ParseAcceptLanguage(header)
	for _, tag := range tags {
		if lang, ok := Parse(tag.String()); ok {
			return lang
		}
	}
	return English
}

// T returns a message. The pairs fill it in: T("greet", "Name", name) for
// "Hello, {{.Name}}". An unknown key comes back as it is.
func (l Lang) T(key string, pairs ...any) string { return l.localize(key, nil, pairs) }

// N is [Lang.T] for a message with plural forms, which shows the count as {{.Count}}.
func (l Lang) N(key string, count int, pairs ...any) string {
	return l.localize(key, count, append([]any{"Count", count}, pairs...))
}

// Has reports whether there is a message with that key.
func (l Lang) Has(key string) bool { return l.catalogue().sources[key] != "" }

func (l Lang) localize(key string, count any, pairs []any) string {
	data := make(map[any]any, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		data[pairs[i]] = pairs[i+1]
	}
	if text, ok := l.catalogue().localize(key, count, data); ok {
		return text
	}
	return key
}

// Number writes so many decimals, or for -1 all that it takes.
func (l Lang) Number(value float64, decimals int) string {
	return strings.Replace(strconv.FormatFloat(value, 'f', decimals, 64), ".", l.T("number.decimal-point"), 1)
}

// Dir names a direction as one moves in it: "up", "вверх".
func (l Lang) Dir(d grid.Dir) string { return l.T("dir." + d.String()) }

// Error words the fault in err's chain. Any other error keeps its own words.
func (l Lang) Error(err error) string {
	f, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return err.Error()
	}
	format := l.catalogue().message("error." + f.Code)
	if format == nil {
		return f.Error()
	}
	args := make([]any, len(f.Args))
	for i, arg := range f.Args {
		switch arg := arg.(type) {
		case grid.Dir:
			args[i] = l.Dir(arg)
		case error:
			args[i] = l.Error(arg)
		default:
			args[i] = arg
		}
	}
	return fmt.Sprintf(format.Other, args...)
}

// Export returns the unfilled messages whose keys begin with any of the
// prefixes, for the browser. Each is a string, or a map of its plural forms.
func (l Lang) Export(prefixes ...string) map[string]any {
	exported := map[string]any{}
	for key := range l.catalogue().sources {
		if !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			continue
		}
		switch m := l.catalogue().message(key); {
		case m.One == "":
			exported[key] = m.Other
		case m.Few == "":
			exported[key] = map[string]string{"one": m.One, "other": m.Other}
		default:
			exported[key] = map[string]string{"one": m.One, "few": m.Few, "many": m.Many, "other": m.Other}
		}
	}
	return exported
}
