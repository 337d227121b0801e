package cli

import (
	"cmp"
	"io"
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

// openBoard judges a board's file under the changes of --set, since they may be what makes it legal.
func (a *program) openBoard(path, gameName string, pairs []string) (board catalog.Board, err error) {
	var file catalog.BoardFile
	var badPair error
	err = a.read(path, func(r io.Reader) (err error) {
		if file, err = a.games.ReadBoard(gameName, r); err != nil {
			return err
		}
		var changes catalog.Settings
		if changes, badPair = parseSettings(optionKeys(file.Game), pairs); badPair == nil {
			board, err = file.JudgeWith(changes)
		}
		return err
	})
	return board, cmp.Or(err, badCall(badPair))
}
