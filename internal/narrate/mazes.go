package narrate

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/labyrinth"
)

// walkAction serves Duel too, whose one verb Labyrinth shares.
func walkAction(lang i18n.Lang, action string) string {
	a, err := labyrinth.ParseAction(action)
	if err != nil {
		return ""
	}
	return lang.T("do."+a.Verb.String(), "Dir", lang.Dir(a.Dir), "Side", lang.T("say.side."+a.Dir.String()))
}

func deed(lang i18n.Lang, h game.Header, l game.Line) string {
	a, err := labyrinth.ParseAction(l.Action)
	if err != nil {
		return ""
	}
	return lang.T("say."+a.Verb.String(), "Name", Name(h, l.Seat), "Dir", lang.Dir(a.Dir), "Side", lang.T("say.side."+a.Dir.String()))
}

func labyrinthMove(lang i18n.Lang, h game.Header, l game.Line) string {
	r, err := labyrinth.ParseReply(l.Reply)
	told := deed(lang, h, l)
	if err != nil || told == "" || r.Outcome == labyrinth.Silence {
		return told
	}
	told += " " + lang.T("hear."+r.Outcome.String(), "Victim", Name(h, r.Victim))
	if r.Then != labyrinth.Silence {
		told += " " + lang.T("hear."+r.Then.String())
	}
	return told
}

func duelMove(lang i18n.Lang, h game.Header, l game.Line) string {
	told := deed(lang, h, l)
	if told == "" || !lang.Has("hear."+l.Reply) {
		return told
	}
	return told + " " + lang.T("hear."+l.Reply)
}
