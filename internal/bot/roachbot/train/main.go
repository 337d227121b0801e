// Train writes the weights of the strong Roaches bot. With its default number
// of games it reproduces the embedded ones:
//
//	go generate ./internal/bot/roachbot
package main

import (
	"context"
	"flag"
	"log"
	"os"

	"github.com/schollz/progressbar/v3"

	"github.com/igroteka/igroteka/internal/bot/roachbot"
)

func main() {
	log.SetFlags(0)
	out := flag.String("o", "weights.bin", "the `file` to write")
	games := flag.Int("games", roachbot.TrainingGames, "the number of games of self-play")
	flag.Parse()
	if *games < 1 || flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}

	bar := progressbar.Default(int64(*games), "self-play")
	weights, err := roachbot.Train(context.Background(), *games, func(played int) { _ = bar.Set(min(played, *games)) })
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(*out, weights, 0o644); err != nil {
		log.Fatal(err)
	}
}
