package duelkit

import (
	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

func label(lang i18n.Lang, action string) string {
	a, err := duel.ParseAction(action)
	if err != nil {
		return ""
	}
	return narrate.Order(lang, "go", a.Dir)
}

func tellMove(lang i18n.Lang, h game.Header, l game.Line) string {
	a, err := duel.ParseAction(l.Action)
	if err != nil {
		return ""
	}
	told := narrate.Deed(lang, h, l.Seat, "go", a.Dir)
	if lang.Has("hear." + l.Reply) {
		told += " " + lang.T("hear."+l.Reply)
	}
	return told
}

var cues = map[string]narrate.Cue{
	duel.Wall.String():     narrate.Bump,
	duel.Passed.String():   narrate.Step,
	duel.Treasure.String(): narrate.Find,
}

func cue(l game.Line) narrate.Cue { return cues[l.Reply] }

func ending(v game.View, last game.Line) string {
	switch {
	case v.Result != game.Draw:
		return "duel"
	case last.Seat == 2 && last.Reply == duel.Treasure.String():
		return "duel.level"
	default:
		return ""
	}
}
