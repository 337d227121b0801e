package daily

import (
	"cmp"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
)

const (
	gameName   = "labyrinth"
	presetName = "small"
	// botThink is a fixed amount of work, whatever the server's own bots are given.
	botThink = 20 * time.Millisecond
)

// making is never refused, since all who ask for a day's maze wait for the one job.
var making = ration.Kind{Limit: time.Minute, Lane: ration.Owed}

// maze returns the bot's game in the maze of a day. Once stored it stands, whatever becomes of the generator or the bot.
func (d *daily) maze(ctx context.Context, day string) (game.Record, error) {
	text, err := d.db.DailyRecord(ctx, day)
	if errors.Is(err, store.ErrNotFound) {
		// A bot that is hurried plays worse, so a visitor who leaves must not cut it short.
		_, err, _ = d.making.Do(day, func() (any, error) { return nil, d.makeMaze(context.WithoutCancel(ctx), day) })
		if err == nil {
			text, err = d.db.DailyRecord(ctx, day)
		}
	}
	if err != nil {
		return game.Record{}, err
	}
	return game.ReadRecord(strings.NewReader(text))
}

func (d *daily) makeMaze(ctx context.Context, day string) error {
	secret, err := d.db.DailySecret(ctx)
	if err != nil {
		return err
	}
	record, err := ration.Get(ctx, d.Queue(), making, func(ctx context.Context) (game.Record, error) { return walk(ctx, secret, day) })
	if err != nil {
		return err
	}
	return d.db.AddDailyRecord(ctx, day, record.String())
}

// walk has the bot play the maze of a day.
func walk(ctx context.Context, secret, day string) (game.Record, error) {
	kind, match, err := deal(secret, day)
	if err != nil {
		return game.Record{}, err
	}
	player := kind.NewBot(1, bot.Options{Level: bot.Strong, Think: botThink})
	_, err = selfplay.Play(ctx, kind.Rules, match, []bot.Player{player}, nil)
	return match.Record(), cmp.Or(err, ctx.Err())
}

// deal derives a day's maze. Without the secret, neither the date nor any other day's maze tells anything of it.
func deal(secret, day string) (catalog.Game, *game.Match, error) {
	kind := labyrinthkit.Game()
	preset, err := kind.Preset(presetName)
	if err != nil {
		return kind, nil, err
	}
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(day))
	match, err := kind.Deal([]string{"Bot"}, preset.With(1, nil), rand.New(rand.NewChaCha8([32]byte(mac.Sum(nil)))))
	return kind, match, err
}

// plan sets up a table with one free seat in the maze of a day.
func (d *daily) plan(ctx context.Context, day string) (table.Plan, error) {
	record, err := d.maze(ctx, day)
	return table.Plan{Game: gameName, Preset: presetName, Settings: catalog.SettingsOf(record.Header), Seats: make([]table.Sitter, 1)}, err
}
