package phrases

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
)

// Value words the value of an option.
func Value(lang i18n.Lang, key, value string) string {
	switch {
	case value == "":
		return "—"
	case lang.Has("option." + key + "." + value):
		return lang.T("option." + key + "." + value)
	}
	return lang.Choice(value)
}

// HouseRules explains those in force in a game, a line for each.
func HouseRules(lang i18n.Lang, g catalog.Game, h game.Header) (lines []string) {
	inForce := g.InForce(h)
	for _, o := range g.HouseOptions() {
		if value, ok := inForce[o.Key]; ok {
			rule := o.Explain(lang, value)
			lines = append(lines, rule.Title+". "+rule.About)
		}
	}
	return lines
}
