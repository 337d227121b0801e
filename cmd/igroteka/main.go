// Igroteka plays Labyrinth, Duel and Roaches, in the browser and the terminal.
package main

import (
	"os"

	"github.com/igroteka/igroteka/internal/cli"
)

func main() { os.Exit(cli.Main()) }
