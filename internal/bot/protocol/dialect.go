package protocol

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

// dialect is a form of the protocol. Each message that it returns ends in a newline.
type dialect interface {
	start(h game.Header, seat game.Seat) string
	line(game.Line) string
	turn(game.View) (string, error)
	result(game.Result) string
	// action reads the program's answer to a turn.
	action(answer string) (string, error)
}

// textDialect is the lines of a view. It is released, so not a byte of it may change.
type textDialect struct{}

func (textDialect) start(h game.Header, seat game.Seat) string {
	return fmt.Sprintf("%sseat: %d\nmoves:\n", h, seat)
}

func (textDialect) line(l game.Line) string              { return l.String() + "\n" }
func (textDialect) turn(game.View) (string, error)       { return yourMove + "\n", nil }
func (textDialect) result(r game.Result) string          { return "result: " + r.String() + "\n" }
func (textDialect) action(answer string) (string, error) { return answer, nil }

// Turn is what the JSON form tells a program that is to move.
type Turn struct {
	// Actions are the legal ones, but for offering a draw and resigning.
	Actions []string `json:"actions"`
	// Position is the game's own.
	Position any `json:"position"`
}

// Describer works a [Turn] out. It has the view alone, and so can tell no secret.
type Describer func(game.View) (Turn, error)

// jsonDialect is one JSON object a line.
type jsonDialect struct{ describe Describer }

const jsonVersion = 1

type object = map[string]any

func (jsonDialect) start(h game.Header, seat game.Seat) string {
	fields := map[string]string{}
	for _, f := range h.Fields {
		fields[f.Key] = f.Value
	}
	return message("start", object{"version": jsonVersion, "game": h.Game, "players": h.Players, "seat": seat, "fields": fields})
}

func (jsonDialect) line(l game.Line) string {
	if l.IsRoll() {
		return message("dice", object{"dice": l.Dice})
	}
	return message("move", object{"seat": l.Seat, "action": l.Action, "reply": l.Reply})
}

func (d jsonDialect) turn(view game.View) (string, error) {
	turn, err := d.describe(view)
	return message("turn", object{"actions": turn.Actions, "position": turn.Position}), err
}

func (jsonDialect) result(r game.Result) string {
	return message("result", object{"result": r.String(), "winner": r.Winner()})
}

func (jsonDialect) action(answer string) (string, error) {
	var move struct{ Action string }
	if json.Unmarshal([]byte(answer), &move) != nil || strings.TrimSpace(move.Action) == "" {
		return "", fault.New("protocol.not-json", `its answer %q is not like {"action": "pass"}`, fault.Clip(answer))
	}
	return move.Action, nil
}

// message puts the type first, for whoever reads a log.
func message(kind string, fields object) string {
	text, _ := json.Marshal(fields) // plain data, which cannot fail
	return fmt.Sprintf("{\"type\":%q,%s\n", kind, text[1:])
}
