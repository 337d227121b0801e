// Package fault is the error that a player may be shown.
//
// A fault's code is also its translation key: the Russian catalogue holds
// "error."+code, a format over the same arguments as the English one.
package fault

import (
	"errors"
	"fmt"
)

// Error is a refusal with a cause that a player understands.
type Error struct {
	// Code names the kind of refusal, such as "labyrinth.in-arsenal".
	Code string
	// Line is the line of the input that is at fault, from 1, or 0.
	Line int
	// Args are the values that the message mentions.
	Args []any

	format string
}

// ErrOver refuses a move after the end, in the referee and in each game's own state alike.
var ErrOver = New("match.over", "the game is over")

// New returns a fault whose English message is fmt.Sprintf(format, args...).
// Text from a user goes in with %q, cut by [Clip].
func New(code, format string, args ...any) *Error {
	return &Error{Code: code, Args: args, format: format}
}

// Error returns the cause in English, without the line.
func (e *Error) Error() string { return fmt.Sprintf(e.format, e.Args...) }

// Is reports whether target is a fault of the same kind.
func (e *Error) Is(target error) bool {
	other, ok := target.(*Error)
	return ok && other.Code == e.Code
}

// At returns a copy of the fault that points at a line.
func (e *Error) At(line int) *Error {
	placed := *e
	placed.Line = line
	return &placed
}

// AtLine points a fault that has no line yet at one. Other errors pass through.
func AtLine(err error, line int) error {
	if e, ok := errors.AsType[*Error](err); ok && e.Line == 0 {
		return e.At(line)
	}
	return err
}

// Code returns the code of the fault in err's chain, or "".
func Code(err error) string {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	return ""
}

// Clip shortens a user's text so that a message that quotes it stays readable.
func Clip(s string) string {
	const most = 60
	count := 0
	for i := range s {
		if count == most {
			return s[:i] + "…"
		}
		count++
	}
	return s
}
