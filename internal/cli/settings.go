package cli

import (
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

// optionKeys lists what a player may change in a game.
func optionKeys(g catalog.Game) []string {
	var keys []string
	for _, option := range g.Options {
		keys = append(keys, option.Key)
	}
	return keys
}

// settingKeys lists what an experiment may change: the options, and every key of the header but a maze.
func settingKeys(g catalog.Game) []string {
	keys := slices.DeleteFunc(append(optionKeys(g), g.Keys...), func(key string) bool { return slices.Contains(g.MazeKeys, key) })
	slices.Sort(keys)
	return slices.Compact(keys)
}

// parseSettings reads KEY=VALUE pairs.
func parseSettings(keys, pairs []string) (catalog.Settings, error) {
	settings := catalog.Settings{}
	for _, pair := range pairs {
		key, value, ok := strings.Cut(pair, "=")
		if key = strings.TrimSpace(key); !ok || !slices.Contains(keys, key) {
			return nil, fault.New("arena.setting", "%q is not a setting; write KEY=VALUE, with one of: %s", fault.Clip(pair), strings.Join(keys, ", "))
		}
		settings[key] = strings.TrimSpace(value)
	}
	return settings, nil
}
