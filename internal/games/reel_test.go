package games_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/internal/present/delta"
	"github.com/igroteka/igroteka/internal/present/delta/deltatest"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/labyrinth"
)

// stumble makes a random roll or move, and now and then offers a draw.
func stumble(m *game.Match, rng *rand.Rand) {
	if m.NeedsRoll() {
		must(m.Roll(1 + rng.IntN(kitOf(m.View()).Die)))
		return
	}
	actions := m.Actions(m.Turn())
	action := actions[rng.IntN(len(actions)-1)] // the last is to resign
	if action == game.OfferDraw && len(m.Offers()) > 0 {
		action = actions[0]
	}
	must(m.Play(m.Turn(), action))
}

// followInSteps plays a game, and after a random number of lines shows it to a random viewer.
func followInSteps(t *testing.T, m *game.Match, rng *rand.Rand) {
	scenes := kitOf(m.View()).Scenes()
	reel := scenes.Reel()
	var before *scene.Scene
	var known any
	var log []scene.Entry
	for m.Result() == game.Open && m.Seq() < 300 {
		if stumble(m, rng); rng.IntN(4) > 0 && m.Result() == game.Open {
			continue
		}
		seat := game.Seat(rng.IntN(m.View().Seats() + 1))
		viewer := scene.Viewer{Seat: seat, Lang: english, Actions: m.Actions(seat), Unaided: rng.IntN(8) == 0}
		if rng.IntN(2) == 0 {
			viewer.Secrets = m.Record().Fields
		}
		got, want := must(reel.Scene(m.View(), viewer)), must(scenes.Build(m.View(), viewer))
		if log = scenes.Log(m.View(), english, log); !reflect.DeepEqual(log, want.Log) {
			t.Fatalf("after %d moves the log is\n%v, and afresh\n%v", m.Seq(), log, want.Log)
		}
		if want.Log = nil; !reflect.DeepEqual(got, want) {
			t.Fatalf("after %d moves the scene is\n%+v, and afresh\n%+v", m.Seq(), got, want)
		}
		// This fails too if the reel has touched the scene that it gave before.
		known = deltatest.Apply(known, deltatest.Decoded(t, delta.Between(before, got)))
		if whole := deltatest.Decoded(t, want); !reflect.DeepEqual(known, whole) {
			t.Fatalf("after %d moves the changes give\n%v, want\n%v", m.Seq(), known, whole)
		}
		before = got
	}
}

func TestASceneBuiltInStepsEqualsOneBuiltAfresh(t *testing.T) {
	for _, g := range games.All() {
		for _, preset := range g.Presets {
			t.Run(g.Name+"/"+preset.Name, func(t *testing.T) {
				rng := rand.New(rand.NewPCG(1, 2))
				followInSteps(t, must(g.Deal(catalog.NumberedPlayers(preset.Seats), preset.With(preset.Seats, nil), rng)), rng)
			})
		}
	}
	for seed := range 12 {
		t.Run(fmt.Sprint("house rules/", seed), func(t *testing.T) {
			rng := rand.New(rand.NewPCG(uint64(seed), 2))
			followInSteps(t, must(game.NewMatch(labyrinth.Rules(), houses.Deal(t, houses.Brief(rng), 1+seed%4, rng))), rng)
		})
	}
}

// BenchmarkStep is a player's scene from the one before it, with its changes encoded.
func BenchmarkStep(b *testing.B) {
	for _, name := range games.All().Names() {
		var views []game.View
		var viewers []scene.Viewer
		wander(name, nil, 200, func(m *game.Match) {
			views, viewers = append(views, m.View()), append(viewers, scene.Viewer{Seat: 1, Actions: m.Actions(1)})
		})
		b.Run(name, func(b *testing.B) {
			var reel *scene.Reel
			var before *scene.Scene
			bytes := 0
			for i := 0; b.Loop(); i = (i + 1) % len(views) {
				if i == 0 {
					reel = kitOf(views[0]).Scenes().Reel()
				}
				now := must(reel.Scene(views[i], viewers[i]))
				bytes, before = bytes+len(must(json.Marshal(delta.Between(before, now)))), now
			}
			b.ReportMetric(float64(bytes)/float64(b.N), "B/move")
		})
	}
}
