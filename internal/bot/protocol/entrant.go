package protocol

import (
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
)

// Entrant is a bot as a command line names it: a built-in level, exec:COMMAND or json:COMMAND.
type Entrant struct {
	Level   bot.Level
	Command string
	// JSON says that the command speaks that form of the protocol.
	JSON bool
}

const (
	execPrefix = "exec:"
	jsonPrefix = "json:"
)

// ParseEntrant reads a level, exec:COMMAND or json:COMMAND.
func ParseEntrant(s string) (Entrant, error) {
	for _, prefix := range []string{execPrefix, jsonPrefix} {
		if command, ok := strings.CutPrefix(s, prefix); ok && strings.TrimSpace(command) != "" {
			return Entrant{Command: command, JSON: prefix == jsonPrefix}, nil
		}
	}
	level, err := bot.ParseLevel(s)
	if err != nil {
		return Entrant{}, fault.New("protocol.entrant", "%q is not a bot; use gentle, easy, normal, strong, exec:COMMAND or json:COMMAND", fault.Clip(s))
	}
	return Entrant{Level: level}, nil
}

// Name returns a legal name for a player: the level, or the end of the command,
// which is where the commands of two bots tend to differ.
func (e Entrant) Name() string {
	if e.Command == "" {
		return string(e.Level)
	}
	words := strings.FieldsFunc(e.Command, func(r rune) bool { return r == ' ' || r == unicode.ReplacementChar || !unicode.IsPrint(r) })
	name := []rune(strings.Join(words, " "))
	// This leaves room for a number, to tell namesakes apart.
	if most := game.MaxName - 4; len(name) > most {
		return "…" + string(name[len(name)-most+1:])
	}
	if len(name) == 0 {
		return execPrefix
	}
	return string(name)
}

// Terms are what an entrant plays under.
type Terms struct {
	// Seed and Think are for a built-in bot.
	Seed  uint64
	Think time.Duration
	// Timeout and Log are for a program, as in [Command].
	Timeout time.Duration
	Log     io.Writer
	// Describe is needed by a program that speaks JSON.
	Describe Describer
}

// Sit makes the entrant's player for one game. Call leave, which is never nil, when the game is over.
func (e Entrant) Sit(builtIn bot.Factory, seat game.Seat, t Terms) (player bot.Player, leave func(), err error) {
	if e.Command == "" {
		return builtIn(seat, bot.Options{Level: e.Level, Seed: t.Seed, Think: t.Think}), func() {}, nil
	}
	command := Command{Line: e.Command, Timeout: t.Timeout, Log: t.Log}
	if e.JSON {
		command.Describe = t.Describe
	}
	program, err := command.Start(seat)
	if err != nil {
		return nil, func() {}, err
	}
	return program, program.Close, nil
}
