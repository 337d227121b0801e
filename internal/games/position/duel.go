package position

import (
	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot/protocol"
)

type duelPosition struct {
	Columns  int          `json:"columns"`
	Rows     int          `json:"rows"`
	LastTurn bool         `json:"last_turn"`
	Players  []duelPlayer `json:"players"`
}

type duelPlayer struct {
	At       string   `json:"at"`
	Treasure []string `json:"treasure"`
	Bumps    int      `json:"bumps"`
	// Sides has "wall" or "open" for each side that is known, by cell and direction.
	Sides map[string]map[string]string `json:"sides"`
}

func ofDuel(view game.View) (protocol.Turn, error) {
	v, err := duel.ReadView(view)
	if err != nil {
		return protocol.Turn{}, err
	}
	p := duelPosition{Columns: v.Size().Cols, Rows: v.Size().Rows, LastTurn: v.LastTurn()}
	for i, chart := range v.Charts {
		seat := game.Seat(i + 1)
		p.Players = append(p.Players, duelPlayer{
			At: v.At(seat).String(), Treasure: cellNames(chart.Treasure), Bumps: v.Bumps(seat), Sides: knownSides(chart, v.Size()),
		})
	}
	var actions []string
	for _, d := range grid.Dirs() {
		actions = append(actions, duel.Action{Dir: d}.String())
	}
	return protocol.Turn{Actions: append(actions, game.Pass), Position: p}, nil
}

func knownSides(chart duel.Chart, size grid.Size) map[string]map[string]string {
	all := map[string]map[string]string{}
	for c := range size.Cells() {
		sides := map[string]string{}
		for _, d := range grid.Dirs() {
			if chart.Walls.Has(c, d) {
				sides[d.String()] = "wall"
			} else if chart.Tried.Has(c, d) {
				sides[d.String()] = "open"
			}
		}
		all[c.String()] = sides
	}
	return all
}
