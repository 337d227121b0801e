package design

import (
	"slices"
	"sync"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/roaches"
)

const (
	flatKey    = "flat"
	kitchenKey = "kitchen"
	roachesKey = "roaches"
	sprays     = 4
)

func flatKind(g catalog.Game) Kind {
	places := map[string]int{kitchenKey: 2, roachesKey: roaches.MaxRoaches, "treated": sprays}
	for tenant := range roaches.Roach {
		places[tenant.String()] = 1
	}
	return Kind{
		Game: g, MinSide: 1, MaxSide: roaches.MaxSide,
		drawingKey: flatKey, marks: string([]rune{roaches.MarkFurniture, roaches.MarkTable}), placeKeys: places, blank: standardFlat, judge: judgeFlat,
	}
}

var standardSetup = sync.OnceValue(func() roaches.Setup {
	setup, err := roaches.ReadSetup(game.Header{})
	if err != nil {
		panic("design: the standard flat is broken: " + err.Error())
	}
	return setup
})

func standardFlat() catalog.Settings {
	s := standardSetup()
	from, to := s.Flat.Kitchen()
	fields := catalog.Settings{
		flatKey: s.Flat.Drawing().String(), kitchenKey: from.String() + "-" + to.String(), roachesKey: grid.FormatCells(s.Roaches),
	}
	for tenant := range roaches.Roach {
		fields[tenant.String()] = s.Tenants[tenant].String()
	}
	return fields
}

func judgeFlat(d Design) (r Report) {
	if len(d.places[roachesKey]) == 0 {
		return Refused(fault.New("design.no-roaches", "there are no roaches; put at least one in the flat"))
	}
	setup, err := roaches.ReadSetup(d.Header())
	if err != nil {
		return d.flatRefused(err)
	}
	var kitchen []grid.Cell
	aisles := d.drawing.Walls.Clone()
	for c := range d.drawing.Size().Cells() {
		floor := setup.Flat.Floor(c)
		if floor.Seat {
			r.Seats = append(r.Seats, c)
		}
		if floor.Kitchen {
			kitchen = append(kitchen, c)
		}
		for _, dir := range grid.Dirs() {
			aisles.Set(c, dir, floor.Furniture || aisles.Has(c, dir))
		}
	}
	for _, c := range cutOff(aisles, setup.Tenants[:], r.Seats) {
		r.add(Warning, fault.New("design.tenant-cut-off", "walls and furniture keep the tenant on %v from the table", c))
	}
	for _, c := range cutOff(d.drawing.Walls, setup.Roaches, kitchen) {
		r.add(Warning, fault.New("design.roach-cut-off", "walls keep the roaches on %v out of the kitchen", c))
	}
	r.add(Note, fault.New("note.flat", "a %v flat; kitchen cells: %d, seats at the table: %d, roaches: %d",
		d.drawing.Size(), len(kitchen), len(r.Seats), len(setup.Roaches)))
	return r
}

// flatRefused points at the right cells where a fault's own words do not.
func (d Design) flatRefused(cause error) Report {
	r := Refused(cause)
	switch found := &r.Findings[0]; fault.Code(cause) {
	case "roaches.table-outside":
		found.Cells = found.Cells[:1]
	case "roaches.few-seats":
		found.Cells = d.drawing.Find(roaches.MarkTable)
	case "roaches.large-kitchen":
		found.Cells = d.places[kitchenKey]
	}
	return r
}

// cutOff lists, once each, the cells from which the walls leave no way to any goal.
func cutOff(w grid.Walls, cells, goals []grid.Cell) []grid.Cell {
	var lost []grid.Cell
	distances := w.Distances(goals...)
	for _, c := range cells {
		if distances[w.Size().Index(c)] < 0 && !slices.Contains(lost, c) {
			lost = append(lost, c)
		}
	}
	return lost
}
