package cli

import (
	"context"
	"fmt"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
)

func (a *program) joinTable(ctx context.Context, f botFlags, entrant protocol.Entrant) error {
	table, err := remote.ParseTable(f.join)
	if err != nil {
		return badCall(err)
	}
	// A command may hold paths or keys, which the table need not see.
	if f.name == "" {
		f.name = a.lang.T("cli.bot.default-name")
	}
	if _, err := names.Clean(f.name); err != nil {
		return badCall(err)
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	table.Language, f.terms.Log = a.lang.String(), a.stderr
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
func (a *program) drawForRival(gameName, size string, level bot.Level) (string, error) {
	g, err := a.games.Find(gameName)
	if err != nil {
		return "", err
	}
	return g.DrawMaze(size, level, catalog.SecretSource())
}
