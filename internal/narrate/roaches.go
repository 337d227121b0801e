package narrate

import (
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/roaches"
)

func roachesAction(lang i18n.Lang, action string) string {
	a, err := roaches.ParseAction(action)
	if err != nil {
		return ""
	}
	label := Capital(lang.T("piece." + a.Piece.String()))
	if a.Piece == roaches.Roach {
		label += " " + a.From.String()
	}
	label += " " + lang.Dir(a.Dir)
	switch {
	case a.Spray:
		label += ", " + lang.T("do.spray")
	case a.Breeds:
		label += ", " + lang.T("do.breed", "Cell", a.Breed)
	}
	return label
}

func roachesMove(lang i18n.Lang, _ game.Header, l game.Line) string {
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
