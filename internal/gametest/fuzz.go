package gametest

import (
	"errors"
	"math/rand/v2"
	"os"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/igroteka/igroteka/game"
)

// Texts reads the files that [Data] lists for each pattern.
func Texts(tb testing.TB, patterns ...string) (texts []string) {
	tb.Helper()
	for _, pattern := range patterns {
		for _, path := range Data(tb, pattern) {
			data, err := os.ReadFile(path)
			if err != nil {
				tb.Fatal(err)
			}
			texts = append(texts, string(data))
		}
	}
	return texts
}

// Refused reports whether there is an error. It fails the test unless that is one
// that a person may be shown: a fault, in a short line that a terminal only prints.
func Refused(tb testing.TB, err error) bool {
	tb.Helper()
	if err == nil {
		return false
	}
	const longest = 1000
	refusal, ok := errors.AsType[*game.Error](err)
	switch words := err.Error(); {
	case !ok || refusal.Code == "":
		tb.Errorf("a refusal without a code: %q", words)
	case utf8.RuneCountInString(words) > longest || !utf8.ValidString(words) || strings.ContainsFunc(words, unicode.IsControl):
		tb.Errorf("%s is not one short line of text: %q", refusal.Code, words)
	}
	return true
}

// PlayOn adds up to so many random lines to a match, always the same ones, and checks that its record then reads back.
func PlayOn(tb testing.TB, rules game.Rules, m *game.Match, lines int) {
	tb.Helper()
	rng := rand.New(rand.NewPCG(1, 0))
	for i := 0; i < lines && m.Result() == game.Open; i++ {
		l := RandomLine(rules, m, rng)
		if _, err := m.Apply(l); err != nil {
			tb.Fatalf("%v is refused: %v\n%v", l, err, m.Record())
		}
	}
	want := m.Record().String()
	if got := Replay(tb, rules, want).Record().String(); got != want {
		tb.Errorf("the record\n%s\nreads back as\n%s", want, got)
	}
}
