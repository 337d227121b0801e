// Package i18n holds the product's words in Russian and English, for the
// terminal and the browser alike.
//
// Messages live in locales/AREA.LANG.toml under flat, quoted keys: the common
// ones here, and each game's own in its kit. The English
// of a fault stands in the code that raises it, so only the Russian files have
// "error.CODE" keys; those are fmt formats over the fault's own arguments.
package i18n

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Lang is a language with the messages that are known in it. The zero Lang is [English].
type Lang struct {
	russian bool
	// words are the common ones if nil.
	words *Words
}

// The languages. They know the common messages; [Lang.With] adds those of the games.
var (
	English = Lang{}
	Russian = Lang{russian: true}
)

// With returns the same language, knowing those words.
func (l Lang) With(words *Words) Lang { return Lang{l.russian, words} }

// In returns another language that knows the same words, which are then not read again.
func (l Lang) In(other Lang) Lang { return other.With(l.words) }

// Is reports whether both are the same language, whatever words they know.
func (l Lang) Is(other Lang) bool { return l.russian == other.russian }

// String returns the language's code: "en" or "ru".
func (l Lang) String() string {
	if l.russian {
		return "ru"
	}
	return "en"
}

func (l Lang) catalogue() *catalogue {
	words := cmp.Or(l.words, commonWords)
	if l.russian {
		return words.russian()
	}
	return words.english()
}

// Parse reads a language's code or a locale's name, such as "ru" or "ru_RU.UTF-8".
func Parse(name string) (Lang, bool) {
	name = strings.ToLower(name)
	if i := strings.IndexAny(name, "_-."); i >= 0 {
		name = name[:i]
	}
	for _, lang := range []Lang{English, Russian} {
		if name == lang.String() {
			return lang, true
		}
	}
	return English, false
}

// FromSystem returns the language of the POSIX locale. Where none is set,
// as on Windows, it takes the first that it knows of the user's preferred ones.
func FromSystem(getenv func(string) string, preferred func() ([]string, error)) Lang {
	for _, key := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
		if name := getenv(key); name != "" {
			lang, _ := Parse(name)
			return lang
		}
	}
	names, _ := preferred() // with none, English will do
	for _, name := range names {
		if lang, ok := Parse(name); ok {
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
func (l Lang) Has(key string) bool { return l.catalogue().messages[key] != nil }

func (l Lang) localize(key string, count any, pairs []any) string {
	// Most messages have nothing to fill in, and every move is told with a few of them.
	if m := l.catalogue().messages[key]; m != nil && count == nil && m.Other != "" && !strings.Contains(m.Other, "{{") {
		return m.Other
	}
	data := make(map[any]any, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		data[pairs[i]] = pairs[i+1]
	}
	text, err := l.catalogue().localizer.Localize(&goi18n.LocalizeConfig{MessageID: key, TemplateData: data, PluralCount: count})
	if err != nil {
		return key
	}
	return text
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
	format := l.catalogue().messages["error."+f.Code]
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
	for key, m := range l.catalogue().messages {
		if !slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(key, prefix) }) {
			continue
		}
		switch {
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

// Capital begins a phrase with a capital letter.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

// Refusal words an error as a sentence that can stand alone.
func (l Lang) Refusal(err error) string { return Capital(strings.TrimSuffix(l.Error(err), ".")) + "." }
