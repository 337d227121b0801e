package report

import (
	"embed"
	"fmt"
	"html/template"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/lab"
	"github.com/igroteka/igroteka/roaches"
)

//go:embed page.html page.css
var pageFiles embed.FS

var pageTemplate = sync.OnceValue(func() *template.Template {
	return template.Must(template.New("page.html").Funcs(template.FuncMap{
		// percent is a length in CSS or SVG, whatever the language.
		"percent": func(share float64) string { return strconv.FormatFloat(100*share, 'f', 2, 64) + "%" },
		"minus":   func(a, b float64) float64 { return a - b },
		"next":    func(i int) int { return i + 1 },
		"about":   func(w wording, r lab.Result) any { return struct{ W, R any }{w, r} },
	}).ParseFS(pageFiles, "page.html", "page.css"))
})

// writePage writes one file that needs no script and no network.
func writePage(out io.Writer, w wording) error { return pageTemplate().Execute(out, w) }

// band is a stretch of a chart's axis, in shares of its length.
type band struct{ From, To float64 }

// FairBand is where a seat's share of the wins counts as even.
func (w wording) FairBand() band {
	even := 1 / float64(w.Seats)
	return band{even - lab.Tolerance, min(even+lab.Tolerance, 1)}
}

type histogram struct {
	Bars []bar
	// Ticks are numbers of moves, evenly spread along the axis.
	Ticks []string
}

type bar struct {
	Height float64
	Title  string
}

// Histogram draws the lengths of the games.
func (w wording) Histogram(l lab.Length) histogram {
	const gaps = 5
	counts := slices.Concat(l.Histogram, make([]int, (gaps-len(l.Histogram)%gaps)%gaps))
	var h histogram
	for i, n := range counts {
		title := w.N("lab.bar", n, "Low", i*l.Step+1, "High", (i+1)*l.Step)
		h.Bars = append(h.Bars, bar{float64(n) / float64(slices.Max(counts)), title})
	}
	for i := range gaps + 1 {
		h.Ticks = append(h.Ticks, strconv.Itoa(i*len(counts)/gaps*l.Step))
	}
	return h
}

type chanceChart struct {
	Moves int
	Lines []chanceLine
}

type chanceLine struct {
	// Winner is a seat, or 0.
	Winner int
	Points string
}

// ChanceChart draws the sample games, with moves across and the roaches' chance in per cent down.
func (wording) ChanceChart(f *lab.RoachFindings) chanceChart {
	var chart chanceChart
	for _, chances := range f.Chances {
		var points strings.Builder
		for move, tenants := range chances {
			fmt.Fprintf(&points, "%d,%.1f ", move, 100*(1-tenants))
		}
		line := chanceLine{Points: points.String()}
		switch chances[len(chances)-1] {
		case 1:
			line.Winner = int(roaches.Tenants)
		case 0:
			line.Winner = int(roaches.Roaches)
		}
		chart.Moves, chart.Lines = max(chart.Moves, len(chances)-1), append(chart.Lines, line)
	}
	return chart
}

// plan is a flat as SVG paths, one unit to a cell.
type plan struct {
	grid.Size
	Walls, Furniture, Table, Kitchen string
}

// Plan draws the flat of a version.
func (wording) Plan(f *lab.RoachFindings) plan {
	d := f.Flat.Drawing()
	p := plan{Size: d.Size()}
	from, to := f.Flat.Kitchen()
	p.Kitchen = fmt.Sprintf("M%d %dH%dV%dH%dz", from.Col, from.Row, to.Col+1, to.Row+1, from.Col)
	p.Walls = fmt.Sprintf("M0 0H%dV%dH0z", p.Cols, p.Rows)
	for side := range p.InnerSides() {
		if c := side.Cell; d.Has(c, side.Dir) && side.Dir == grid.Right {
			p.Walls += fmt.Sprintf("M%d %dv1", c.Col+1, c.Row)
		} else if d.Has(c, side.Dir) {
			p.Walls += fmt.Sprintf("M%d %dh1", c.Col, c.Row+1)
		}
	}
	for _, c := range d.Find(roaches.MarkFurniture) {
		p.Furniture += fmt.Sprintf("M%d.14 %d.14h.72v.72h-.72z", c.Col, c.Row)
	}
	for _, c := range d.Find(roaches.MarkTable) {
		p.Table += fmt.Sprintf("M%d.14 %d.5a.36 .36 0 0 0 .72 0a.36 .36 0 0 0-.72 0", c.Col, c.Row)
	}
	return p
}

type warmCell struct {
	grid.Cell
	Opacity, Title string
}

// Warmth lists a map's cells that have a count. The square root keeps rare cells in sight.
func (w wording) Warmth(h lab.HeatMap) []warmCell {
	counts := slices.Concat(h.Rows...)
	total, size := 0, grid.Size{Cols: len(h.Rows[0]), Rows: len(h.Rows)}
	for _, n := range counts {
		total += n
	}
	most := slices.Max(counts)
	var cells []warmCell
	for i, n := range counts {
		if c := size.Cell(i); n > 0 {
			opacity := strconv.FormatFloat(0.9*math.Sqrt(float64(n)/float64(most)), 'f', 2, 64)
			cells = append(cells, warmCell{c, opacity, c.String() + ": " + w.Percent(float64(n)/float64(total))})
		}
	}
	return cells
}
