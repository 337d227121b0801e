package position

import (
	"cmp"
	"maps"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot/protocol"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/labyrinth"
)

type labyrinthPosition struct {
	Columns    int               `json:"columns"`
	Rows       int               `json:"rows"`
	ExtraMoves int               `json:"extra_moves"`
	Players    []labyrinthPlayer `json:"players"`
}

type labyrinthPlayer struct {
	Playing    bool  `json:"playing"`
	Lives      int8  `json:"lives"`
	Bullets    int8  `json:"bullets"`
	Sacks      int8  `json:"sacks"`
	Grenades   int8  `json:"grenades"`
	Carrying   bool  `json:"carrying"`
	Down       bool  `json:"down"`
	Wounded    bool  `json:"wounded"`
	Stuck      bool  `json:"stuck"`
	InArsenal  bool  `json:"in_arsenal"`
	InHospital bool  `json:"in_hospital"`
	Piece      piece `json:"piece"`
}

// piece is the path since the player last lost their place. Its cells are [column, row] from where it began.
type piece struct {
	Number int         `json:"number"`
	At     [2]int      `json:"at"`
	Cells  []pieceCell `json:"cells"`
}

type pieceCell struct {
	At    [2]int            `json:"at"`
	Kind  string            `json:"kind"`
	Sides map[string]string `json:"sides"`
}

func ofLabyrinth(view game.View) (protocol.Turn, error) {
	v, err := labyrinth.ReadView(view)
	if err != nil {
		return protocol.Turn{}, err
	}
	p, pieces := labyrinthPosition{Columns: v.Size.Cols, Rows: v.Size.Rows, ExtraMoves: v.Extra()}, trail.Pieces(v)
	for i := range v.Seats() {
		seat := game.Seat(i + 1)
		who := v.Player(seat)
		p.Players = append(p.Players, labyrinthPlayer{
			Playing: v.Playing(seat), Lives: who.Lives, Bullets: who.Bullets, Sacks: who.Sacks, Grenades: who.Grenades,
			Carrying: who.Carrying, Down: who.Down, Wounded: who.Wounded, Stuck: who.Stuck, InArsenal: who.InArsenal, InHospital: who.InHospital,
			Piece: pieceOf(trail.Current(pieces, seat)),
		})
	}
	return protocol.Turn{Actions: game.Words(v.Legal(nil)), Position: p}, nil
}

func pieceOf(drawn *trail.Piece) piece {
	p := piece{Number: drawn.Number, At: [2]int{drawn.At().Col, drawn.At().Row}}
	byRows := func(a, b grid.Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
	for _, c := range slices.SortedFunc(maps.Keys(drawn.Marks), byRows) {
		cell := pieceCell{At: [2]int{c.Col, c.Row}, Kind: drawn.Marks[c].String(), Sides: map[string]string{}}
		for _, d := range grid.Dirs() {
			if edge := drawn.Edges[grid.Side{Cell: c, Dir: d}]; edge != trail.Unknown {
				cell.Sides[d.String()] = edge.String()
			}
		}
		p.Cells = append(p.Cells, cell)
	}
	return p
}
