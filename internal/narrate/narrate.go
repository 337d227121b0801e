// Package narrate words moves, replies and results as sentences, for the
// terminal, the browser and the spoken host alike. The Russian ones are in the
// present tense, which needs no gender.
package narrate

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
)

// narrator words one game's own moves. Either function returns "" for what it
// cannot word, which is then told in the record's own words.
type narrator struct {
	action func(lang i18n.Lang, action string) string
	move   func(lang i18n.Lang, h game.Header, l game.Line) string
}

var narrators = map[string]narrator{
	"labyrinth": {walkAction, labyrinthMove},
	"duel":      {walkAction, duelMove},
	"roaches":   {roachesAction, roachesMove},
}

// Line tells a move with its reply, or a roll: "Ann goes up. A wall."
func Line(lang i18n.Lang, h game.Header, l game.Line) string {
	switch {
	case l.IsRoll():
		return lang.T("say.dice", "Roll", l.Dice)
	case isShared(l.Action):
		return lang.T("say."+l.Action, "Name", Name(h, l.Seat))
	}
	if n, ok := narrators[h.Game]; ok {
		if told := n.move(lang, h, l); told != "" {
			return told
		}
	}
	_, move, _ := strings.Cut(l.String(), " ")
	return Name(h, l.Seat) + ": " + move
}

// Action labels an action, as on a button: "Go up".
func Action(lang i18n.Lang, gameName, action string) string {
	if isShared(action) {
		return lang.T("do." + action)
	}
	if n, ok := narrators[gameName]; ok {
		if label := n.action(lang, action); label != "" {
			return label
		}
	}
	return action
}

// Result tells how a game ended and why, or returns "" while it is open.
func Result(lang i18n.Lang, v game.View) string {
	if v.Result == game.Open {
		return ""
	}
	var last game.Line
	if len(v.Lines) > 0 {
		last = v.Lines[len(v.Lines)-1]
	}
	winner := v.Result.Winner()
	key := "end." + ending(v, last)
	if !lang.Has(key) {
		key = "end.win"
	}
	return lang.T(key, "Name", Name(v.Header, winner), "Loser", Name(v.Header, last.Seat))
}

func ending(v game.View, last game.Line) string {
	drawn, alone := v.Result == game.Draw, v.Seats() == 1
	switch {
	case drawn && alone && (last.Action == game.Resign || last.Action == game.OfferDraw):
		return "gave-up"
	case drawn && last.Action == game.OfferDraw:
		return "agreed"
	case drawn && v.Game == "duel" && last.Reply == "treasure" && last.Seat == 2:
		return "duel.level"
	case drawn && reachedLimit(v):
		return "limit"
	case drawn:
		return "draw"
	case last.Action == game.Resign:
		return "resigned"
	case v.Game == "labyrinth" && last.Reply != "escaped":
		return "labyrinth.last-left"
	case v.Game == "roaches":
		return "roaches." + v.Result.String()
	}
	return v.Game
}

func reachedLimit(v game.View) bool {
	left, _ := v.Limit()
	for _, l := range v.Lines {
		if !l.IsRoll() && l.Action != game.OfferDraw {
			left--
		}
	}
	return left <= 0
}

// Name returns a seat's player.
func Name(h game.Header, seat game.Seat) string {
	if seat < 1 || int(seat) > h.Seats() {
		return strconv.Itoa(int(seat))
	}
	return h.Players[seat-1]
}

// Capital begins a phrase with a capital letter.
func Capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	if size == 0 {
		return s
	}
	return string(unicode.ToUpper(first)) + s[size:]
}

func isShared(action string) bool {
	return action == game.Pass || action == game.Resign || action == game.OfferDraw
}
