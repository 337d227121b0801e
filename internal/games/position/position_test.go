package position_test

import (
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/games/position"
	"github.com/igroteka/igroteka/internal/gametest/sticks"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheActionsAndOutcomesAreTheReferees(t *testing.T) {
	all := append(games.All(), sticks.Game())
	describe := position.In(all)
	for _, g := range all {
		for _, preset := range g.Presets {
			rng := rand.New(rand.NewPCG(1, 2))
			match := must(g.Deal(catalog.NumberedPlayers(preset.Seats), preset.With(preset.Seats, catalog.Settings{"limit": "80"}), rng))
			for match.Turn() != 0 {
				if match.NeedsRoll() {
					must(match.Roll(1 + rng.IntN(g.Die)))
				}
				turn := must(describe(match.View()))
				if want := match.Actions(match.Turn()); !slices.Equal(slices.Concat(turn.Actions, []string{game.OfferDraw, game.Resign}), want) {
					t.Fatalf("%s lists %q, and the referee %q", preset.Name, turn.Actions, want)
				}
				var told struct {
					Outcomes map[string]struct {
						Reply  string
						Winner game.Seat
					}
				}
				if err := json.Unmarshal(must(json.Marshal(turn.Position)), &told); err != nil {
					t.Fatal(err)
				}
				action := turn.Actions[rng.IntN(len(turn.Actions))]
				line := must(match.Play(match.Turn(), action))
				if o, ok := told.Outcomes[action]; g.Die > 0 && (!ok || o.Reply != line.Reply || o.Winner != match.Result().Winner()) {
					t.Fatalf("%v was foretold as %+v", line, o)
				}
			}
		}
	}
}

func TestPositions(t *testing.T) {
	for view, want := range map[string]string{
		"game: duel\nplayers: A\nsize: 2x2\nstart 1: a1\ntreasure 1: b1\nmoves:\n1 go right: wall\n1 go down: passed": `{"columns":2,"rows":2,"last_turn":false,` +
			`"players":[{"at":"a2","treasure":["b1"],"bumps":1,"sides":{"a1":{"down":"open","left":"wall","right":"wall","up":"wall"},"a2":{"down":"wall","left":"wall","up":"open"},`,
		"game: labyrinth\nplayers: A\nsize: 4x4\narsenals: 1\nrobbers: 1\npits: 2\nriver: 0\nmoves:\n1 go up: pit\n1 go left: treasure\n1 go up: wall": `"piece":{"number":2,"at":[-1,0],` +
			`"cells":[{"at":[-1,0],"kind":"treasure","sides":{"right":"open","up":"wall"}},{"at":[0,0],"kind":"pit","sides":{"left":"open"}}]}`,
		"game: roaches\nplayers: A, B\nmoves:\ndice 1": `"pass":{"reply":"","piece":"","from":"","to":"","faints":0,"roaches":3,"winner":0}`,
	} {
		turn := must(position.In(games.All())(must(game.ReadView(strings.NewReader("igroteka 1\n" + view)))))
		if got := string(must(json.Marshal(turn.Position))); !strings.Contains(got, want) {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}
