package game

import (
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
)

const (
	gameKey    = "game"
	playersKey = "players"
	limitKey   = "limit"
)

// Header is everything that is settled before the first move.
type Header struct {
	Game    string
	Players []string
	// Fields are the other keys.
	Fields []Field

	gameLine, playersLine, endLine int
}

// Field is one key of a header with its value.
type Field struct {
	Key string
	// Value is one line, or a drawing, whose lines each end in a newline.
	Value string
	// Line is where the value begins in the input, or 0.
	Line int
}

// Seats counts the players.
func (h Header) Seats() int { return len(h.Players) }

// Field returns the field with that key.
func (h Header) Field(key string) (Field, bool) {
	i := slices.IndexFunc(h.Fields, func(f Field) bool { return f.Key == key })
	if i < 0 {
		return Field{}, false
	}
	return h.Fields[i], true
}

// Has reports whether there is a field with that key.
func (h Header) Has(key string) bool {
	_, ok := h.Field(key)
	return ok
}

// Require returns the field with that key, or says that it is missing.
func (h Header) Require(key string) (Field, error) {
	f, ok := h.Field(key)
	if !ok {
		return Field{}, errMissingKey(key).At(h.endLine)
	}
	return f, nil
}

// With returns a copy of the header in which the key has that value.
func (h Header) With(key, value string) Header {
	h = h.Without(key)
	h.Fields = append(h.Fields, Field{Key: key, Value: value})
	return h
}

// Without returns a copy of the header that lacks those keys.
func (h Header) Without(keys ...string) Header {
	h.Fields = slices.DeleteFunc(slices.Clone(h.Fields), func(f Field) bool { return slices.Contains(keys, f.Key) })
	return h
}

// Int reads a whole number from least to most, or gives the fallback if the key is left out.
func (h Header) Int(key string, fallback, least, most int) (int, error) {
	f, ok := h.Field(key)
	if !ok {
		return fallback, nil
	}
	n, err := strconv.Atoi(f.Value)
	if err != nil || n < least || n > most {
		return 0, fault.New("header.number", "%s must be a whole number from %d to %d, not %q", key, least, most, fault.Clip(f.Value)).At(f.Line)
	}
	return n, nil
}

// Choice reads one of the given words, or gives the fallback if the key is left out.
func (h Header) Choice(key, fallback string, choices ...string) (string, error) {
	f, ok := h.Field(key)
	if !ok {
		return fallback, nil
	}
	if word := strings.ToLower(f.Value); slices.Contains(choices, word) {
		return word, nil
	}
	return "", fault.New("header.choice", "%s must be one of: %s; not %q", key, strings.Join(choices, ", "), fault.Clip(f.Value)).At(f.Line)
}

// Bool reads "yes" or "no", or gives the fallback if the key is left out.
func (h Header) Bool(key string, fallback bool) (bool, error) {
	word, err := h.Choice(key, FormatBool(fallback), "yes", "no")
	return word == "yes", err
}

// FormatBool is the inverse of [Header.Bool].
func FormatBool(b bool) string {
	if b {
		return "yes"
	}
	return "no"
}

// Limit returns the number of moves after which an open game is a draw.
func (h Header) Limit() (int, error) { return h.Int(limitKey, MaxMoves, 1, MaxMoves) }

// Given keeps those of the fields whose keys the header has, so that a
// default stays unwritten.
func (h Header) Given(fields ...Field) []Field {
	return slices.DeleteFunc(fields, func(f Field) bool { return !h.Has(f.Key) })
}

// String writes the header, from the format's version to the last key.
func (h Header) String() string {
	var b strings.Builder
	b.WriteString(formatName + " " + strconv.Itoa(formatVersion) + "\n")
	Field{Key: gameKey, Value: h.Game}.write(&b)
	if limit, ok := h.Field(limitKey); ok {
		limit.write(&b)
	}
	Field{Key: playersKey, Value: formatPlayers(h.Players)}.write(&b)
	for _, f := range h.Fields {
		if f.Key != limitKey {
			f.write(&b)
		}
	}
	return b.String()
}

func (f Field) write(b *strings.Builder) {
	switch {
	case strings.Contains(f.Value, "\n"):
		b.WriteString(f.Key + ":\n" + strings.TrimRight(f.Value, "\n") + "\n")
	case f.Value == "":
		b.WriteString(f.Key + ":\n")
	default:
		b.WriteString(f.Key + ": " + f.Value + "\n")
	}
}

// Line returns the line of the input on which a key stands, or 0.
func (h Header) Line(key string) int {
	switch key {
	case gameKey:
		return h.gameLine
	case playersKey:
		return h.playersLine
	}
	f, _ := h.Field(key)
	return f.keyLine()
}

// CheckView checks the game, the players and the keys of a view's header.
// The secret keys are those of [Rules.Keys] that a view leaves out.
func (r Rules) CheckView(v View, secretKeys ...string) error {
	for _, key := range secretKeys {
		if f, ok := v.Field(key); ok {
			return fault.New("header.is-record", "this is a full record, with its secret %q; a view is wanted, as replay --view prints it", key).At(f.Line)
		}
	}
	return r.check(v.Header, slices.Concat(r.Keys, r.ViewKeys))
}

// CheckSeats refuses a number of players that the game does not take.
func (r Rules) CheckSeats(n int) error {
	if n < r.MinSeats || n > r.MaxSeats {
		return fault.New("header.seats", "%s takes from %d to %d players, not %d", r.Name, r.MinSeats, r.MaxSeats, n)
	}
	return nil
}

func (r Rules) check(h Header, keys []string) error {
	if h.Game != r.Name {
		return fault.New("header.other-game", "the game here is %q, not %s", fault.Clip(h.Game), r.Name).At(h.gameLine)
	}
	if err := r.CheckSeats(h.Seats()); err != nil {
		return fault.AtLine(err, h.playersLine)
	}
	for _, name := range h.Players {
		if err := CheckName(name); err != nil {
			return fault.AtLine(err, h.playersLine)
		}
	}
	for _, f := range h.Fields {
		switch {
		case f.Key == limitKey || slices.Contains(keys, f.Key):
		case slices.Contains(r.ViewKeys, f.Key):
			return fault.New("header.is-view", "the key %q belongs to a view, and a view cannot be replayed: it lacks the secrets", f.Key).At(f.keyLine())
		default:
			known := strings.Join(append(slices.Clone(keys), limitKey), ", ")
			return fault.New("header.unknown-key", "unknown key %q; %s has: %s", fault.Clip(f.Key), r.Name, known).At(f.keyLine())
		}
	}
	_, err := h.Limit()
	return err
}

// keyLine is the line of the key, which a drawing follows on the next.
func (f Field) keyLine() int {
	if f.Line > 0 && strings.Contains(f.Value, "\n") {
		return f.Line - 1
	}
	return f.Line
}

func errMissingKey(key string) *fault.Error {
	return fault.New("header.missing-key", "the header lacks the key %q", key)
}
