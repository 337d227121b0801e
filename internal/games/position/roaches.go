package position

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/roaches"
)

type roachesPosition struct {
	Dice int  `json:"dice"`
	Flat flat `json:"flat"`
	// Tenants leaves out those who have left the game.
	Tenants map[string]tenant `json:"tenants"`
	Roaches map[string]int    `json:"roaches"`
	Treated []string          `json:"treated"`
	Sprays  int               `json:"sprays"`
	Skips   [2]int            `json:"skips"`
	Rage    int               `json:"rage"`
	Doses   int               `json:"doses"`
	// Outcomes says what each legal action would do, so that a program need not know the rules.
	Outcomes map[string]outcome `json:"outcomes"`
}

type flat struct {
	Columns   int      `json:"columns"`
	Rows      int      `json:"rows"`
	Kitchen   []string `json:"kitchen"`
	Table     []string `json:"table"`
	Seats     []string `json:"seats"`
	Furniture []string `json:"furniture"`
	// Walls lists the walled sides of each cell that has any.
	Walls map[string][]string `json:"walls"`
}

type tenant struct {
	At      string `json:"at"`
	Fleeing bool   `json:"fleeing"`
}

type outcome struct {
	Reply string `json:"reply"`
	// Piece, From and To are empty for a pass.
	Piece  string `json:"piece"`
	From   string `json:"from"`
	To     string `json:"to"`
	Faints int    `json:"faints"`
	// Roaches counts those in the flat afterwards.
	Roaches int       `json:"roaches"`
	Winner  game.Seat `json:"winner"`
}

func ofRoaches(view game.View) (protocol.Turn, error) {
	v, err := roaches.ReadView(view)
	if err != nil {
		return protocol.Turn{}, err
	}
	p := roachesPosition{
		Dice: v.Roll, Flat: flatOf(v.Setup().Flat), Tenants: map[string]tenant{}, Roaches: map[string]int{},
		Treated: cellsWhere(v.Setup().Flat, func(c grid.Cell) bool { return v.Remedy(c) > 0 }),
		Sprays:  v.Sprays(), Skips: [2]int{v.Skips(roaches.Tenants), v.Skips(roaches.Roaches)}, Rage: v.Rage(), Doses: v.Doses(),
		Outcomes: map[string]outcome{},
	}
	for piece := range roaches.Roach {
		if t := v.Tenant(piece); !t.Gone {
			p.Tenants[piece.String()] = tenant{At: t.At.String(), Fleeing: t.Fleeing}
		}
	}
	for c, count := range v.Stacks() {
		p.Roaches[c.String()] = count
	}
	legal := v.Legal(nil, v.Roll)
	for _, a := range legal {
		p.Outcomes[a.String()] = outcomeOf(v, a)
	}
	return protocol.Turn{Actions: game.Words(legal), Position: p}, nil
}

func outcomeOf(v *roaches.View, a roaches.Action) outcome {
	after := v.State
	reply, _ := after.Apply(a, v.Roll) // the action is listed as legal
	o := outcome{Reply: reply.String(), Faints: reply.Faints, Roaches: after.Count(), Winner: after.Result().Winner()}
	if a.Piece == roaches.Nobody {
		return o
	}
	if a.Piece != roaches.Roach {
		a.From = v.Tenant(a.Piece).At
	}
	o.Piece, o.From, o.To = a.Piece.String(), a.From.String(), reply.At.String()
	return o
}

func flatOf(f *roaches.Flat) flat {
	described := flat{
		Columns: f.Size().Cols, Rows: f.Size().Rows, Walls: map[string][]string{},
		Kitchen:   cellsWhere(f, func(c grid.Cell) bool { return f.Floor(c).Kitchen }),
		Table:     cellsWhere(f, func(c grid.Cell) bool { return f.Floor(c).Table }),
		Seats:     cellsWhere(f, func(c grid.Cell) bool { return f.Floor(c).Seat }),
		Furniture: cellsWhere(f, func(c grid.Cell) bool { return f.Floor(c).Furniture }),
	}
	drawing := f.Drawing()
	for c := range f.Size().Cells() {
		for _, d := range grid.Dirs() {
			if drawing.Has(c, d) {
				described.Walls[c.String()] = append(described.Walls[c.String()], d.String())
			}
		}
	}
	return described
}

func cellsWhere(f *roaches.Flat, holds func(grid.Cell) bool) []string {
	var cells []grid.Cell
	for c := range f.Size().Cells() {
		if holds(c) {
			cells = append(cells, c)
		}
	}
	return cellNames(cells)
}
