// Train writes the weights of the strong Roaches bot. It reproduces the embedded
// ones bit for bit:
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
	flag.Parse()
	if flag.NArg() > 0 {
		flag.Usage()
		os.Exit(2)
	}

	bar := progressbar.Default(roachbot.TrainingGames, "self-play")
	weights, err := roachbot.Train(context.Background(), func(games int) { _ = bar.Add(games) })
	if err != nil {
		log.Fatal(err)
	}
	if err := os.WriteFile(*out, weights, 0o644); err != nil {
		log.Fatal(err)
	}
}
