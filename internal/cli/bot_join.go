package cli

import (
	"context"
	cryptorand "crypto/rand"
	"fmt"
	"math/rand/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/fault"
)

func (a *app) joinTable(ctx context.Context, f botFlags, entrant protocol.Entrant) error {
	table, err := remote.ParseTable(f.join)
	if err != nil {
		return badCall(err)
	}
	// A command may hold paths or keys, which the table need not see.
	if f.name == "" {
		f.name = a.lang.T("cli.bot.default-name")
	}
	if err := game.CheckName(f.name); err != nil {
		return badCall(err)
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	table.Language, f.terms.Log = string(a.lang), a.stderr
	seat, err := table.Join(ctx, f.name)
	if err != nil {
		return err
	}
	fmt.Fprintln(a.stderr, a.lang.T("cli.bot.seated", "Seat", int(seat.Number)))

	leave := func() {}
	result, err := seat.Play(ctx, remote.Bot{
		Sit: func(h game.Header, seat game.Seat) (bot.Player, error) {
			g, err := a.games.Of(h)
			if err != nil {
				return nil, err
			}
			leave()
			var player bot.Player
			player, leave, err = entrant.Sit(g.NewBot, seat, f.terms)
			return player, err
		},
		Draw: func(gameName, size string) (string, error) { return a.drawForRival(gameName, size, entrant.Level) },
	})
	leave()
	switch {
	case ctx.Err() != nil:
		return fault.New("remote.interrupted", "interrupted; the bot has left the table")
	case err != nil:
		return err
	}
	ending := "cli.bot.lost"
	switch result.Winner() {
	case seat.Number:
		ending = "cli.bot.won"
	case 0:
		ending = "cli.bot.drawn"
	}
	_, err = fmt.Fprintln(a.stdout, a.lang.T(ending))
	return err
}

// drawForRival takes no seed: a rival who guessed it would know the maze.
func (a *app) drawForRival(gameName, size string, level bot.Level) (string, error) {
	g, err := a.games.Find(gameName)
	if err != nil {
		return "", err
	}
	if g.DrawnBy == nil {
		return "", fault.New("catalog.no-maze", "%s is not played in a maze", g.Name)
	}
	var key [32]byte
	cryptorand.Read(key[:])
	match, err := g.Deal([]string{"rival"}, map[string]string{"size": size, "level": string(level)}, rand.New(rand.NewChaCha8(key)))
	if err != nil {
		return "", err
	}
	maze, err := match.Record().Require(g.MazeKeys[0])
	return maze.Value, err
}
