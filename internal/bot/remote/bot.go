package remote

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/device/yield"
	"github.com/igroteka/igroteka/internal/fault"
)

const idlePause = 300 * time.Millisecond

// Bot is who sits there.
type Bot struct {
	// Sit makes the player when the game starts. It is called again after a take-back.
	Sit protocol.Seater
	// Draw returns a maze, at a table where the players draw their own.
	Draw func(gameName, size string) (string, error)
}

// Play plays the game to its end. If the bot fails or ctx ends, it resigns, so
// that the others are not left waiting.
func (s Seat) Play(ctx context.Context, b Bot) (game.Result, error) {
	sitting := sitting{Seat: s, bot: b}
	result, err := sitting.play(ctx)
	if err != nil {
		parting, cancel := context.WithTimeout(context.WithoutCancel(ctx), 3*time.Second)
		defer cancel()
		_ = s.Move(parting, seq(sitting.view), game.Resign) // the first error is the one to tell
	}
	return result, err
}

type sitting struct {
	Seat

	bot    Bot
	player bot.Player
	view   game.View // the last that the player was shown
}

func (s *sitting) play(ctx context.Context) (game.Result, error) {
	var before State
	for query := ""; ; {
		now, err := s.look(ctx, query)
		if err != nil {
			return game.Open, err
		}
		acted, err := s.act(ctx, now)
		if err != nil || now.Status == Over {
			return s.view.Result, err
		}
		if query = ""; !acted && !now.Paused {
			query = fmt.Sprintf("?after=%d&status=%s", now.Seq, now.Status)
		}
		// A table that answers at once with no news must not be asked without pause.
		if now.Seq == before.Seq && now.Status == before.Status {
			if !yield.Sleep(ctx, idlePause) {
				return game.Open, ctx.Err()
			}
		}
		before = now
	}
}

func (s Seat) look(ctx context.Context, query string) (now State, err error) {
	err = s.Table.callJSON(ctx, request{method: http.MethodGet, path: query, token: s.Token}, &now)
	return now, err
}

// act does what the table is waiting for, if that is up to this seat.
func (s *sitting) act(ctx context.Context, now State) (acted bool, err error) {
	switch now.Status {
	case Waiting:
		if !slices.Contains(now.ToDraw, s.Number) {
			return false, nil
		}
		return true, s.handInMaze(ctx, now)
	case Playing, Over:
		if err := s.catchUp(ctx, now.Status == Over); err != nil || now.Turn != s.Number || now.Paused {
			return false, err
		}
		if seq(s.view) != now.Seq || s.view.Result != game.Open {
			return true, nil // the game went on between the two requests
		}
		return true, s.takeTurn(ctx)
	default:
		return false, errNotIgroteka()
	}
}

func (s *sitting) handInMaze(ctx context.Context, now State) error {
	drawing, err := s.bot.Draw(now.Game, now.Fields["size"])
	if err == nil {
		err = s.HandIn(ctx, drawing)
	}
	if refusedWith(err, http.StatusConflict) {
		return nil // an earlier try did arrive
	}
	return err
}

// catchUp reads the game so far, and tells the player.
func (s *sitting) catchUp(ctx context.Context, over bool) error {
	text, err := s.record(ctx)
	if err != nil {
		return err
	}
	view, err := game.ReadView(strings.NewReader(text))
	if err != nil {
		return errNotIgroteka()
	}
	switch {
	case over || view.Result != game.Open:
		view.Header = s.view.Header // the record now has the secrets
	case s.player == nil || !carriesOn(view, s.view):
		if s.player, err = s.bot.Sit(view.Header, s.Number); err != nil {
			return err
		}
	}
	s.view = view
	if w, ok := s.player.(bot.Watcher); ok {
		w.Watch(view)
	}
	return nil
}

func (s *sitting) takeTurn(ctx context.Context) error {
	action, err := s.player.Move(ctx, s.view)
	if err != nil {
		return errForfeit(err)
	}
	switch err := s.Move(ctx, seq(s.view), action); {
	case refusedWith(err, http.StatusConflict):
		return nil // somebody resigned or offered a draw meanwhile
	case refusedWith(err, http.StatusUnprocessableEntity):
		if now, err := s.look(ctx, ""); err != nil || now.Paused || now.Turn != s.Number {
			return err // the table was paused or ended meanwhile, which is no fault of the bot's
		}
		return errForfeit(bot.Illegal(action, err))
	default:
		return err
	}
}

func errForfeit(cause error) error { return fault.New("remote.forfeit", "the bot resigns: %v", cause) }

// seq counts a view's moves.
func seq(view game.View) (moves int) {
	for _, l := range view.Lines {
		if !l.IsRoll() {
			moves++
		}
	}
	return moves
}

// carriesOn reports whether a view begins with the lines of an earlier one.
func carriesOn(view, earlier game.View) bool {
	n := len(earlier.Lines)
	return len(view.Lines) >= n && slices.EqualFunc(view.Lines[:n], earlier.Lines, func(a, b game.Line) bool {
		return a.Seat == b.Seat && a.Action == b.Action && a.Dice == b.Dice
	})
}
