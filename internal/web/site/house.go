package site

import "github.com/igroteka/igroteka/internal/catalog"

// HouseStyles is the style sheet of site/house.js and site/in-force.js. They also need the messages "option." and "house.".
const HouseStyles = "site/house.css"

// HouseRule is a house rule as site/mix.js knows it.
type HouseRule struct {
	Key   string `json:"key"`
	Usual string `json:"usual"`
	// Min and Max are 0 for a rule that is yes or no.
	Min   int  `json:"min"`
	Max   int  `json:"max"`
	Drawn bool `json:"drawn"`
}

// HouseChoices tells a page the house rules of a game.
func HouseChoices(g catalog.Game) []HouseRule {
	rules := []HouseRule{}
	for _, o := range g.HouseOptions() {
		rules = append(rules, HouseRule{o.Key, o.Default, o.Min, o.Max, g.Drawn(o)})
	}
	return rules
}

// PresetMenu tells site/preset-menu.js the house rules of a game, and what each of its presets sets.
func PresetMenu(g catalog.Game) any {
	presets := map[string]catalog.Settings{}
	for _, p := range g.Presets {
		presets[p.Name] = p.Settings
	}
	return map[string]any{"game": g.Name, "rules": HouseChoices(g), "presets": presets}
}
