package games_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest/houses"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

// longestReason is what a hint has room for on the smallest screen, in letters.
const longestReason = 72

// A claim is the reason given for an action in a match.
type claim struct {
	narrate.Reason
	match  *game.Match
	action string
}

// A hinting is a preset with the means to judge its reasons, which share no code with those that give them.
type hinting struct {
	game, preset string
	// The test plays so many games, and looks at one hint in so many.
	games, oneIn int
	holds        func(claim) bool
	// twin returns a match with the same view and other secrets. It is nil where nothing is hidden.
	twin func(*testing.T, *game.Match) *game.Match
}

// anyHouse stands for a preset, and has two players under random house rules.
const anyHouse = "any-house"

var hintings = []hinting{
	{"labyrinth", "children", 5, 1, holdsInLabyrinth, labyrinthTwin},
	{"labyrinth", "small", 2, 3, holdsInLabyrinth, labyrinthTwin},
	{"labyrinth", "river", 1, 8, holdsInLabyrinth, labyrinthTwin},
	{"labyrinth", anyHouse, 6, 8, holdsInLabyrinth, labyrinthTwin},
	{"duel", "traditional", 6, 1, holdsInDuel, duelTwin},
	{"roaches", "fair", 3, 2, holdsInRoaches, nil},
	{"roaches", "long", 2, 2, holdsInRoaches, nil},
	{"roaches", "classic", 1, 2, holdsInRoaches, nil},
}

func claimOf(tb testing.TB, m *game.Match, action string) claim {
	tb.Helper()
	r, err := kitOf(m.View()).Reasoner(tb.Context(), m.View(), action, bot.Verbs{}.Allow)
	if err != nil {
		tb.Fatalf("%s: %v\n%v", action, err, m.Record())
	}
	return claim{r, m, action}
}

// play has one seat follow the hints against normal bots, and shows each hint before it is followed.
func (h hinting) play(tb testing.TB, seed uint64, think time.Duration, show func(m *game.Match, hint string)) {
	tb.Helper()
	kit, rng := must(games.All().Find(h.game)), rand.New(rand.NewPCG(seed, 0))
	var m *game.Match
	if h.preset == anyHouse {
		m = must(game.NewMatch(kit.Rules, houses.Deal(tb, houses.Brief(rng), 2, rng).With("limit", "400")))
	} else {
		preset := must(kit.Preset(h.preset))
		m = must(kit.Deal([]string{"A", "B", "C"}[:preset.Seats], kit.Settings(preset, preset.Seats, catalog.Settings{}), rng))
	}
	hinted := game.Seat(1 + int(seed)%m.View().Seats())
	for seat := m.Turn(); seat != 0; seat = m.Turn() {
		if m.NeedsRoll() {
			must(m.Roll(1 + rng.IntN(kit.Die)))
		}
		o := bot.Options{Level: bot.Normal, Seed: seed, Think: think}
		if seat == hinted {
			o.Level = bot.Strong
		}
		action := must(kit.NewBot(seat, o).Move(tb.Context(), m.View()))
		if seat == hinted {
			show(m, action)
		}
		must(m.Play(seat, action))
	}
}

// verify demands that a reason is true, also in a twin, and that the twin is given the same one.
func (h hinting) verify(t *testing.T, c claim, twin *game.Match) {
	t.Helper()
	for _, lang := range []i18n.Lang{english, russian} {
		if told := c.Tell(lang, h.game); strings.ContainsAny(told, "{<") || strings.HasPrefix(told, "why.") || utf8.RuneCountInString(told) > longestReason {
			t.Errorf("%+v is told as %q", c.Reason, told)
		}
	}
	if c.Kind != "" && !h.holds(c) {
		t.Fatalf("%+v is not true of %q after\n%v", c.Reason, c.action, c.match.Record())
	}
	if twin == nil {
		return
	}
	if other := claimOf(t, twin, c.action); other.Reason != c.Reason || c.Kind != "" && !h.holds(other) {
		t.Fatalf("%+v of %q becomes %+v, or is not true, after\n%v", c.Reason, c.action, other.Reason, twin.Record())
	}
}

func TestAHintsReasonIsTrue(t *testing.T) {
	for _, h := range hintings {
		t.Run(h.game+"/"+h.preset, func(t *testing.T) {
			t.Parallel()
			hints, vague, rng := 0, 0, rand.New(rand.NewPCG(1, 1))
			for seed := range h.games {
				h.play(t, uint64(seed), time.Millisecond, func(m *game.Match, hint string) {
					if rng.IntN(h.oneIn) > 0 {
						return
					}
					var twin *game.Match
					if h.twin != nil {
						twin = h.twin(t, m)
					}
					c := claimOf(t, m, hint)
					if hints++; c.Kind == "" {
						vague++
					}
					h.verify(t, c, twin)
					// A poor move must not be given a false reason either. A draw offer and resigning come last.
					actions := m.Actions(m.Turn())
					h.verify(t, claimOf(t, m, actions[rng.IntN(len(actions)-2)]), nil)
				})
			}
			if hints == 0 || vague > hints/5 {
				t.Errorf("%d hints of %d have no reason", vague, hints)
			}
		})
	}
}

func TestAHintSpeaksOnlyOfWhatIsInPlay(t *testing.T) {
	m := replay(`game: labyrinth
starts: a1 c1
maze:
+---+---+---+
|           |
+   +   +   +
|         K |
+   +   +   +
            |
+---+---+---+
moves:
1 go up
2 go down
`)
	for want, verbs := range map[string]bot.Verbs{"wait": nil, "": {"go", "pass"}} {
		if got := must(kitOf(m.View()).Reasoner(t.Context(), m.View(), game.Pass, verbs.Allow)); got.Kind != want {
			t.Errorf("with the verbs %v a pass has the reason %q, want %q", verbs, got.Kind, want)
		}
	}
}

// Each game is played twice, with the true and the false treasure changing places.
func TestReasonsUnderHouseRules(t *testing.T) {
	const (
		maze = "game: labyrinth\nmaze:\n+---+---+---+---+\n|     K   F   H\n+   +   +   +   +\n|         1   2 |\n+   +   +   +   +\n| M   >   >   ~ |\n+---+---+---+---+\n"
		one  = "players: A\nstarts: a1\n"
		two  = "players: A, B\nstarts: a1 a2\nwounds: yes\n"
		met  = "1 go down; 1 go down"
	)
	for _, c := range []struct{ keys, moves, action, want string }{
		{one, "1 go right; 1 go right; 1 go right", "go right", "may.exit 0"},
		{one, "1 go down; 1 go right; 1 go right; 1 go up; 1 go right; 1 go left", "go right", "way.exit 1"},
		{one, "1 go down; 1 go right; 1 go right; 1 go up; 1 go right; 1 go left; 1 go right", "go right", "try-exit 0"},
		{one, met, "shoot down", "slay 0"},
		{one, met, "go down", " 0"},
		{one + "wounds: yes\n", "1 go right; 1 go right; 1 go right; 1 go left; 1 go left; 1 go left; " + met, "go up", "way.hospital 4"},
		{one + "ride: yes\n", "1 go down; 1 go right; 1 go right", "pass", "ride.pit 0"},
		{two, "1 go right; 2 go up; 1 pass; 2 shoot right; 2 pass", "go right", "may.treasure 0"},
		{two, "1 pass; 2 go up; 1 go right; 2 shoot right; 2 go right; 2 go left; 2 pass; 2 pass", "go right", "may.hospital 0"},
	} {
		for _, drawing := range []string{maze, strings.Replace(maze, "K   F", "F   K", 1)} {
			got := claimOf(t, played(t, drawing+c.keys, c.moves), c.action)
			if told := fmt.Sprint(got.Kind, " ", got.Count); told != c.want || got.Kind != "" && !holdsInLabyrinth(got) {
				t.Errorf("%s: %q has the reason %q, want %q, and a true one", c.moves, c.action, told, c.want)
			}
		}
	}
}

// BenchmarkReasons gives the share of hints that have no reason, and logs the
// others by kind. An iteration is a game, on another seed than the test's.
func BenchmarkReasons(b *testing.B) {
	for _, h := range hintings {
		b.Run(h.game+"/"+h.preset, func(b *testing.B) {
			kinds, hints, spent := map[string]int{}, 0, time.Duration(0)
			for seed := uint64(1000); b.Loop(); seed++ {
				h.play(b, seed, bot.DefaultThink, func(m *game.Match, hint string) {
					began := time.Now()
					kinds[claimOf(b, m, hint).Kind]++
					hints, spent = hints+1, spent+time.Since(began)
				})
			}
			b.ReportMetric(float64(hints), "hints")
			b.ReportMetric(100*float64(kinds[""])/float64(hints), "%no-reason")
			b.ReportMetric(spent.Seconds()*1000/float64(hints), "ms/reason")
			b.Log(kinds)
		})
	}
}
