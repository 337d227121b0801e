package roachkit

import (
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/roaches"
)

func label(lang i18n.Lang, action string) string {
	a, err := roaches.ParseAction(action)
	if err != nil {
		return ""
	}
	name := i18n.Capital(lang.T("piece." + a.Piece.String()))
	if a.Piece == roaches.Roach {
		name += " " + a.From.String()
	}
	name += " " + lang.Dir(a.Dir)
	switch {
	case a.Spray:
		name += ", " + lang.T("do.spray")
	case a.Breeds:
		name += ", " + lang.T("do.breed", "Cell", a.Breed)
	}
	return name
}

func tellMove(lang i18n.Lang, _ game.Header, l game.Line) string {
	a, err := roaches.ParseAction(l.Action)
	parts := strings.Split(l.Reply, ", ")
	to, moved := strings.CutPrefix(parts[0], "at ")
	if err != nil || !moved {
		return ""
	}
	runner := a.Piece.String()
	if a.Piece == roaches.MotherInLaw && l.Seat == roaches.Roaches {
		runner = "raging"
	}
	sentences := []string{lang.T("say.run."+runner, "From", a.From, "Dir", lang.Dir(a.Dir), "To", to)}
	for _, part := range parts[1:] {
		word, number, _ := strings.Cut(part, " ")
		if count, err := strconv.Atoi(number); err == nil {
			sentences = append(sentences, lang.N("hear."+word, count))
		} else {
			sentences = append(sentences, lang.T("hear."+strings.ReplaceAll(part, " ", "-")))
		}
	}
	switch {
	case a.Spray:
		sentences = append(sentences, lang.T("say.spray"))
	case a.Breeds:
		sentences = append(sentences, lang.T("say.breed", "Cell", a.Breed))
	}
	return strings.Join(sentences, " ")
}

// cue picks the weightiest of the things that a run did.
func cue(l game.Line) narrate.Cue {
	a, err := roaches.ParseAction(l.Action)
	heard := func(word string) bool { return strings.Contains(l.Reply, word) }
	switch {
	case err != nil || !strings.HasPrefix(l.Reply, "at "):
		return ""
	case heard("faints"):
		return narrate.Faint
	case heard("crushes"):
		return narrate.Crush
	case a.Spray || heard("poisoned") || heard("rages") || heard("taken away"):
		return narrate.Spray
	case a.Breeds:
		return narrate.Birth
	default:
		return narrate.Step
	}
}

func ending(v game.View, _ game.Line) string {
	if v.Result == game.Draw {
		return ""
	}
	return "roaches." + v.Result.String()
}
