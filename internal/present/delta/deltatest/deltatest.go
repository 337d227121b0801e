// Package deltatest applies changes as a client would, to JSON that was decoded into maps and lists.
package deltatest

import (
	"encoding/json"
	"slices"
	"testing"
)

// Decoded returns a value as a client reads it.
func Decoded(tb testing.TB, value any) (decoded any) {
	tb.Helper()
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &decoded)
	}
	if err != nil {
		tb.Fatal(err)
	}
	return decoded
}

// Apply makes decoded changes to a decoded value, which it uses up. It panics at a change that does not fit.
func Apply(value, changes any) any {
	for _, change := range changes.([]any) {
		parts := change.([]any)
		value = applyAt(value, parts[0].([]any), parts[1:])
	}
	return value
}

func applyAt(value any, path, what []any) any {
	switch {
	case len(path) == 0 && len(what) == 1:
		return what[0]
	case len(path) == 0:
		from, to := index(what[0]), index(what[0])+index(what[1])
		if text, ok := value.(string); ok {
			return text[:from] + what[2].(string) + text[to:]
		}
		return slices.Replace(value.([]any), from, to, what[2].([]any)...)
	}
	switch object, isObject := value.(map[string]any); {
	case !isObject:
		item := &value.([]any)[index(path[0])]
		*item = applyAt(*item, path[1:], what)
	case len(path) == 1 && len(what) == 0:
		delete(object, path[0].(string))
	default:
		object[path[0].(string)] = applyAt(object[path[0].(string)], path[1:], what)
	}
	return value
}

func index(number any) int { return int(number.(float64)) }
