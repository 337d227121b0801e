// Command igroteka is the program with Sticks in its list, for the browser tests.
package main

import (
	"os"

	"github.com/igroteka/igroteka/internal/cli"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest/sticks"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/site"
)

func main() {
	features := func(db store.Store) []site.Feature {
		return append(app.Everything(db), sticks.Board())
	}
	os.Exit(cli.Main(append(games.All(), sticks.Game()), features))
}
