package protocol

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
)

type playerFunc func(context.Context, game.View) (string, error)

func (f playerFunc) Move(ctx context.Context, v game.View) (string, error) { return f(ctx, v) }

// parrot answers with what it was told.
func parrot(h game.Header, seat game.Seat) (bot.Player, error) {
	return playerFunc(func(_ context.Context, v game.View) (string, error) {
		return fmt.Sprint(h.Game, " ", seat, " ", len(v.Fields), " ", v.Lines), nil
	}), nil
}

const opening = "igroteka 1\ngame: duel\nplayers: Ann, Boris\nsize: 2x2\nseat: 2\nmoves:\n"

func TestServePlaysGameAfterGame(t *testing.T) {
	clean := opening + "1 go up: wall\nyour-move\n2 pass\n\n# a note\nyour-move\nresult: 1\n" +
		"igroteka 1\ngame: roaches\nplayers: Ann, Boris\nseat: 1\nmoves:\ndice 4\nyour-move"
	const want = "duel 2 1 [1 go up: wall]\nduel 2 1 [1 go up: wall 2 pass]\nroaches 1 0 [dice 4]\n"
	for name, in := range map[string]string{
		"clean":   clean,
		"Windows": "\ufeff" + strings.ReplaceAll(clean, "\n", " \r\n"),
		"CR only": strings.ReplaceAll(clean, "\n", "\r"),
		"shouted": strings.ToUpper(clean),
	} {
		var out strings.Builder
		if err := Serve(t.Context(), strings.NewReader(in), &out, parrot, time.Second, time.Now()); err != nil || out.String() != want {
			t.Errorf("%s: got %q, %v", name, out.String(), err)
		}
	}
}

func TestServeRefuses(t *testing.T) {
	for _, c := range []struct {
		in, code string
		line     int
	}{
		{"your-move\n", "protocol.early", 1},
		{"hello\n\n", "protocol.cut-short", 2},
		{strings.ReplaceAll(opening+"what\n", "\n", "\r\n"), "record.move", 7},
		{"hello\nmoves:\n", "record.no-version", 1},
		{strings.Replace(opening, "seat: 2\n", "", 1), "protocol.no-seat", 5},
		{strings.Replace(opening, "seat: 2", "seat: 3", 1), "protocol.seat", 6},
		{strings.Replace(opening, "seat: 2", "seat: me", 1), "protocol.seat", 5},
		{opening + "result: 1\n" + opening + "what\n", "record.move", 14},
		{opening + "result: 1\nigroteka 2\nmoves:\n", "record.later-version", 8},
		{opening + strings.Repeat("x", 1<<20), "record.long-line", 7},
		{strings.Repeat(strings.Repeat("x", 999)+"\n", 100), "protocol.long-header", 66},
		{opening + strings.Repeat("1 pass\n", maxGameLines+1), "record.many-lines", maxGameLines + 7},
	} {
		err := Serve(t.Context(), strings.NewReader(c.in), new(strings.Builder), parrot, time.Second, time.Now())
		if f, ok := errors.AsType[*fault.Error](err); !ok || f.Code != c.code || f.Line != c.line {
			t.Errorf("%q: got %#v, want %s on line %d", fault.Clip(c.in), err, c.code, c.line)
		}
	}
}

func TestServeCutsThinkingShort(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dreamer := func(game.Header, game.Seat) (bot.Player, error) {
			return playerFunc(func(ctx context.Context, _ game.View) (string, error) {
				<-ctx.Done()
				return game.Pass, nil
			}), nil
		}
		var out strings.Builder
		launched := time.Now()
		time.Sleep(10 * time.Millisecond)
		err := Serve(t.Context(), strings.NewReader(opening+"your-move\nyour-move\n"), &out, dreamer, 50*time.Millisecond, launched)
		if took := time.Since(launched); err != nil || out.String() != "pass\npass\n" || took != 2*40*time.Millisecond {
			t.Errorf("got %q, %v after %v on the test's own clock", out.String(), err, took)
		}
	})
}

func TestEntrantNamesAreLegal(t *testing.T) {
	for spec, want := range map[string]string{
		"strong":                                "strong",
		"exec:python3  bot.py":                  "python3 bot.py",
		"exec:a\x1b[31m\nb\xff":                 "a [31m b",
		"exec:\x01":                             "exec:",
		"exec:" + strings.Repeat("я", 90) + "!": "…" + strings.Repeat("я", 34) + "!",
	} {
		e, err := ParseEntrant(spec)
		if err != nil || e.Name() != want || game.CheckName(e.Name()+" 16") != nil {
			t.Errorf("%q is named %q (%v), want %q", spec, e.Name(), err, want)
		}
	}
	for _, spec := range []string{"", "exec:", "exec: ", "hard"} {
		if _, err := ParseEntrant(spec); fault.Code(err) != "protocol.entrant" {
			t.Errorf("%q: got %v", spec, err)
		}
	}
}
