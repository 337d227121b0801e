package notebook

import (
	"context"
	"slices"
	"sync"

	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/table"
)

// mostCartographers bounds the memory of a guild. Each takes up to half a megabyte.
const mostCartographers = 100

// guild keeps the cartographers of the tables that last asked for a map. Any other table gets a new one.
type guild struct {
	mu sync.Mutex
	// idle has those who are not at work, the longest idle first.
	idle []cartographer
}

type cartographer struct {
	*labyrinthkit.Cartographer
	table string
}

func (g *guild) chart(ctx context.Context, t *table.Snapshot) (*labyrinthkit.Chart, error) {
	c := g.take(t.ID)
	chart, err := c.Chart(ctx, t.View)
	if t.Status != table.Over {
		g.putBack(c)
	}
	return chart, err
}

func (g *guild) take(id string) cartographer {
	g.mu.Lock()
	defer g.mu.Unlock()
	i := slices.IndexFunc(g.idle, func(c cartographer) bool { return c.table == id })
	if i < 0 {
		return cartographer{new(labyrinthkit.Cartographer), id}
	}
	c := g.idle[i]
	g.idle = slices.Delete(g.idle, i, i+1)
	return c
}

func (g *guild) putBack(c cartographer) {
	g.mu.Lock()
	defer g.mu.Unlock()
	// Two maps of one table may have been drawn at once.
	g.idle = append(slices.DeleteFunc(g.idle, func(other cartographer) bool { return other.table == c.table }), c)
	g.idle = slices.Delete(g.idle, 0, max(0, len(g.idle)-mostCartographers))
}
