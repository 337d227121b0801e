package player

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/table"
)

const (
	plotWidth, plotHeight = 320, 150
	// labelWidth is the room on the right for the bots' names, and margin that above and below.
	labelWidth, margin = 100, 8
)

// plot is a rating from game to game, in a band of one deviation, against those of the bots.
type plot struct {
	Width, Height int
	// Line and Band are the points of a polyline and of a polygon.
	Line, Band string
	End        point
	Marks      []mark
	// Summary says it in words.
	Summary string
}

type point struct{ X, Y int }

type mark struct {
	point
	Label string
}

// drawPlot takes two standings or more.
func drawPlot(lang i18n.Lang, kind catalog.Game, history []table.Standing) plot {
	anchors := kind.Anchors
	if kind.DrawnAnchors != nil {
		anchors = kind.DrawnAnchors // as in "Play the computer"
	}
	low, high := span(history, anchors)
	last := len(history) - 1
	at := func(i int, points float64) point {
		return point{(plotWidth - labelWidth) * i / last, margin + int(math.Round((high-points)/(high-low)*(plotHeight-2*margin)))}
	}
	var line, above, below []point
	for i, s := range history {
		line = append(line, at(i, s.Points))
		above, below = append(above, at(i, min(s.Points+s.Deviation, high))), append(below, at(i, max(s.Points-s.Deviation, low)))
	}
	slices.Reverse(below)
	p := plot{
		Width: plotWidth, Height: plotHeight, Line: spell(line), Band: spell(append(above, below...)), End: line[last],
		Summary: lang.T("ratings.plot", "From", history[0].Shown(), "To", history[last].Shown()),
	}
	for _, level := range bot.Levels() {
		if points := anchors[level]; low <= points && points <= high {
			p.Marks = append(p.Marks, mark{at(last, points), fmt.Sprintf("%s %.0f", level.Head().Name(lang), points)})
		}
	}
	return p
}

// span takes in the whole line with some room, and the nearest bot on either side of it.
func span(history []table.Standing, anchors map[bot.Level]float64) (low, high float64) {
	const room = 60
	low, high = math.Inf(1), math.Inf(-1)
	for _, s := range history {
		low, high = min(low, s.Points), max(high, s.Points)
	}
	under, over := low, high
	for _, points := range anchors {
		if points < low && (under == low || points > under) {
			under = points
		}
		if points > high && (over == high || points < over) {
			over = points
		}
	}
	return min(low-room, under), max(high+room, over)
}

func spell(points []point) string {
	words := make([]string, len(points))
	for i, p := range points {
		words[i] = fmt.Sprintf("%d,%d", p.X, p.Y)
	}
	return strings.Join(words, " ")
}
