package games_test

import (
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/roachkit"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/roaches"
)

// copyOf returns a match to try things in, which no move limit will end.
func copyOf(m *game.Match) *game.Match {
	record := m.Record()
	record.Header = record.With("limit", "1000")
	return must(game.Replay(roaches.Rules(), record))
}

func boardOf(m *game.Match) roachkit.Stage {
	return stage[roachkit.Stage](m, scene.Viewer{Seat: m.Turn(), Actions: m.Actions(m.Turn())})
}

// rollsFor counts the rolls with which the board will offer a side such a run, once the other side has passed.
// It is -1 if the referee allows no such pass.
func rollsFor(m *game.Match, side game.Seat, wanted func(roachkit.Run) bool) (rolls int) {
	for roll := roaches.Die; m.Turn() != side; {
		next := copyOf(m)
		if _, err := next.Roll(roll); err != nil {
			return -1
		}
		if _, err := next.Play(next.Turn(), game.Pass); err == nil {
			m, roll = next, roaches.Die
		} else {
			roll--
		}
	}
	for roll := 1; roll <= roaches.Die; roll++ {
		next := copyOf(m)
		if must(next.Roll(roll)); slices.ContainsFunc(boardOf(next).Choices, wanted) {
			rolls++
		}
	}
	return rolls
}

// cellsAway counts the cells that a piece must walk to the nearest goal.
func cellsAway(flat grid.Drawing, from grid.Cell, goals []grid.Cell, overFurniture bool) int {
	reached := map[grid.Cell]bool{from: true}
	for cells, edge := 0, []grid.Cell{from}; len(edge) > 0; cells++ {
		var further []grid.Cell
		for _, c := range edge {
			if slices.Contains(goals, c) {
				return cells
			}
			for _, d := range grid.Dirs() {
				if to := c.Next(d); !flat.Has(c, d) && !reached[to] && (overFurniture || flat.Mark(to) != roaches.MarkFurniture) {
					reached[to], further = true, append(further, to)
				}
			}
		}
		edge = further
	}
	return -1
}

// inLine reports whether some tenant's shortest walk to a cell is straight.
func inLine(s roachkit.Stage, c grid.Cell) bool {
	flat := must(grid.ParseDrawing(s.Flat.Drawing, 1))
	return slices.ContainsFunc(s.Tenants, func(t roachkit.Tenant) bool {
		return (t.At.Col == c.Col || t.At.Row == c.Row) && cellsAway(flat, t.At, []grid.Cell{c}, false) == t.At.Distance(c)
	})
}

func holdsInRoaches(c claim) bool {
	before, m := boardOf(c.match), copyOf(c.match)
	line := must(m.Play(m.Turn(), c.action))
	switch {
	case c.Kind == "win":
		return m.Result().Winner() == line.Seat
	case strings.HasPrefix(c.Kind, "pass."):
		return c.action == game.Pass && holdsOfPass(c.Kind, before)
	case c.Kind == "aim-roach":
		return c.Count == rollsFor(m, roaches.Tenants, func(r roachkit.Run) bool { return r.Crushes > 0 })
	}
	after, flat := boardOf(m), must(grid.ParseDrawing(before.Flat.Drawing, 1))
	run, seats, table := after.Last[len(after.Last)-1], before.Flat.Seats, flat.Find(roaches.MarkTable)
	tenant := func(s roachkit.Stage, piece string) roachkit.Tenant {
		if i := slices.IndexFunc(s.Tenants, func(t roachkit.Tenant) bool { return t.Piece == piece }); i >= 0 {
			return s.Tenants[i]
		}
		return roachkit.Tenant{}
	}
	onward := func(r roachkit.Run) bool { return r.Piece == run.Piece && r.From == run.To }
	safe := func() bool {
		return rollsFor(m, roaches.Tenants, func(r roachkit.Run) bool { return r.To == run.To }) <= 0
	}
	switch c.Kind {
	case "line-up":
		return c.Count == rollsFor(m, roaches.Tenants, func(r roachkit.Run) bool {
			return onward(r) && r.Faints == 0 && cellsAway(flat, r.To, seats, false) < cellsAway(flat, r.From, seats, false)
		})
	case "stalk":
		return c.Count == rollsFor(m, roaches.Tenants, func(r roachkit.Run) bool { return onward(r) && r.Crushes > 0 })
	case "aim-seat":
		return c.Count == rollsFor(m, roaches.Tenants, func(r roachkit.Run) bool { return onward(r) && slices.Contains(seats, r.To) })
	case "aim-table":
		return c.Count == rollsFor(m, roaches.Roaches, func(r roachkit.Run) bool { return onward(r) && slices.Contains(table, r.To) })
	case "escape":
		return safe() && inLine(before, run.From)
	case "out-of-reach", "hide":
		return safe() && (c.Kind != "hide" || flat.Mark(run.To) == roaches.MarkFurniture)
	}
	husband, crowded := tenant(before, "husband").At, false
	for cell := range after.Stacks {
		crowded = crowded || max(cell.Col-run.To.Col, run.To.Col-cell.Col, cell.Row-run.To.Row, run.To.Row-cell.Row) <= 1
	}
	return map[string]bool{
		"crush":         after.Count == before.Count-c.Count,
		"third-dose":    tenant(after, "husband").Piece == "" && tenant(after, "mother-in-law").Piece == "",
		"flee":          tenant(before, run.Piece).Fleeing && crowded,
		"safe":          tenant(before, run.Piece).Fleeing && !crowded,
		"seat":          slices.Contains(seats, tenant(after, run.Piece).At),
		"other-seat":    slices.Contains(seats, run.From) && slices.Contains(seats, run.To),
		"poison":        after.Treated[run.To] > 0 && after.Master,
		"bar":           after.Treated[run.To] > 0 && !after.Master,
		"nearer-seat":   cellsAway(flat, run.To, seats, false) < cellsAway(flat, run.From, seats, false),
		"nearer-table":  cellsAway(flat, run.To, table, true) < cellsAway(flat, run.From, table, true),
		"breed":         after.Count == before.Count+1,
		"crush-husband": len(after.Tenants) < len(before.Tenants) && run.To == husband,
		"chase":         tenant(before, run.Piece).Raging && run.To.Distance(husband) < run.From.Distance(husband),
		"wear-off":      after.Count == before.Count-1 && after.Treated[run.To] < before.Treated[run.To],
	}[c.Kind]
}

func holdsOfPass(kind string, s roachkit.Stage) bool {
	seat := func(c grid.Cell) bool { return slices.Contains(s.Flat.Seats, c) }
	return !slices.ContainsFunc(s.Choices, func(r roachkit.Run) bool {
		return !map[string]bool{
			"pass.faint":    r.Faints > 0,
			"pass.seated":   r.Faints > 0 || seat(r.From) && !seat(r.To),
			"pass.no-gain":  r.Faints > 0 || r.Crushes == 0 && (seat(r.From) || !seat(r.To)),
			"pass.no-table": r.Faints > 0 || len(r.Nests) == 0,
			"pass.exposed":  r.Faints > 0 || len(r.Nests) == 0 || inLine(s, r.To),
		}[kind]
	})
}
