package class

import (
	"context"

	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/web/class/standings"
)

// exportStandings lists a guest's own line in each class and tournament. The rounds that hold them are everybody's.
func (h handlers) exportStandings(ctx context.Context, guest string) (rows []any, _ error) {
	type row struct {
		Class    string              `json:"class_id"`
		Title    string              `json:"title"`
		Measures []standings.Measure `json:"measures"`
		lineJSON
	}
	classes, err := h.db.ClassesOf(ctx, guest)
	if err != nil {
		return nil, err
	}
	for _, entry := range classes {
		if entry.Name == "" {
			continue
		}
		c := &room{server: h, guest: guest}
		if err := c.read(ctx, entry.ID); err != nil {
			return nil, err
		}
		if err := c.loadTotals(ctx); err != nil {
			return nil, err
		}
		totals := c.totals(i18n.Lang{})
		for _, line := range totals.Lines {
			if line.Mine {
				rows = append(rows, row{c.ID, c.Title, totals.Measures, line})
			}
		}
	}
	return rows, nil
}
