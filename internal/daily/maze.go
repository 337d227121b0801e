package daily

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
)

const (
	gameName   = "labyrinth"
	presetName = "small"
	// botThink is a fixed amount of work, whatever the server's own bots are given.
	botThink = 20 * time.Millisecond
)

// maze returns the bot's game in the maze of a day. Once stored it stands, whatever becomes of the generator or the bot.
func (d *daily) maze(ctx context.Context, day string) (game.Record, error) {
	text, err := d.Store().DailyRecord(ctx, day)
	if errors.Is(err, store.ErrNotFound) {
		// A bot that is hurried plays worse, so a visitor who leaves must not cut it short.
		_, err, _ = d.making.Do(day, func() (any, error) { return nil, d.makeMaze(context.WithoutCancel(ctx), day) })
		if err == nil {
			text, err = d.Store().DailyRecord(ctx, day)
		}
	}
	if err != nil {
		return game.Record{}, err
	}
	return game.ReadRecord(strings.NewReader(text))
}

func (d *daily) makeMaze(ctx context.Context, day string) error {
	secret, err := d.Store().DailySecret(ctx)
	if err != nil {
		return err
	}
	kind, match, err := deal(secret, day)
	if err != nil {
		return err
	}
	player := kind.NewBot(1, bot.Options{Level: bot.Strong, Think: botThink})
	for match.Result() == game.Open {
		action, err := player.Move(ctx, match.View())
		if err == nil {
			_, err = match.Play(1, action)
		}
		if err != nil {
			return err
		}
	}
	return d.Store().AddDailyRecord(ctx, day, match.Record().String())
}

// deal derives a day's maze. Without the secret, neither the date nor any other day's maze tells anything of it.
func deal(secret, day string) (catalog.Game, *game.Match, error) {
	kind, err := catalog.All().Find(gameName)
	if err != nil {
		return kind, nil, err
	}
	preset, err := kind.Preset(presetName)
	if err != nil {
		return kind, nil, err
	}
	mac := hmac.New(sha256.New, []byte(secret))
	mac.Write([]byte(day))
	match, err := kind.Deal([]string{"Bot"}, preset.With(1, nil), rand.New(rand.NewChaCha8([32]byte(mac.Sum(nil)))))
	return kind, match, err
}

// settingsOf sets up another game in a record's maze.
func settingsOf(record game.Record) catalog.Settings {
	settings := catalog.Settings{}
	for _, f := range record.Fields {
		settings[f.Key] = f.Value
	}
	return settings
}
