package lab

import (
	"context"
	"io"
	"maps"
	"strconv"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

// Version is a way to set a game up. What its settings leave to chance, such
// as a maze, is drawn afresh for every game.
type Version struct {
	Game     catalog.Game
	Seats    int
	Settings catalog.Settings
}

// ReadVersion reads a board, or the header of a record or a view.
func ReadVersion(games catalog.List, r io.Reader) (Version, error) {
	file, err := games.ReadBoard("", r)
	if err != nil {
		return Version{}, err
	}
	g, h := file.Game, file.Header
	if file.Form != catalog.WholeRecord {
		h.Players = catalog.NumberedPlayers(g.Presets[0].Seats)
	}
	v := Version{Game: g, Seats: h.Seats(), Settings: catalog.Settings{}}
	for _, f := range h.Fields {
		v.Settings[f.Key] = f.Value
		// Reports repeat a drawing, so it is written the one way, however it was typed.
		if d, err := grid.ParseDrawing(f.Value, f.Line); err == nil {
			v.Settings[f.Key] = d.String()
		}
	}
	// Settings have no lines to blame, so the header is judged while it has them.
	_, err = g.Start(h, selfplay.Source(0, 0, selfplay.DealStream))
	return v, err
}

// Try estimates a version's length and each seat's edge from a few quick games
// between normal bots, on one core. If ctx ends first it sums up the games that
// are over, and fails only if there is none.
func (v Version) Try(ctx context.Context, games int) (Outcome, error) {
	quick := func(game.Seat) bot.Options { return bot.Options{Level: bot.Normal, Think: time.Millisecond} }
	var endings []ending
	for number := range max(games, 1) {
		match, err := v.play(ctx, 0, number, quick)
		if err != nil && ctx.Err() != nil && number > 0 {
			break
		}
		if err != nil {
			return Outcome{}, err
		}
		endings = append(endings, endingOf(match))
	}
	return sumUp(endings, v.Seats), nil
}

// withLimit returns a copy of the settings. Where they set no move limit it
// has that of the game's default preset, so that a stalemate ends soon.
func (v Version) withLimit() catalog.Settings {
	settings := catalog.Preset{MovesEach: v.Game.Presets[0].MovesEach}.With(v.Seats, v.Settings)
	maps.DeleteFunc(settings, func(_, value string) bool { return value == "" })
	return settings
}

func (v Version) deal(seed uint64, number int) (*game.Match, error) {
	if err := v.Game.CheckSeats(v.Seats); err != nil {
		return nil, err
	}
	names := make([]string, v.Seats)
	for i := range names {
		names[i] = "Bot " + strconv.Itoa(i+1)
	}
	return v.Game.Deal(names, v.withLimit(), selfplay.Source(seed, number, selfplay.DealStream))
}

// play plays the game with that number. A bot's forfeit would spoil the figures, so it is an error.
func (v Version) play(ctx context.Context, seed uint64, number int, options func(game.Seat) bot.Options) (*game.Match, error) {
	match, err := v.deal(seed, number)
	if err != nil {
		return nil, err
	}
	players, seeds := make([]bot.Player, v.Seats), selfplay.Source(seed, number, selfplay.BotStream)
	for i := range players {
		o := options(game.Seat(i + 1))
		o.Seed = seeds.Uint64()
		players[i] = v.Game.NewBot(game.Seat(i+1), o)
	}
	forfeits, err := selfplay.Play(ctx, v.Game.Rules, match, players, selfplay.Source(seed, number, selfplay.DiceStream))
	if err == nil && len(forfeits) > 0 {
		err = fault.New("lab.forfeit", "the bot in seat %d broke down in game %d: %v", int(forfeits[0].Seat), number+1, forfeits[0].Cause)
	}
	return match, err
}
