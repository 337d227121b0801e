package adventure

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/labyrinth"
)

func TestEveryLevelCanBeWonFromTheViewAlone(t *testing.T) {
	for _, l := range levels(t) {
		if v := judge(t, l, win(t, l)); v.State != Passed || v.Stars < 1 || v.Par > v.Moves {
			t.Errorf("%s: a win is judged %+v", l.ID, v)
		}
	}
}

func TestLevelsKeepTheirIDs(t *testing.T) {
	const stored = `treasure walls exit wider robbers long-way grenade arsenal short-cut pit join three-pits river wilds
		race shot sack outer two-exits fake minotaur hospital swamp rapids ride quick terra
		all-in four-pits tracker hunter master dark dead-ends first-duel free-steps duellist
		dinner slipper faint remedy fear breed hide swarm small-flat whole-flat`
	for id := range strings.FieldsSeq(stored) {
		level(t, id)
	}
}

func TestEachGameIsOneChainThatIsOpenFromTheStart(t *testing.T) {
	path, _ := Load()
	reached := 0
	for _, first := range levels(t) {
		for l := first; first.Needs == "" && l != nil; l = path.Next(l) {
			if reached++; l.Game != first.Game || l.Number != reached {
				t.Errorf("%s of %s has the number %d, but comes at %d, after %s", l.ID, l.Game, l.Number, reached, first.ID)
			}
		}
	}
	if reached != len(levels(t)) {
		t.Errorf("%d of %d levels can be reached", reached, len(levels(t)))
	}
}

func TestTextsAreShortAndInTheirLanguage(t *testing.T) {
	// In characters: what fits a phone's screen.
	const title, goal, sentence = 24, 46, 100
	cyrillic := func(r rune) bool { return unicode.Is(unicode.Cyrillic, r) }
	check := func(text i18n.Text, most int) {
		t.Helper()
		if text.EN == "" || strings.ContainsFunc(text.EN, cyrillic) || !strings.ContainsFunc(text.RU, cyrillic) {
			t.Errorf("%q is not in English and Russian", text)
		}
		if max(utf8.RuneCountInString(text.EN), utf8.RuneCountInString(text.RU)) > most {
			t.Errorf("%q is longer than %d characters", text, most)
		}
	}
	for _, l := range levels(t) {
		check(l.Chapter.Title, title)
		check(l.Title, title)
		check(l.Goal, goal)
		for _, tip := range l.tips {
			check(tip.Text, sentence)
		}
	}
	for _, reason := range reflect.ValueOf(*levels(t)[0].verdicts).Fields() {
		check(reason.Interface().(i18n.Text), sentence)
	}
}

func TestARetryDealsAFreshMaze(t *testing.T) {
	for _, id := range []string{"walls", "grenade", "master", "dead-ends"} {
		rng := rand.New(rand.NewPCG(1, 2))
		first, _ := begin(t, level(t, id), rng)
		second, _ := begin(t, level(t, id), rng)
		if first.Record().String() == second.Record().String() {
			t.Errorf("%s was dealt twice:\n%v", id, first.Record())
		}
	}
}

func TestTheNewThingTurnsUpInEveryWin(t *testing.T) {
	for id, replies := range map[string][]string{
		"grenade": {"blown"},
		"arsenal": {"blown", "arsenal", "blown"},
		"pit":     {"pit", "treasure"},
		"join":    {"pit", "treasure", "pit"},
		"shot":    {"hit 2", "treasure"},
		"sack":    {"built"},

		"minotaur": {"minotaur", "hit minotaur"},
		"hospital": {"minotaur", "hospital", "treasure"},
	} {
		l := level(t, id)
		for seed := range uint64(4) {
			record, rest := play(t, l, coached(reasoner), seed, quickThought), replies
			for _, line := range record.Lines {
				if len(rest) > 0 && line.Seat == l.Seat() && line.Reply == rest[0] {
					rest = rest[1:]
				}
			}
			if len(rest) > 0 {
				t.Errorf("%s lacks %q:\n%v", id, rest[0], record)
			}
		}
	}
}

func TestTheRobbersStandOnTheShortWay(t *testing.T) {
	for seed := range uint64(4) {
		match, _ := begin(t, level(t, "robbers"), rand.New(rand.NewPCG(seed, 0)))
		h := match.Record().Header
		drawing, _ := h.Field("maze")
		shortest := func(h game.Header) int {
			setup, err := labyrinth.ReadSetup(h)
			if err != nil {
				t.Fatal(err)
			}
			moves, _ := setup.Maze.ShortestWin(setup.Starts[0])
			return moves
		}
		if shortest(h) <= shortest(h.With("maze", strings.ReplaceAll(drawing.Value, "R", " "))) {
			t.Errorf("the robbers are no hindrance:\n%v", h)
		}
	}
}

func TestTheCoachAsksOnlyForWhatIsOnOffer(t *testing.T) {
	for _, l := range levels(t) {
		if !slices.ContainsFunc(l.tips, func(t tip) bool { return t.Do != "" }) {
			continue
		}
		for seed := range uint64(3) {
			record := play(t, l, careless, seed, quickThought)
			match, _ := game.NewMatch(l.kind.Rules, record.Header)
			for _, line := range record.Lines {
				do := l.Coach(match.View(), false).Do
				if line.Seat == l.Seat() && do != "" && (!l.Verbs.Allow(do) || !slices.Contains(match.Actions(line.Seat), do)) {
					t.Fatalf("%s asks for %q in\n%v", l.ID, do, match.Record())
				}
				if _, err := match.Apply(line); err != nil {
					t.Fatal(err)
				}
			}
		}
	}
}
