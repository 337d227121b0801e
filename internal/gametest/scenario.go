package gametest

import (
	"errors"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
)

// Replay referees a record's text, and fails the test if it is refused.
func Replay(tb testing.TB, rules game.Rules, text string) *game.Match {
	tb.Helper()
	m, err := replay(rules, text)
	if refusal, ok := errors.AsType[*game.Error](err); ok {
		tb.Fatalf("line %d: %v\n%s", refusal.Line, err, text)
	} else if err != nil {
		tb.Fatal(err)
	}
	return m
}

func replay(rules game.Rules, text string) (*game.Match, error) {
	record, err := game.ReadRecord(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	return game.Replay(rules, record)
}

// WantRefusal fails the test unless err is a refusal with that code and line.
func WantRefusal(tb testing.TB, err error, code string, line int) {
	tb.Helper()
	refusal, ok := errors.AsType[*game.Error](err)
	switch {
	case !ok:
		tb.Errorf("got %v, want %s on line %d", err, code, line)
	case refusal.Code != code || refusal.Line != line:
		tb.Errorf("got %s on line %d (%v), want %s on line %d", refusal.Code, refusal.Line, err, code, line)
	}
}

// Scenario is a short game that shows one rule.
type Scenario struct {
	// Header is the header's keys after "game".
	Header string
	// Lines has the moves with their replies, and perhaps the result, with " / " between them.
	Lines string
	// Refused is the code with which the last line is refused, if it is.
	Refused string
}

// Scenarios referees each scenario in a subtest of its name.
func Scenarios(t *testing.T, rules game.Rules, scenarios map[string]Scenario) {
	t.Helper()
	for name, s := range scenarios {
		t.Run(name, func(t *testing.T) {
			text := "igroteka 1\ngame: " + rules.Name + "\n" + s.Header + "\nmoves:\n" + strings.Join(strings.Fields(s.Lines), " ")
			text = strings.ReplaceAll(text, " / ", "\n")
			if s.Refused == "" {
				Replay(t, rules, text)
				return
			}
			_, err := replay(rules, text)
			WantRefusal(t, err, s.Refused, 1+strings.Count(text, "\n"))
		})
	}
}
