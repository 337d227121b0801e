package games_test

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/games/duelkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/roachkit"
	"github.com/igroteka/igroteka/internal/present/scene"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func replay(text string) *game.Match {
	record := must(game.ReadRecord(strings.NewReader("igroteka 1\nplayers: Ann, Boris\n" + text)))
	return must(game.Replay(must(games.All().Of(record.Header)).Rules, record))
}

// stage builds the scene that a seat gets, and returns its stage.
func stage[T any](m *game.Match, viewer scene.Viewer) T {
	viewer.Actions = m.Actions(viewer.Seat)
	return must(build(m.View(), viewer)).Stage.(T)
}

func wantJSON(t *testing.T, got any, want string) {
	t.Helper()
	if text := string(must(json.Marshal(got))); text != want {
		t.Errorf("got  %s\nwant %s", text, want)
	}
}

// wander plays up to so many random moves, and calls before ahead of each.
func wander(name string, settings catalog.Settings, moves int, before func(*game.Match)) *game.Match {
	rng := rand.New(rand.NewPCG(1, 2))
	g := must(games.All().Find(name))
	m := must(g.Deal([]string{"Ann", "Boris"}, settings, rng))
	for m.Seq() < moves && m.Result() == game.Open {
		if m.NeedsRoll() {
			must(m.Roll(1 + rng.IntN(g.Die)))
		}
		before(m)
		actions := m.Actions(m.Turn())
		must(m.Play(m.Turn(), actions[rng.IntN(len(actions)-2)]))
	}
	return m
}

func TestUntilGivesTheSceneOfThatMoment(t *testing.T) {
	for _, name := range games.All().Names() {
		var live []*scene.Scene
		m := wander(name, nil, 40, func(m *game.Match) { live = append(live, must(build(m.View(), scene.Viewer{}))) })
		for seq, want := range live {
			got := must(build(scene.Until(m.View(), seq), scene.Viewer{}))
			if got.Seq != seq || got.Board != name || !reflect.DeepEqual(got, want) {
				t.Fatalf("%s after %d moves:\ngot  %+v\nwant %+v", name, seq, got, want)
			}
		}
	}
}

func TestLogKeepsEachSeatsLatestMoves(t *testing.T) {
	m := replay("game: roaches\nmoves:\n" + strings.Repeat("dice 1\n1 pass\ndice 1\n2 pass\n", 70) + "2 resign\n")
	s := must(build(m.View(), scene.Viewer{Lang: russian}))
	wantJSON(t, []any{len(s.Log), s.Log[0].Seq, s.Seq, s.Turn, s.Over, s.Winner}, `[120,21,141,0,true,1]`)
	wantJSON(t, s.Log[119], `{"seq":141,"seat":2,"action":"resign","reply":"","text":"Boris сдаётся."}`)
}

func TestAnotherGameGetsThePlainBoard(t *testing.T) {
	view := game.View{
		Header: game.Header{Game: "nim", Players: []string{"Ann"}},
		Lines:  []game.Line{{Seat: 1, Action: "take 2", Reply: "5 left"}, {Dice: 3}},
	}
	s := must(build(view, scene.Viewer{Seat: 1, Actions: []string{"take 1", game.Pass, game.OfferDraw, game.Resign}}))
	wantJSON(t, []any{s.Board, s.Log[0].Text}, `["plain","Ann: take 2: 5 left"]`)
	wantJSON(t, s.Stage, `{"dice":3,"choices":[{"action":"take 1","label":"take 1"},{"action":"pass","label":"Pass"}]}`)
}

const labyrinthGame = `game: labyrinth
starts: a1 a3
maze:
+---+---+---+
|     1   K |
+   +   +---+
|         2
+   +   +   +
|           |
+---+---+---+
moves:
1 go up
2 go up
1 go right
2 build down
1 go right
`

func TestLabyrinthDrawsThePiecesOfEachPath(t *testing.T) {
	got := stage[labyrinthkit.Stage](replay(labyrinthGame), scene.Viewer{Seat: 1})
	wantJSON(t, got.Explorers[0].Pieces, `[{"number":1,"cause":"","cells":[`+
		`{"col":0,"row":0,"mark":"passed","sides":{"right":"open","up":"wall"}},`+
		`{"col":1,"row":0,"mark":"pit","sides":{"left":"open"}}],"fresh":[{"col":0,"row":0},{"col":1,"row":0}]},`+
		`{"number":2,"cause":"pit","cells":[{"col":0,"row":0,"mark":"pit","sides":{"right":"exit"}}],"fresh":[{"col":0,"row":0}]}]`)
	if got.Truth != nil || got.Explorers[1].Sacks != 0 {
		t.Errorf("a player's stage: %+v", got)
	}
	unaided := stage[labyrinthkit.Stage](replay(labyrinthGame), scene.Viewer{Seat: 1, Unaided: true})
	wantJSON(t, unaided.Explorers[0].Pieces, `[]`)
}

func TestLabyrinthShowsAHostTheTruth(t *testing.T) {
	m := replay(labyrinthGame)
	truth := stage[labyrinthkit.Stage](m, scene.Viewer{Secrets: m.Record().Fields}).Truth
	wantJSON(t, truth.Trails[0], `[{"move":0,"from":"a1","to":"a1"},{"move":3,"from":"a1","to":"b1"},{"move":3,"from":"b1","to":"c2","jump":"pit"}]`)
	if built := "+---+   +   +"; strings.Contains(truth.First, built) || !strings.Contains(truth.Maze, built) {
		t.Errorf("the built wall belongs in the second drawing alone:\n%s%s", truth.First, truth.Maze)
	}
}

func TestALongGameHasASmallScene(t *testing.T) {
	m := replay(labyrinthGame + strings.Repeat("2 go up\n1 go left\n2 go down\n1 go right\n", 2400))
	s := must(build(m.View(), scene.Viewer{Secrets: m.Record().Fields}))
	if size := len(must(json.Marshal(s))); size > 30_000 {
		t.Errorf("the scene after %d moves has %d bytes", s.Seq, size)
	}
}

func TestDuelShowsOnlyTheMazeThatWasHandedOver(t *testing.T) {
	const walled, open = "+---+---+\n| S | K |\n+   +   +\n|       |\n+---+---+\n", "+---+---+\n| S   K |\n+   +   +\n|       |\n+---+---+\n"
	m := replay("game: duel\nmaze 1:\n" + walled + "maze 2:\n" + walled + "moves:\n1 go right\n2 go down\n")
	drawn, _ := m.Record().Field("maze 2")
	walks := stage[duelkit.Stage](m, scene.Viewer{Seat: 1, Secrets: []game.Field{drawn}}).Walks
	got := []string{walks[0].Known, walks[0].Truth, walks[1].Known, walks[1].Truth}
	if want := []string{walled, "", open, walled}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	wantJSON(t, []any{walks[0].Bumps, walks[1].At, walks[1].Fresh}, `[1,"a2",["a1","a2"]]`)
}

func TestRoachesPreviewsAreExactlyTheLegalMoves(t *testing.T) {
	wander("roaches", catalog.Settings{"rules": "master"}, 300, func(m *game.Match) {
		var offered []string
		for _, run := range stage[roachkit.Stage](m, scene.Viewer{Seat: m.Turn()}).Choices {
			for _, nest := range run.Nests {
				offered = append(offered, run.Action+" breed "+nest.String())
			}
			if run.Nests == nil {
				offered = append(offered, run.Action)
			}
			if run.Spray {
				offered = append(offered, run.Action+" spray")
			}
		}
		legal := slices.DeleteFunc(m.Actions(m.Turn()), func(a string) bool { return !strings.Contains(a, " ") })
		if !slices.Equal(offered, legal) {
			t.Fatalf("after %d moves:\noffered %q\nlegal   %q", m.Seq(), offered, legal)
		}
	})
}

func TestAFaintIsForeseenAndLastsUntilTheSideMovesAgain(t *testing.T) {
	const start = "game: roaches\nmoves:\ndice 5\n"
	const run = `"seat":1,"piece":"mother-in-law","from":"l2","to":"h2","dir":"left","action":"mother-in-law left","faints":1}]`
	wantJSON(t, stage[roachkit.Stage](replay(start), scene.Viewer{Seat: 1}).Choices, `[{`+run)
	wantJSON(t, stage[roachkit.Stage](replay(start), scene.Viewer{Seat: 2}).Choices, `[]`)

	fainted := start + "1 mother-in-law left\ndice 1\n2 pass\n"
	wantJSON(t, stage[roachkit.Stage](replay(fainted), scene.Viewer{}).Fainted, `[{"seq":1,`+run)
	wantJSON(t, stage[roachkit.Stage](replay(fainted+"dice 1\n2 pass\n"), scene.Viewer{}).Fainted, `[]`)
}

// BenchmarkBuild is a scene at the greatest length of a game, with all its secrets.
func BenchmarkBuild(b *testing.B) {
	for name, m := range map[string]*game.Match{
		"labyrinth": replay(labyrinthGame + strings.Repeat("2 go up\n1 go left\n2 go down\n1 go right\n", 2498)),
		"duel":      wander("duel", catalog.Settings{"size": "32x32"}, game.MaxMoves, func(*game.Match) {}),
		"roaches":   replay("game: roaches\nmoves:\n" + strings.Repeat("dice 1\n1 pass\ndice 1\n2 a1 down\ndice 1\n1 pass\ndice 1\n2 a2 up\n", 2500)),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				must(json.Marshal(must(build(m.View(), scene.Viewer{Secrets: m.Record().Fields}))))
			}
			b.ReportMetric(float64(m.Seq()), "moves")
		})
	}
}
