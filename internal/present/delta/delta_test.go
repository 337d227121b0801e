package delta_test

import (
	"encoding/json"
	"reflect"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/present/delta"
	"github.com/igroteka/igroteka/internal/present/delta/deltatest"
)

type Spot struct {
	Col int `json:"col"`
	Row int `json:"row"`
}

type board struct {
	Spot
	Text   string            `json:"text,omitzero"`
	At     grid.Cell         `json:"at"`
	Path   []int             `json:"path"`
	Spots  []Spot            `json:"spots"`
	Stacks map[grid.Cell]int `json:"stacks"`
	Goal   *Spot             `json:"goal"`
	Stage  any               `json:"stage"`
}

type untagged struct{ A, B int }

func TestChangesAreShortAndGiveTheNewValue(t *testing.T) {
	wall, cells := strings.Repeat("-", 40), strings.Repeat("я", 40)
	a1, b1 := grid.Cell{}, grid.Cell{Col: 1}
	for _, c := range []struct {
		old, now board
		want     string
	}{
		{board{Path: []int{1}, Goal: &Spot{}}, board{Path: []int{1}, Goal: &Spot{}}, `[]`},
		{board{}, board{Spot: Spot{Row: 2}, At: b1}, `[[["row"],2],[["at"],"b1"]]`},
		{board{}, board{Text: "a"}, `[[["text"],"a"]]`},
		{board{Text: "a"}, board{}, `[[["text"]]]`},
		{board{Text: wall + "a" + wall}, board{Text: wall + "bc" + wall}, `[[["text"],40,1,"bc"]]`},
		{board{Text: wall + "-"}, board{Text: wall}, `[[["text"],40,1,""]]`},
		{board{Text: cells + "a"}, board{Text: cells + "b"}, `[[["text"],"` + cells + `b"]]`},
		{board{}, board{Path: []int{}}, `[[["path"],[]]]`},
		{board{Path: []int{1, 2, 3, 4, 5}}, board{Path: []int{2, 3, 4, 5, 6}}, `[[["path"],0,1,[]],[["path"],4,0,[6]]]`},
		{board{Path: []int{1, 3}}, board{Path: []int{1, 2, 3}}, `[[["path"],1,0,[2]]]`},
		{board{Path: []int{1, 2, 3}}, board{Path: []int{1}}, `[[["path"],1,2,[]]]`},
		{board{Path: []int{1, 2, 3}}, board{Path: []int{4, 5, 6}}, `[[["path"],[4,5,6]]]`},
		{board{Spots: []Spot{{1, 1}}}, board{Spots: []Spot{{1, 2}}}, `[[["spots",0,"row"],2]]`},
		{board{Stacks: map[grid.Cell]int{a1: 1}}, board{Stacks: map[grid.Cell]int{a1: 1, b1: 2}}, `[[["stacks","b1"],2]]`},
		{board{Stacks: map[grid.Cell]int{a1: 1}}, board{Stacks: map[grid.Cell]int{}}, `[[["stacks","a1"]]]`},
		{board{Goal: &Spot{}}, board{}, `[[["goal"],null]]`},
		{board{Stage: 1}, board{Stage: Spot{}}, `[[["stage"],{"col":0,"row":0}]]`},
		{board{Stage: untagged{1, 1}}, board{Stage: untagged{1, 2}}, `[[["stage"],{"A":1,"B":2}]]`},
		{board{Stage: []byte{1}}, board{Stage: []byte{2}}, `[[["stage"],"Ag=="]]`},
	} {
		changes := delta.Between(c.old, c.now)
		if got, _ := json.Marshal(changes); string(got) != c.want {
			t.Errorf("got  %s\nwant %s", got, c.want)
		}
		got := deltatest.Apply(deltatest.Decoded(t, c.old), deltatest.Decoded(t, changes))
		if want := deltatest.Decoded(t, c.now); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives %v, want %v", c.want, got, want)
		}
	}
}
