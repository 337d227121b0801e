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

// Watcher is a player that wants to hear of every move as it happens, and of the result.
type Watcher interface {
	Watch(game.View)
}

// Entrant is a bot as a command line names it: a built-in level, or exec:COMMAND.
type Entrant struct {
	Level   bot.Level
	Command string
}

const execPrefix = "exec:"

// ParseEntrant reads a level or exec:COMMAND.
func ParseEntrant(s string) (Entrant, error) {
	command, isProgram := strings.CutPrefix(s, execPrefix)
	if isProgram && strings.TrimSpace(command) != "" {
		return Entrant{Command: command}, nil
	}
	level, err := bot.ParseLevel(s)
	if err != nil {
		return Entrant{}, fault.New("protocol.entrant", "%q is not a bot; use easy, normal, strong or exec:COMMAND", fault.Clip(s))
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
}

// Sit makes the entrant's player for one game. Call leave, which is never nil, when the game is over.
func (e Entrant) Sit(builtIn bot.Factory, seat game.Seat, t Terms) (player bot.Player, leave func(), err error) {
	if e.Command == "" {
		return builtIn(seat, bot.Options{Level: e.Level, Seed: t.Seed, Think: t.Think}), func() {}, nil
	}
	program, err := Command{Line: e.Command, Timeout: t.Timeout, Log: t.Log}.Start(seat)
	if err != nil {
		return nil, func() {}, err
	}
	return program, program.Close, nil
}

// Illegal is the cause of a forfeit for an answer that the referee refused.
func Illegal(action string, refusal error) error {
	return fault.New("protocol.illegal", "its answer %q is illegal: %v", fault.Clip(action), refusal)
}
