package worksheet

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
)

// A pupil solves a sheet from its English words alone, by trying every start and every place for each mark.
// It shares no code with the rules or with deduction, and keeps a rule only if it has read it.
type pupil struct {
	side    int
	moves   []heard
	asked   string
	most    map[string]int
	answers map[string]bool

	plainStarts, oneMark, emptied, returned, wayOut bool
}

type point struct{ x, y int }

type heard struct {
	who  string
	step point
	// met is "wall", "clear" or a mark.
	met string
}

// guess is a maze as far as the moves so far have touched it.
type guess struct {
	at map[string]point
	// marks has "clear" for a cell that has none.
	marks map[point]string
	// walls are keyed by the sum of the two cells that they part.
	walls   map[point]bool
	carrier string
}

func TestASheetStatesEveryRuleThatItsKeyNeeds(t *testing.T) {
	for grade := 1; grade <= Grades; grade++ {
		for _, seed := range []uint64{1000, 1001, 1017, 1026, 1027} {
			s, _ := mustMake(t, i18n.English, grade, seed)
			if got := read(s).solve(); !slices.Equal(got, []string{s.Answer.String()}) {
				t.Errorf("grade %d, puzzle %d: the key says %v, and the words allow %v", grade, seed, s.Answer, got)
			}
		}
	}
}

func TestThePupilKnowsNoRuleThatIsLeftOut(t *testing.T) {
	s, _ := mustMake(t, i18n.English, 3, 1000)
	s.Rules = slices.DeleteFunc(s.Rules, func(rule string) bool { return strings.Contains(rule, "began") })
	if got := read(s).solve(); len(got) < 2 {
		t.Errorf("without the rule on starts the answers are %v", got)
	}
}

var (
	steps    = map[string]point{"up": {0, -1}, "down": {0, 1}, "left": {-1, 0}, "right": {1, 0}}
	moveLine = regexp.MustCompile(`(?i)^(\w+) goes (\w+)\. .*?(wall|clear|treasure|arsenal|robbers|pit)`)
)

func (p point) plus(q point) point { return point{p.x + q.x, p.y + q.y} }

func read(s *Sheet) *pupil {
	text := s.Given + " " + strings.Join(s.Rules, " ")
	says := func(words string) bool { return strings.Contains(text, words) }
	p := &pupil{
		asked: strings.Fields(s.Question)[2], most: map[string]int{}, answers: map[string]bool{},
		plainStarts: says("Everybody began on a plain cell"), oneMark: says("No two of these share a cell"),
		emptied: says("its cell counts as plain"), returned: says("back to its cell"), wayOut: says("without meeting robbers"),
	}
	p.side, _ = strconv.Atoi(regexp.MustCompile(`is (\d) by`).FindStringSubmatch(text)[1])
	for words, mark := range map[string]string{"one treasure": "treasure", "one arsenal": "arsenal", "one cell with robbers": "robbers", "two pits": "pit"} {
		if says(words) {
			p.most[mark] = map[bool]int{false: 1, true: 2}[mark == "pit"]
		}
	}
	kind, _ := games.All().Find("labyrinth")
	for _, l := range s.View.Lines {
		words := moveLine.FindStringSubmatch(kind.Narrator.Line(i18n.English.With(games.All().Words()), s.View.Header, l))
		p.moves = append(p.moves, heard{words[1], steps[words[2]], strings.ToLower(words[3])})
	}
	return p
}

// solve lists the cells on which the player in question may stand.
func (p *pupil) solve() []string {
	p.follow(guess{at: map[string]point{}, marks: map[point]string{}, walls: map[point]bool{}}, p.moves)
	return slices.Sorted(maps.Keys(p.answers))
}

func (p *pupil) inside(c point) bool { return min(c.x, c.y) >= 0 && max(c.x, c.y) < p.side }

// anywhere tries each cell, on a copy of the guess.
func (p *pupil) anywhere(g guess, try func(guess, point)) {
	for i := range p.side * p.side {
		try(guess{maps.Clone(g.at), maps.Clone(g.marks), maps.Clone(g.walls), g.carrier}, point{i % p.side, i / p.side})
	}
}

func (g guess) cellsWith(mark string) (cells []point) {
	for c, marks := range g.marks {
		if strings.Contains(marks, mark) {
			cells = append(cells, c)
		}
	}
	return cells
}

// mark notes what is on a cell, and reports whether the sheet allows that.
func (p *pupil) mark(g guess, c point, mark string) bool {
	old := g.marks[c]
	switch {
	case strings.Contains(old, mark):
		return true
	case old != "" && (p.oneMark || old == "clear" || mark == "clear"):
		return false
	}
	g.marks[c] += mark
	most, counted := p.most[mark]
	return !counted || len(g.cellsWith(mark)) <= most
}

func (p *pupil) follow(g guess, moves []heard) {
	if len(moves) == 0 {
		if at := g.at[p.asked]; !p.wayOut || p.treasureGetsOut(g) {
			p.answers[string(rune('a'+at.x))+strconv.Itoa(at.y+1)] = true
		}
		return
	}
	m := moves[0]
	from, started := g.at[m.who]
	if !started {
		p.anywhere(g, func(g guess, start point) {
			if g.at[m.who] = start; !p.plainStarts || p.mark(g, start, "clear") {
				p.follow(g, moves)
			}
		})
		return
	}
	to := from.plus(m.step)
	if wall, known := g.walls[from.plus(to)]; known && wall != (m.met == "wall") {
		return
	}
	if g.walls[from.plus(to)] = m.met == "wall"; m.met == "wall" {
		p.follow(g, moves[1:])
	} else if p.inside(to) && p.enter(&g, m, to) {
		p.land(g, m, to, moves[1:])
	}
}

// enter reports whether a step onto a cell can have had that reply.
func (p *pupil) enter(g *guess, m heard, to point) bool {
	switch {
	case m.met == "clear" && g.marks[to] == "treasure":
		return g.carrier != "" || !p.emptied
	case m.met == "treasure" && g.carrier != "" && p.emptied && p.returned:
		return false
	case m.met == "treasure":
		g.carrier = m.who
	case m.met == "robbers" && g.carrier == m.who && p.returned:
		g.carrier = ""
	}
	return p.mark(*g, to, m.met)
}

func (p *pupil) land(g guess, m heard, to point, rest []heard) {
	if m.met != "pit" {
		g.at[m.who] = to
		p.follow(g, rest)
		return
	}
	p.anywhere(g, func(g guess, other point) {
		if g.at[m.who] = other; other != to && p.mark(g, other, "pit") {
			p.follow(g, rest)
		}
	})
}

// treasureGetsOut takes every side that nobody has tried for open, and any such outer one for the exit.
func (p *pupil) treasureGetsOut(g guess) bool {
	reached, pits := g.cellsWith("treasure"), g.cellsWith("pit")
	for i := 0; i < len(reached); i++ {
		for _, step := range steps {
			to := reached[i].plus(step)
			if g.walls[reached[i].plus(to)] || g.marks[to] == "robbers" {
				continue
			}
			if !p.inside(to) {
				return true
			}
			if pit := slices.Index(pits, to); pit >= 0 {
				to = pits[1-pit]
			}
			if !slices.Contains(reached, to) {
				reached = append(reached, to)
			}
		}
	}
	return len(reached) == 0
}
