package cli

import (
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

// arenaDeals sets up a contest's games: from each file in turn, or else from the settings.
type arenaDeals struct {
	game     catalog.Game
	settings catalog.Settings
	files    []catalog.Settings
}

func (d arenaDeals) deal(number int, players []string, rng *rand.Rand) (*game.Match, error) {
	if len(d.files) > 0 {
		return d.game.Deal(players, d.files[number%len(d.files)], rng)
	}
	return d.game.Deal(players, d.settings, rng)
}

// readDeals adds files, and the .txt files of folders. A bad file in a folder is
// left out with a warning, since collections of mazes tend to have a few.
func (a *program) readDeals(d *arenaDeals, paths, players []string, changes catalog.Settings) error {
	add := func(r io.Reader) error { return d.add(a.games, r, players, changes) }
	for _, path := range paths {
		entries, notFolder := os.ReadDir(path)
		if notFolder != nil {
			if err := a.read(path, add); err != nil {
				return err
			}
			continue
		}
		before := len(d.files)
		for _, entry := range entries {
			if file := filepath.Join(path, entry.Name()); strings.EqualFold(filepath.Ext(file), ".txt") {
				if err := a.read(file, add); err != nil {
					fmt.Fprintln(a.stderr, place(file, err)+a.lang.T("cli.arena.left-out", "Cause", a.lang.Error(err)))
				}
			}
		}
		if len(d.files) == before {
			return fileError{path, fault.New("arena.no-mazes", "this folder has no .txt file that can be played")}
		}
	}
	return nil
}

func (d *arenaDeals) add(games catalog.List, r io.Reader, players []string, changes catalog.Settings) error {
	board, err := games.OpenBoard(d.game.Name, r)
	if err != nil {
		return err
	}
	settings := maps.Clone(d.settings)
	for key, value := range board.For(len(players)) {
		if value != "" {
			settings[key] = value
		}
	}
	maps.Copy(settings, changes)
	if _, err := d.game.Deal(players, settings, selfplay.Source(0, 0, selfplay.DealStream)); err != nil {
		return err
	}
	d.files = append(d.files, settings)
	return nil
}
