package i18n_test

import (
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/i18n"
)

var (
	placeholder = regexp.MustCompile(`\{\{\.\w+\}\}`)
	newFault    = regexp.MustCompile("(?:fault\\.|= )New\\(\\s*\"([^\"]+)\",\\s*(\"(?:[^\"\\\\]|\\\\.)*\"|`[^`]*`)")
	verb        = regexp.MustCompile(`%(\[\d+\])?[-+#. \d]*([a-zA-Z%])`)
	literalKey  = regexp.MustCompile(`(?:\.[TN]\(|\bt\(|\{\{-? ?[$.\w]*[.\s]?\b[tT] )"([a-z][\w-]*\.[\w.-]*\w)"\s*[,)} ]([^+]|$)`)
)

var (
	words                = games.All().Words()
	inEnglish, inRussian = i18n.English.With(words), i18n.Russian.With(words)
)

func distinct(list []string) []string { return slices.Compact(slices.Sorted(slices.Values(list))) }

func TestLanguagesAgree(t *testing.T) {
	en, ru := inEnglish.Messages(), inRussian.Messages()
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

// source returns the text of the product's code and templates.
func source(t *testing.T) string {
	var all strings.Builder
	err := filepath.WalkDir(gametest.Root(t), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{"node_modules", ".git", "e2e", "gametest"}, entry.Name()):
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
		switch russian := inRussian.Messages()["error."+match[1]]; {
		case russian == nil:
			t.Errorf("error.%s has no Russian", match[1])
		case !maps.Equal(arguments(match[2]), arguments(russian.Other)):
			t.Errorf("error.%s uses its arguments otherwise in Russian", match[1])
		}
	}
	for _, match := range keys {
		if !inEnglish.Has(match[1]) {
			t.Errorf("the code asks for the unknown message %s", match[1])
		}
	}
}

func TestWording(t *testing.T) {
	open := grid.NewDrawing(grid.Size{Cols: 2, Rows: 2})
	open.Set(grid.Cell{}, grid.Left, false)
	for got, want := range map[string]string{
		inRussian.N("hear.faints", 1):              "Обморок на 1 ход.",
		inRussian.N("hear.faints", 2):              "Обморок на 2 хода.",
		inRussian.N("hear.faints", 5):              "Обморок на 5 ходов.",
		(i18n.Lang{}).T("say.pass", "Name", "<A>"): "<A> passes.",
		inRussian.Error(open.CheckClosed()):        "внешняя стена разорвана у клетки a1, если идти влево; закройте проём",
		inRussian.Error(fault.New("new", "hm")):    "hm",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestChoosingALanguage(t *testing.T) {
	for _, c := range []struct {
		env       map[string]string
		preferred []string
		want      i18n.Lang
	}{
		{map[string]string{"LANG": "en_GB.UTF-8", "LC_MESSAGES": "ru_RU.UTF-8"}, nil, i18n.Russian},
		{map[string]string{"LANG": "C"}, []string{"ru-RU"}, i18n.English},
		{nil, []string{"ru-RU"}, i18n.Russian},
		{nil, []string{"de-DE", "ru", "en"}, i18n.Russian},
		{nil, []string{"en-US", "ru-RU"}, i18n.English},
		{nil, nil, i18n.English},
	} {
		got := i18n.FromSystem(func(key string) string { return c.env[key] }, func() ([]string, error) { return c.preferred, nil })
		if got != c.want {
			t.Errorf("%v and %v give %s", c.env, c.preferred, got)
		}
	}
	if got := i18n.FromAcceptLanguage("de, en;q=0.5, ru-RU;q=0.8"); got != i18n.Russian {
		t.Errorf("Accept-Language gives %s", got)
	}
}

func TestARepeatedKeyIsRefused(t *testing.T) {
	defer func() {
		if cause := fmt.Sprint(recover()); !strings.Contains(cause, "say.pass is defined already") {
			t.Errorf("got %s", cause)
		}
	}()
	again := fstest.MapFS{"locales/again.en.toml": {Data: []byte(`"say.pass" = "Again."`)}}
	i18n.English.With(i18n.NewWords(again)).T("say.pass")
}

// Every command reads its language once, so this is a part of a bot's first move.
func BenchmarkReadRussian(b *testing.B) {
	for b.Loop() {
		i18n.Russian.With(games.All().Words()).Has("say.pass")
	}
}
