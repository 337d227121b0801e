// Igroteka plays Labyrinth, Duel and Roaches, in the browser and the terminal.
package main

import (
	"os"

	"github.com/igroteka/igroteka/internal/cli"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/web/app"
)

func main() { os.Exit(cli.Main(games.All(), app.Everything)) }
