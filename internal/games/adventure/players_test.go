package adventure

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/mazebot"
	"github.com/igroteka/igroteka/internal/games/roachkit/roachbot"
	"github.com/igroteka/igroteka/labyrinth"
)

const quickThought = 2 * time.Millisecond

func levels(t testing.TB) []*Level {
	t.Helper()
	path, err := Load()
	if err != nil {
		t.Fatal(err)
	}
	return path.Levels()
}

func level(t testing.TB, id string) *Level {
	t.Helper()
	all := levels(t)
	i := slices.IndexFunc(all, func(l *Level) bool { return l.ID == id })
	if i < 0 {
		t.Fatalf("no level %q", id)
	}
	return all[i]
}

// A model plays the player's seat of a level, from the view alone.
type model func(l *Level, o bot.Options) bot.Player

// reasoner is the strong bot, which is also what hints come from.
func reasoner(l *Level, o bot.Options) bot.Player {
	o.Level = bot.Strong
	return l.kind.NewBot(l.Seat(), o)
}

// practised is the normal bot.
func practised(l *Level, o bot.Options) bot.Player {
	o.Level = bot.Normal
	return l.kind.NewBot(l.Seat(), o)
}

// beginner is the game's model beginner. Duel has none, and gentle stands in.
func beginner(l *Level, o bot.Options) bot.Player {
	switch l.Game {
	case "labyrinth":
		return impatient(l, mazebot.NewBeginner(l.Seat(), o))
	case "roaches":
		return roachbot.NewBeginner(l.Seat(), o)
	}
	o.Level = bot.Gentle
	return l.kind.NewBot(l.Seat(), o)
}

// impatient has been taught the grenade. After a long search, it throws one at a wall that it has just bumped into.
func impatient(l *Level, own bot.Player) bot.Player {
	const patience = 12
	return playerFunc(func(ctx context.Context, view game.View) (string, error) {
		v, err := labyrinth.ReadView(view)
		if err != nil {
			return "", err
		}
		if moves := movesOf(view, l.Seat()); len(moves) > patience && v.Carrier() == 0 {
			last := moves[len(moves)-1]
			throw, err := labyrinth.ParseAction(strings.Replace(last.Action, "go", "blow", 1))
			if err == nil && last.Reply == "wall" && l.Verbs.Allow("blow") && v.Check(throw) == nil {
				return throw.String(), nil
			}
		}
		return own.Move(ctx, view)
	})
}

type playerFunc func(ctx context.Context, view game.View) (string, error)

func (f playerFunc) Move(ctx context.Context, view game.View) (string, error) { return f(ctx, view) }

// coached does as the coach says, where a tip names an action.
func coached(m model) model {
	return func(l *Level, o bot.Options) bot.Player {
		own := m(l, o)
		return playerFunc(func(ctx context.Context, view game.View) (string, error) {
			if tip := l.Coach(view, true); tip.Do != "" {
				return tip.Do, nil
			}
			return own.Move(ctx, view)
		})
	}
}

// begin deals a level as a table does.
func begin(t testing.TB, l *Level, rng *rand.Rand) (*game.Match, Deal) {
	t.Helper()
	deal, err := l.Deal(t.Context(), rng)
	if err != nil {
		t.Fatal(err)
	}
	settings := l.kind.Settings(l.kind.Presets[0], len(l.Seats), deal.Settings)
	match, err := l.kind.Deal(catalog.NumberedPlayers(len(l.Seats)), settings, rng)
	if err != nil {
		t.Fatal(err)
	}
	return match, deal
}

// play returns the record of a whole try.
func play(t testing.TB, l *Level, m model, seed uint64, think time.Duration) game.Record {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	match, deal := begin(t, l, rng)
	players := make([]bot.Player, len(l.Seats))
	for i, rival := range l.Seats {
		o := bot.Options{Level: rival, Seed: rng.Uint64(), Think: think, Verbs: l.Verbs}
		if players[i] = l.kind.NewBot(game.Seat(i+1), o); rival == "" {
			players[i] = m(l, o)
		}
	}
	for turn := 0; match.Result() == game.Open; turn++ {
		var err error
		switch {
		case len(deal.Rolls) > 0:
			_, err = match.Roll(deal.Rolls[turn%len(deal.Rolls)])
		case match.NeedsRoll():
			_, err = match.Roll(1 + rng.IntN(l.kind.Die))
		}
		action := ""
		if err == nil {
			action, err = players[match.Turn()-1].Move(t.Context(), match.View())
		}
		if err == nil {
			_, err = match.Play(match.Turn(), action)
		}
		if err != nil {
			t.Fatalf("%v\n%v", err, match.Record())
		}
	}
	return match.Record()
}

// win returns the first game that the strong bot wins, with the coach's help.
func win(t testing.TB, l *Level) game.Record {
	t.Helper()
	const tries = 12
	for seed := range uint64(tries) {
		if record := play(t, l, coached(reasoner), seed, quickThought); record.Result == game.Win(l.Seat()) {
			return record
		}
	}
	t.Fatalf("the strong bot lost all %d tries at %s", tries, l.ID)
	return game.Record{}
}

func judge(t testing.TB, l *Level, record game.Record) Verdict {
	t.Helper()
	v, err := l.Judge(t.Context(), record, true)
	if err != nil {
		t.Fatal(err)
	}
	return v
}
