package selfplay

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"runtime"
	"sync"

	"golang.org/x/sync/errgroup"
)

// Batch is a number of games that do not depend on each other.
type Batch struct {
	Games int
	// Workers is the number of games at once; 0 is one for each core.
	Workers int
	// Progress, unless nil, is told after each game how many are done. Calls do not overlap.
	Progress func(done int)
}

// Run calls play for each game of a batch, numbered from 0, and returns the
// results in that order. If play takes its chance from [Source] and the game's
// number, they are the same on any number of cores. The first error ends the run.
func Run[T any](ctx context.Context, b Batch, play func(ctx context.Context, number int) (T, error)) ([]T, error) {
	results := make([]T, b.Games)
	group, running := errgroup.WithContext(ctx)
	if b.Workers <= 0 {
		b.Workers = runtime.GOMAXPROCS(0)
	}
	group.SetLimit(b.Workers)
	var mu sync.Mutex
	done := 0
	for number := 0; number < b.Games && running.Err() == nil; number++ {
		group.Go(func() (err error) {
			if results[number], err = play(running, number); err != nil {
				return err
			}
			mu.Lock()
			defer mu.Unlock()
			if done++; b.Progress != nil {
				b.Progress(done)
			}
			return nil
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	if done < b.Games {
		return nil, ctx.Err()
	}
	return results, nil
}

// Stream names a use of chance. Each has a source of its own, so that the dice
// stay the same whatever the deal or the bots draw.
type Stream uint64

// The streams.
const (
	DealStream Stream = iota
	DiceStream
	BotStream
)

// Source returns the random source of one stream of one deal.
func Source(seed uint64, deal int, stream Stream) *rand.Rand {
	var key [32]byte
	for i, part := range [...]uint64{seed, uint64(deal), uint64(stream)} {
		binary.LittleEndian.PutUint64(key[8*i:], part)
	}
	return rand.New(rand.NewChaCha8(key))
}
