package i18n

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/gametest"
)

var (
	placeholder = regexp.MustCompile(`\{\{\.\w+\}\}`)
	newFault    = regexp.MustCompile("(?:fault\\.|= )New\\(\\s*\"([^\"]+)\",\\s*(\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`)")
	verb        = regexp.MustCompile(`%(\[\d+\])?[-+#. \d]*([a-zA-Z%])`)
	literalKey  = regexp.MustCompile(`(?:\.[TN]\(|\bt\(|\{\{-? ?[$.\w]*[.\s]?\b[tT] )"([a-z][\w-]*\.[\w.-]*\w)"\s*[,)} ]([^+]|$)`)
)

func distinct(list []string) []string { return slices.Compact(slices.Sorted(slices.Values(list))) }

// messages reads a language's files whole, and demands that its catalogue finds the same in them key by key.
func messages(t *testing.T, lang Lang) map[string]*goi18n.Message {
	all := map[string]*goi18n.Message{}
	paths, _ := fs.Glob(locales, "locales/*."+string(lang)+".toml")
	for _, path := range paths {
		content, _ := locales.ReadFile(path)
		file, err := goi18n.ParseMessageFileBytes(content, path, map[string]goi18n.UnmarshalFunc{"toml": toml.Unmarshal})
		if err != nil {
			t.Fatalf("%s: %v", path, err)
		}
		for _, want := range file.Messages {
			if got := lang.catalogue().message(want.ID); got == nil || *got != *want {
				t.Errorf("%s: %s is read as %v", path, want.ID, got)
			}
			all[want.ID] = want
		}
	}
	return all
}

func TestLanguagesAgree(t *testing.T) {
	en, ru := messages(t, English), messages(t, Russian)
	for key := range ru {
		if en[key] == nil && !strings.HasPrefix(key, "error.") {
			t.Errorf("%s has no English", key)
		}
	}
	for key, english := range en {
		russian := ru[key]
		switch {
		case russian == nil:
			t.Errorf("%s has no Russian", key)
		case !slices.Equal(distinct(placeholder.FindAllString(english.Other, -1)), distinct(placeholder.FindAllString(russian.Other, -1))):
			t.Errorf("%s has other placeholders in Russian", key)
		case english.One != "" && (russian.One == "" || russian.Few == "" || russian.Many == ""):
			t.Errorf("%s lacks a Russian plural form", key)
		}
	}
}

func TestNoKeyIsDefinedTwice(t *testing.T) {
	paths, _ := fs.Glob(locales, "locales/*.ru.toml")
	definedIn := map[string]string{}
	for _, path := range paths {
		var messages map[string]any
		if _, err := toml.DecodeFS(locales, path, &messages); err != nil {
			t.Fatal(err)
		}
		for key := range messages {
			if other := definedIn[key]; other != "" {
				t.Errorf("%s is in both %s and %s", key, other, path)
			}
			definedIn[key] = path
		}
	}
}

// source returns the text of the product's code and templates.
func source(t *testing.T) string {
	var all strings.Builder
	err := filepath.WalkDir(gametest.Root(t), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case slices.Contains([]string{"node_modules", ".git", "e2e", "gametest"}, entry.Name()):
			return fs.SkipDir
		case strings.HasSuffix(path, "_test.go") || !slices.Contains([]string{".go", ".js", ".html"}, filepath.Ext(path)):
			return nil
		}
		data, err := os.ReadFile(path)
		all.Write(data)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return all.String()
}

// arguments returns the verb with which a format uses each argument.
func arguments(format string) map[int]string {
	used, next := map[int]string{}, 1
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if index, err := strconv.Atoi(strings.Trim(match[1], "[]")); err == nil {
			next = index
		}
		if match[2] != "%" {
			used[next] = strings.NewReplacer("s", "v", "d", "v").Replace(match[2])
			next++
		}
	}
	return used
}

func TestEveryFaultAndKeyInTheCodeIsTranslated(t *testing.T) {
	code := source(t)
	faults, keys := newFault.FindAllStringSubmatch(code, -1), literalKey.FindAllStringSubmatch(code, -1)
	if len(faults) == 0 || len(keys) == 0 {
		t.Fatal("the patterns no longer match the code")
	}
	for _, match := range faults {
		switch russian := Russian.catalogue().message("error." + match[1]); {
		case russian == nil:
			t.Errorf("error.%s has no Russian", match[1])
		case !maps.Equal(arguments(match[2]), arguments(russian.Other)):
			t.Errorf("error.%s uses its arguments otherwise in Russian", match[1])
		}
	}
	for _, match := range keys {
		if !English.Has(match[1]) {
			t.Errorf("the code asks for the unknown message %s", match[1])
		}
	}
}

func TestWording(t *testing.T) {
	open := grid.NewDrawing(grid.Size{Cols: 2, Rows: 2})
	open.Set(grid.Cell{}, grid.Left, false)
	for got, want := range map[string]string{
		Russian.N("hear.faints", 1):           "Обморок на 1 ход.",
		Russian.N("hear.faints", 2):           "Обморок на 2 хода.",
		Russian.N("hear.faints", 5):           "Обморок на 5 ходов.",
		Lang("").T("say.pass", "Name", "<A>"): "<A> passes.",
		Russian.Error(open.CheckClosed()):     "внешняя стена разорвана у клетки a1, если идти влево; закройте проём",
		Russian.Error(fault.New("new", "hm")): "hm",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestChoosingALanguage(t *testing.T) {
	env := map[string]string{"LANG": "en_GB.UTF-8", "LC_MESSAGES": "ru_RU.UTF-8"}
	if got := FromEnv(func(key string) string { return env[key] }); got != Russian {
		t.Errorf("LC_MESSAGES gives %s", got)
	}
	if got := FromAcceptLanguage("de, en;q=0.5, ru-RU;q=0.8"); got != Russian {
		t.Errorf("Accept-Language gives %s", got)
	}
}
