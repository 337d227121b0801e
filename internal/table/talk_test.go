package table_test

import (
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/table"
)

func TestEachSeatHasItsOwnAllowanceOfRemarks(t *testing.T) {
	simulate(t, table.Config{}, func(_ *testing.T, n *node) {
		id := n.create(table.Plan{Game: "labyrinth", Seats: annAndBoris})
		say := func(a table.Actor) error { return n.Say(n.ctx, id, a, "hello") }
		n.ok(say(ann), say(ann), say(ann), say(boris))
		pass(9 * time.Second)
		n.refused(say(ann), "table.talkative")
		pass(2 * time.Second)
		n.ok(say(ann))
		n.refused(say(ann), "table.talkative")
	})
}
