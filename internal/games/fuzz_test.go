package games_test

import (
	"errors"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/games/position"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/lab"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
)

// shortGames has a few moves of every preset, and some of the reference cases.
func shortGames(f *testing.F) (matches []*game.Match) {
	for _, g := range games.All() {
		for _, p := range g.Presets {
			m := deal(f, g, p)
			gametest.PlayOn(f, g.Rules, m, 12)
			matches = append(matches, m)
		}
	}
	for _, text := range gametest.Texts(f, "cases/*/agreed-draw.txt", "cases/*/own-flat.txt", "cases/house/[cos]*.txt") {
		_, m, err := games.All().Replay(strings.NewReader(text))
		if err != nil {
			f.Fatal(err)
		}
		matches = append(matches, m)
	}
	return matches
}

func FuzzRecord(f *testing.F) {
	for _, m := range shortGames(f) {
		f.Add(m.Record().String())
	}
	all := games.All()
	f.Fuzz(func(t *testing.T, text string) {
		g, m, err := all.Replay(strings.NewReader(text))
		if !gametest.Refused(t, err) {
			gametest.PlayOn(t, g.Rules, m, 2)
		} else if refusal, ok := errors.AsType[*game.Error](err); ok && refusal.Line == 0 {
			t.Errorf("a refusal without a line: %v", err)
		}
	})
}

// No referee vouches for a view, so whatever takes one in must bear any that its game lets through.
func FuzzView(f *testing.F) {
	for _, m := range shortGames(f) {
		f.Add(m.View().String())
	}
	all := games.All()
	f.Fuzz(func(t *testing.T, text string) {
		view, err := game.ReadView(strings.NewReader(text))
		if gametest.Refused(t, err) {
			return
		}
		turn, err := position.In(all)(view)
		if gametest.Refused(t, err) {
			return
		}
		if again, err := game.ReadView(strings.NewReader(view.String())); err != nil || again.String() != view.String() {
			t.Errorf("the view\n%v\nreads back as\n%v%v", view, again, err)
		}
		_, err = build(view, scene.Viewer{Seat: 1})
		gametest.Refused(t, err)
		if view.Seats() == 1 && view.Result == game.Open && len(turn.Actions) > 0 {
			action, err := kitOf(view).NewBot(1, bot.Options{Level: bot.Easy, Think: time.Millisecond}).Move(t.Context(), view)
			if !gametest.Refused(t, err) && !slices.Contains(append(turn.Actions, game.Resign), action) {
				t.Errorf("a bot answers %q, which is not among %q", action, turn.Actions)
			}
		}
	})
}

// FuzzBoard gives one file to all that open boards: the commands, the lab and the editors.
func FuzzBoard(f *testing.F) {
	all := games.All()
	for _, text := range gametest.Texts(f, "typed/small.*", "../roaches/flat.txt", "cases/*/own-flat.txt", "cases/*/pass.txt", "cases/house/one-of-*.txt") {
		f.Add(text)
	}
	for _, g := range all {
		for _, p := range g.Presets {
			if maze, ok := deal(f, g, p).Record().Field(g.DrawingKey()); ok {
				f.Add(maze.Value)
			}
		}
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, g := range all {
			if board, err := all.OpenBoard(g.Name, strings.NewReader(text)); !gametest.Refused(t, err) {
				playOnBoard(t, board)
			}
			if kind, err := design.KindOf(all, g.Name); err == nil {
				editBoard(t, kind, text)
			}
		}
		if file, err := all.ReadBoard("", strings.NewReader(text)); err == nil && file.Header.Has(file.Game.DrawingKey()) {
			_, err := lab.ReadVersion(all, strings.NewReader(text))
			gametest.Refused(t, err)
		}
	})
}

func playOnBoard(t *testing.T, b catalog.Board) {
	seats := max(b.Seats, b.Game.MinSeats)
	m, err := b.Game.Deal(catalog.NumberedPlayers(seats), b.For(seats), rand.New(rand.NewPCG(1, 0)))
	if err != nil {
		t.Fatalf("a board of %s opens, but cannot be dealt: %v", b.Game.Name, err)
	}
	gametest.PlayOn(t, b.Game.Rules, m, 4)
}

func editBoard(t *testing.T, kind design.Kind, text string) {
	d, err := kind.Read(strings.NewReader(text))
	if gametest.Refused(t, err) {
		return
	}
	d.Check()
	if again, err := kind.Read(strings.NewReader(d.Header().String() + "moves:\n")); err != nil || !maps.Equal(again.Fields(), d.Fields()) {
		t.Errorf("the design\n%v\ndoes not read back: %v", d.Header(), err)
	}
}

// FuzzSettings takes a line for each setting or house rule, as the lab's sweeps are typed.
func FuzzSettings(f *testing.F) {
	all := games.All()
	for i, g := range all {
		for _, o := range g.Options {
			f.Add(uint8(i), uint8(2), "size=4x4\n"+o.Key+"="+strings.Join(append(o.Choices, "1..2"), ","))
			f.Add(uint8(i), uint8(2), o.Key+"="+o.Default)
		}
	}
	f.Add(uint8(0), uint8(3), "size=5x4\npits=2\nriver=3\nswamps=1\nminotaurs=1\nexits=2\nwounds=yes\nstarts=a1 b2 c3")
	f.Add(uint8(2), uint8(2), "kitchen=a1-e6\nhusband=h1\nwife=h2\nroaches=a1 a1 b2\ntreated=c3\ndinner=9")
	f.Fuzz(func(t *testing.T, kind, seats uint8, text string) {
		g, settings := all[int(kind)%len(all)], catalog.Settings{}
		for line := range strings.Lines(text) {
			sweep, err := lab.ParseSweep(line)
			if gametest.Refused(t, err) {
				return
			}
			settings[sweep.Key] = sweep.Values[0]
		}
		if clean, err := g.CleanOptions(settings); !gametest.Refused(t, err) {
			if again, err := g.CleanOptions(clean); err != nil || !maps.Equal(again, clean) {
				t.Errorf("%v is cleaned as %v, and then as %v, %v", settings, clean, again, err)
			}
		}
		// The other levels search long for a hard maze.
		settings = g.Against([]bot.Level{bot.Gentle}, settings)
		m, err := g.Deal(catalog.NumberedPlayers(int(seats%10)), settings, rand.New(rand.NewPCG(1, 0)))
		if !gametest.Refused(t, err) {
			gametest.PlayOn(t, g.Rules, m, 4)
		}
	})
}
