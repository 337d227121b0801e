package standings

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// The two crosstables, and the values wanted of them, are those of Mario Held's "Exercises in
// Tie-Breaking" (FIDE, 2024). A row is a player: +9 is a win over player 9, a bare sign a bye
// or a forfeit, and a dot a round away.
const (
	swiss = `+9 =13 =2 +15 =4
		+10 +7 =1 +16 =3
		=11 +6 +8 =4 =2
		+12 = +13 =3 =1
		-13 -15 +11 =7 +10
		-14 -3 + +10 +8
		+15 -2 -16 =5 -11
		=16 +14 -3 +13 -6
		-1 -10 = - +
		-2 +9 -15 -6 -5
		=3 -16 -5 + +7
		-4 + + . .
		+5 =1 -4 -8 -14
		+6 -8 - . +13
		-7 +5 +10 -1 -16
		=8 +11 +7 -2 +15`
	allPlayAll = `=5 +2 +3 -4 +6
		+6 -1 +5 =3 +4
		+4 +6 -1 =2 +5
		-3 -5 =6 +1 -2
		=1 +4 -2 -6 -3
		-2 -3 =4 +5 -1`
)

func read(crosstable string) (players []string, rounds []Round) {
	rounds = make([]Round, 5)
	for i, row := range strings.Split(crosstable, "\n") {
		player := strconv.Itoa(i + 1)
		players = append(players, player)
		for r, cell := range strings.Fields(row) {
			points, other := float64(strings.Index("-=+", cell[:1]))/2, cell[1:]
			switch {
			case cell == ".":
			case other == "":
				rounds[r] = append(rounds[r], Match{[]string{player}, []float64{points}})
			case player < other:
				rounds[r] = append(rounds[r], Match{[]string{player, other}, []float64{points, 1 - points}})
			}
		}
	}
	return players, rounds
}

func want(t *testing.T, lines []Line, wanted ...string) {
	t.Helper()
	var got []string
	for _, l := range lines {
		got = append(got, fmt.Sprint(l.Place, ". ", l.Player, " ", l.Values))
	}
	if !slices.Equal(got, wanted) {
		t.Errorf("got %q, want %q", got, wanted)
	}
}

func TestPublishedSwiss(t *testing.T) {
	players, rounds := read(swiss)
	want(t, Rank(players, rounds, Rules{By: []Measure{Points, Opponents, Beaten}}),
		"1. 2 [4 13 9.5]", "2. 3 [3.5 15.5 10.5]", "3. 4 [3.5 15 9.75]", "4. 1 [3.5 12.5 8]",
		"5. 16 [3.5 12.5 7.25]", "6. 6 [3 12 6.5]", "7. 11 [2.5 13.5 5.75]", "8. 8 [2.5 13.5 5.25]",
		"9. 5 [2.5 8.5 4.25]", "10. 15 [2 12 3.5]", "11. 12 [2 11.5 4]", "12. 14 [2 11 4.5]",
		"13. 7 [1.5 14.5 3.25]", "14. 13 [1.5 14 4.25]", "15. 9 [1.5 9 2.25]", "16. 10 [1 13 1.5]")
}

func TestPublishedAllPlayAll(t *testing.T) {
	players, rounds := read(allPlayAll)
	want(t, Rank(players, rounds, Rules{By: []Measure{Points, Between, Beaten}}),
		"1. 1 [3.5 2 9.25]", "2. 2 [3.5 0.5 6.25]", "2. 3 [3.5 0.5 6.25]", "4. 6 [1.5 1.5 2.25]", "5. 5 [1.5 1 3.25]", "6. 4 [1.5 0.5 4.25]")
}

func TestAPlayerWithoutALineStillCounts(t *testing.T) {
	_, rounds := read(swiss)
	want(t, Rank([]string{"1", "3"}, rounds, Rules{By: []Measure{Points, Opponents}}), "1. 3 [3.5 15.5]", "2. 1 [3.5 12.5]")
}

func TestAnUnfinishedMatchAddsNothing(t *testing.T) {
	rounds := []Round{{{[]string{"a", "b"}, []float64{1, 0}}}, {{Players: []string{"b", "a"}}}}
	want(t, Rank([]string{"a", "b"}, rounds, Rules{By: []Measure{Points, Opponents}}), "1. a [1 0]", "2. b [0 1]")
}

func TestRace(t *testing.T) {
	players, moves := []string{"a", "b", "c", "d"}, []int{9, 4, 9, 30}
	race := Race(players, func(a, b int) int { return cmp.Compare(moves[a], moves[b]) })
	want(t, Rank(players, []Round{{race}}, Rules{By: []Measure{Points, Firsts}}), "1. b [3 1]", "2. a [1.5 0]", "2. c [1.5 0]", "4. d [0 0]")
}
