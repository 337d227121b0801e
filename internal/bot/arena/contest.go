// Package arena holds contests between bots, built-in or not, and sums up how they did.
package arena

import (
	"bytes"
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
)

// Contest is a series of games among the same bots. Each deal, dice included,
// is played once for each bot, and every time the bots move on by one seat.
type Contest struct {
	Rules  game.Rules
	NewBot bot.Factory
	// Bump, if set, is a reply that is counted against a lone bot.
	Bump string
	// Deal starts the game with that number, from 0. It is called from many goroutines.
	Deal  func(number int, players []string, rng *rand.Rand) (*game.Match, error)
	Deals int

	Entrants []protocol.Entrant
	// Solo has each bot play each deal alone.
	Solo bool
	// Terms has the seed of the whole contest. Its Log is not used.
	Terms protocol.Terms

	// Workers and Progress are as in [selfplay.Batch].
	Workers  int
	Progress func(done int)
	// Save, unless nil, is given each game as it ends, from many goroutines.
	Save func(Played) error
}

// Played is one game of a contest.
type Played struct {
	// Number counts from 1.
	Number   int
	Record   game.Record
	Forfeits []selfplay.Forfeit
	// Logs has, for each seat from 1, what a program wrote to standard error.
	Logs []bytes.Buffer
}

// outcome is what a report needs of a game.
type outcome struct {
	entrants     []int // by seat, from 1
	result       game.Result
	forfeits     []selfplay.Forfeit
	moves, bumps int
}

// Games counts the contest's games.
func (c Contest) Games() int { return c.Deals * len(c.Entrants) }

// Seats counts the players of each game.
func (c Contest) Seats() int {
	if c.Solo {
		return 1
	}
	return len(c.Entrants)
}

// Run plays the contest. The report does not depend on the number of workers.
func (c Contest) Run(ctx context.Context) (Report, error) {
	outcomes, err := selfplay.Run(ctx, selfplay.Batch{Games: c.Games(), Workers: c.Workers, Progress: c.Progress}, c.play)
	if err != nil {
		return Report{}, err
	}
	return c.report(outcomes), nil
}

// Names lists the entrants' names, with namesakes numbered.
func (c Contest) Names() []string {
	names := make([]string, len(c.Entrants))
	for i, e := range c.Entrants {
		name := e.Name()
		for n := 2; slices.Contains(names, name); n++ {
			name = e.Name() + " " + strconv.Itoa(n)
		}
		names[i] = name
	}
	return names
}

func (c Contest) play(ctx context.Context, number int) (outcome, error) {
	deal, shift := number/len(c.Entrants), number%len(c.Entrants)
	var o outcome
	var seated []string
	for i, names := 0, c.Names(); i < c.Seats(); i++ {
		entrant := (i + shift) % len(c.Entrants)
		o.entrants, seated = append(o.entrants, entrant), append(seated, names[entrant])
	}
	match, err := c.Deal(deal, seated, selfplay.Source(c.Terms.Seed, deal, selfplay.DealStream))
	if err != nil {
		return o, err
	}
	logs := make([]bytes.Buffer, c.Seats())
	if o.forfeits, err = c.referee(ctx, match, deal, o.entrants, logs); err != nil {
		return o, err
	}
	record := match.Record()
	o.result, o.moves = record.Result, match.Seq()
	for _, l := range record.Lines {
		if c.Bump != "" && l.Reply == c.Bump {
			o.bumps++
		}
	}
	if c.Save != nil {
		err = c.Save(Played{Number: number + 1, Record: record, Forfeits: o.forfeits, Logs: logs})
	}
	return o, err
}

// referee seats the entrants, plays the match, and sees them off.
func (c Contest) referee(ctx context.Context, match *game.Match, deal int, entrants []int, logs []bytes.Buffer) ([]selfplay.Forfeit, error) {
	// A seed goes with the entrant, so that namesakes do not play one game twice.
	firstSeed := selfplay.Source(c.Terms.Seed, deal, selfplay.BotStream).Uint64()
	players := make([]bot.Player, len(entrants))
	for i, entrant := range entrants {
		terms := c.Terms
		terms.Seed, terms.Log = firstSeed+uint64(entrant), &logs[i]
		player, leave, err := c.Entrants[entrant].Sit(c.NewBot, game.Seat(i+1), terms)
		if err != nil {
			return nil, err
		}
		defer leave()
		players[i] = player
	}
	return selfplay.Play(ctx, c.Rules, match, players, selfplay.Source(c.Terms.Seed, deal, selfplay.DiceStream))
}
