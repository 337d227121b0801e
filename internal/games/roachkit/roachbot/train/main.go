// Train writes the weights of the strong Roaches bot, or the curves that correct
// its win chance. It reproduces the embedded ones bit for bit:
//
//	go generate ./internal/games/roachkit/roachbot
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"github.com/schollz/progressbar/v3"

	"github.com/igroteka/igroteka/internal/games/roachkit/roachbot"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "", "the `file` to write")
	curves := flag.Bool("curves", false, "fit the curves to the embedded weights, instead of training")
	flag.Parse()
	if flag.NArg() > 0 || *out == "" {
		flag.Usage()
		os.Exit(2)
	}

	learn, total := roachbot.Train, int64(roachbot.TrainingGames)
	if *curves {
		learn, total = roachbot.FitCurves, roachbot.FittingGames
	}
	bar := progressbar.Default(total, "self-play")
	file, err := learn(context.Background(), func(games int) { _ = bar.Add(games) })
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(*out, file, 0o644); err != nil {
		log.Fatal(err)
	}
}
