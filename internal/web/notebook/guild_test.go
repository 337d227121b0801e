package notebook

import (
	"strconv"
	"testing"
)

func TestAGuildKeepsTheCartographersOfTheLatestTables(t *testing.T) {
	var g guild
	first, second := g.take("first"), g.take("second")
	g.putBack(first)
	g.putBack(second)
	if g.take("first") != first || g.take("first") == first {
		t.Fatal("a table's cartographer must be given to it, and to one job at a time")
	}
	g.putBack(first)
	for i := range mostCartographers - 1 {
		g.putBack(g.take(strconv.Itoa(i)))
	}
	if len(g.idle) != mostCartographers || g.take("first") != first || g.take("second") == second {
		t.Errorf("of %d that are left, the longest idle should have gone", len(g.idle))
	}
}
