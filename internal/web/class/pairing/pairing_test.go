package pairing

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

const mostPlayers = 40

// event is a tournament with results by chance.
type event struct {
	*testing.T
	rng    *rand.Rand
	ids    []string
	points map[string]float64
	past   []Table
}

func forEachSize(t *testing.T, play func(e *event)) {
	for n := 3; n <= mostPlayers; n++ {
		t.Run(fmt.Sprint(n), func(t *testing.T) { play(newEvent(t, n, 0)) })
	}
}

func newEvent(t *testing.T, players int, seed uint64) *event {
	e := &event{T: t, rng: rand.New(rand.NewPCG(uint64(players), seed)), points: map[string]float64{}}
	for i := range players {
		e.ids = append(e.ids, strconv.Itoa(i))
	}
	return e
}

func (e *event) ranked(ids []string) []string {
	return slices.SortedStableFunc(slices.Values(ids), func(a, b string) int { return cmp.Compare(e.points[b], e.points[a]) })
}

// some leaves out about a player in five.
func (e *event) some() []string {
	return slices.DeleteFunc(slices.Clone(e.ids), func(string) bool { return e.rng.IntN(5) == 0 })
}

// play checks the byes, scores the tables, and counts the pairs that had met before.
func (e *event) play(ids []string, tables []Table) (repeats int) {
	e.Helper()
	f := newField(ids, e.past)
	for _, t := range tables {
		p, points := slices.Index(ids, t[0]), float64(e.rng.IntN(3))/2
		if len(t) == 1 {
			if e.points[t[0]]++; f.byes[p] > slices.Min(f.byes) {
				e.Fatalf("%s has another bye before all have had as many: %v", t[0], f.byes)
			}
			continue
		}
		e.points[t[0]] += points
		e.points[t[1]] += 1 - points
		repeats += min(f.met[p][slices.Index(ids, t[1])], 1)
	}
	e.past = append(e.past, tables...)
	return repeats
}

func (e *event) wantAllSeated(ids []string, tables []Table) {
	e.Helper()
	if seated := slices.Sorted(slices.Values(slices.Concat(tables...))); !slices.Equal(seated, slices.Sorted(slices.Values(ids))) {
		e.Fatalf("%v are seated as %v", ids, tables)
	}
}

func (e *event) wantLeadsWithin(most int) {
	e.Helper()
	if lead := newField(e.ids, e.past).lead; slices.Max(lead) > most || slices.Min(lead) < -most {
		e.Errorf("the first moves are out of balance: %v", lead)
	}
}

// fewestRepeats tries every pairing that gives the bye to one who may have it.
func fewestRepeats(f *field, players []int) int {
	if len(players) == 0 {
		return 0
	}
	fewest := len(players)
	for _, q := range players {
		switch p := players[0]; {
		case len(players)%2 == 1 && f.byes[q] == slices.Min(f.byes):
			fewest = min(fewest, fewestRepeats(f, without(players, q)))
		case len(players)%2 == 0 && q != p:
			fewest = min(fewest, min(f.met[p][q], 1)+fewestRepeats(f, without(players, p, q)))
		}
	}
	return fewest
}

func TestSwissPairsEveryRound(t *testing.T) {
	forEachSize(t, func(e *event) {
		n := len(e.ids)
		for round := 1; round <= n+1; round++ {
			ids := e.ranked(e.ids)
			tables := Swiss(ids, e.points, e.past)
			e.wantAllSeated(ids, tables)
			// While each has yet to meet half of the others, Dirac's theorem promises a pairing of strangers.
			if repeats := e.play(ids, tables); repeats > 0 && round <= (n-1)/2 {
				e.Fatalf("round %d repeats %d pairs", round, repeats)
			}
			if round <= n/4 {
				e.wantLeadsWithin(2)
			}
		}
	})
}

func TestSwissRepeatsAPairOnlyIfItMust(t *testing.T) {
	for seed := range uint64(120) {
		e := newEvent(t, 3+int(seed%8), seed)
		for range len(e.ids) + 2 {
			ids := e.ranked(e.ids)
			if seed%3 == 0 {
				ids = e.ranked(e.some())
			}
			f, tables := newField(ids, e.past), Swiss(ids, e.points, e.past)
			e.wantAllSeated(ids, tables)
			if got, want := e.play(ids, tables), fewestRepeats(f, f.everybody()); got != want {
				t.Fatalf("seed %d: %v repeats %d pairs, and %d would do", seed, tables, got, want)
			}
		}
	}
}

func TestSwissPairsEqualsAndGivesTheByeToTheLast(t *testing.T) {
	past := []Table{{"a", "c"}, {"d", "b"}, {"e", "f"}, {"g"}}
	got := Swiss([]string{"a", "e", "b", "g", "c", "d", "f"}, map[string]float64{"a": 1, "b": 1, "e": 1, "g": 1}, past)
	if want := "[[b a] [g e] [c d] [f]]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestAllPlayAllTakesTheFewestRounds(t *testing.T) {
	forEachSize(t, func(e *event) {
		n := len(e.ids)
		rounds := RoundsToMeet(e.ids, nil, false)
		for range rounds {
			tables := AllPlayAll(e.ids, e.past)
			e.wantAllSeated(e.ids, tables)
			if e.play(e.ids, tables) > 0 {
				e.Fatalf("%v repeats a pair", tables)
			}
		}
		if rounds != n-1+n%2 || AllPlayAll(e.ids, e.past) != nil {
			e.Errorf("it is not over after %d rounds, or those are too many", rounds)
		}
		e.wantLeadsWithin(1)
	})
}

func TestAllMeetOnceThoughSomeComeAndGo(t *testing.T) {
	forEachSize(t, func(e *event) {
		for range len(e.ids) / 2 {
			ids := e.some()
			e.play(ids, AllPlayAll(ids, e.past))
		}
		for range RoundsToMeet(e.ids, e.past, false) {
			e.play(e.ids, AllPlayAll(e.ids, e.past))
		}
		for p, met := range newField(e.ids, e.past).met {
			if slices.ContainsFunc(met[:p], func(times int) bool { return times != 1 }) {
				e.Fatalf("player %d has met the others %v times", p, met)
			}
		}
	})
}

func TestKnockoutHasByesOnlyAtFirst(t *testing.T) {
	forEachSize(t, func(e *event) {
		for ids := e.ids; len(ids) > 1; {
			tables := Knockout(ids, e.past)
			e.wantAllSeated(ids, tables)
			e.play(ids, tables)
			ids = nil
			for _, t := range tables {
				ids = append(ids, t[e.rng.IntN(len(t))])
			}
			if len(ids)&(len(ids)-1) != 0 {
				e.Fatalf("%d go on", len(ids))
			}
		}
	})
}

func TestGroupsAreOfThreeOrFourAndAllMeet(t *testing.T) {
	forEachSize(t, func(e *event) {
		for round := range RoundsToMeet(e.ids, nil, true) {
			tables := Groups(e.ids, e.past)
			e.wantAllSeated(e.ids, tables)
			if len(e.ids) != 5 && slices.ContainsFunc(tables, func(t Table) bool { return len(t) < 3 || len(t) > 4 }) {
				e.Fatalf("the groups are %v", tables)
			}
			e.play(e.ids, tables)
			if met := slices.Concat(newField(e.ids, e.past).met...); round == 1 && len(e.ids) >= 16 && slices.Max(met) > 1 {
				e.Errorf("the second round repeats a pair: %v", e.past)
			}
		}
		if !newField(e.ids, e.past).allMet() {
			e.Error("some have not met")
		}
	})
}

func TestAGroupTakesTurnsToBegin(t *testing.T) {
	e := newEvent(t, 4, 0)
	for range 4 {
		e.play(e.ids, Groups(e.ids, e.past))
	}
	e.wantLeadsWithin(0)
}

func BenchmarkSwiss(b *testing.B) {
	e := newEvent(nil, mostPlayers, 0)
	for range 19 {
		e.past = append(e.past, Swiss(e.ids, e.points, e.past)...)
	}
	for b.Loop() {
		Swiss(e.ids, e.points, e.past)
	}
}
