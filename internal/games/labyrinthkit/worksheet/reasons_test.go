package worksheet

import (
	"flag"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/labyrinth"
)

// A marker checks a sheet's reasons: what must be so with the solver, and what a picture shows by walking it.
type marker struct {
	*testing.T
	*Sheet
	view *labyrinth.View
	// seen has the kinds of reason.
	seen map[string]bool
}

var sheetsToMark = flag.Uint64("sheets", 25, "how many puzzles of each grade have their reasons checked")

func TestEveryReasonIsTrue(t *testing.T) {
	seen := map[string]bool{}
	mark := func(grade int, seed uint64) {
		t.Run(fmt.Sprint(grade, "/", seed), func(t *testing.T) {
			s, v := mustMake(t, []i18n.Lang{i18n.English, i18n.Russian}[seed%2], grade, seed)
			marker{t, s, v, seen}.markAll()
		})
	}
	for seed := range *sheetsToMark {
		for grade := 1; grade <= Grades; grade++ {
			mark(grade, seed)
		}
	}
	// These have the rarer reasons.
	for _, seed := range []uint64{47, 363, 128} {
		mark(3, seed)
	}
	for _, kind := range []string{
		"outside", "through-wall", "no-wall", "two-marks", "marked-start", "third-pit", "same-pit",
		"join.treasure", "join.arsenal", "join.robbers", "seen.same", "seen.different", "so.same", "so.different",
	} {
		if !seen[kind] {
			t.Errorf("no puzzle had the reason %s", kind)
		}
	}
}

// So few puzzles turn on the treasure's way out that these walks are made up.
func TestATreasureNeedsAPlaceWithAWayOut(t *testing.T) {
	const boxedIn = "left wall, up wall, down wall, right treasure, up wall, down wall"
	for moves, want := range map[string]flaw{
		boxedIn:                     "",
		boxedIn + ", right wall":    shutIn,
		boxedIn + ", right robbers": shutIn,
		"right passed, right passed, down passed, left passed, left passed, down passed":               "",
		"right passed, right passed, down passed, left passed, left passed, down passed, right passed": noRoom,
	} {
		v := &labyrinth.View{Brief: labyrinth.Brief{Size: grid.Size{Cols: 3, Rows: 3}, Robbers: 1, Lives: 1}, Tally: labyrinth.NewTally(1, 1)}
		for move := range strings.SplitSeq(moves, ", ") {
			dir, reply, _ := strings.Cut(move, " ")
			if err := v.Follow(game.Line{Seat: 1, Action: "go " + dir, Reply: reply}); err != nil {
				t.Fatal(err)
			}
		}
		d := newDrawing(v)
		if got := d.refute(layout{}, spot{}).flaw; got != want {
			t.Errorf("%s: the flaw is %q, want %q", moves, got, want)
		}
	}
}

func (m marker) markAll() {
	// Whatever is said to go wrong however the pieces are laid rests on this, and on the joins.
	if places, err := deduce.Locate(m.Context(), m.view, deduce.Thorough); err != nil || len(places.Seats[m.Seat-1].Cells) != 1 {
		m.Fatalf("the places are %+v, %v", places, err)
	}
	solution, words := m.Solution(), ""
	for _, step := range solution {
		m.mark(step)
		words += step.Text
	}
	solved := m.walk(solution[len(solution)-1].Figures[0])
	if solved.flaw != "" || solved.at[m.Seat] != m.Answer {
		m.Errorf("the last picture ends on %v with the flaw %q", solved.at[m.Seat], solved.flaw)
	}
	for cell := range m.Brief.Size.Cells() {
		fits := true
		for c := range solved.cells {
			fits = fits && m.Brief.Size.Contains(plus(c, minus(cell, m.Answer)))
		}
		if fits != strings.Contains(words, cell.String()) {
			m.Errorf("with the player on %v the drawing fits: %v; but the solution is: %s", cell, fits, words)
		}
		if cell == m.Answer {
			continue
		}
		steps := m.Refutation(cell)
		last := steps[len(steps)-1]
		if m.mark(last); last.clash.flaw == "" || m.walk(last.Figures[0]).at[m.Seat] != cell {
			m.Errorf("%v is not ruled out by %+v", cell, last)
		}
	}
}

func (m marker) mark(step Step) {
	if strings.Contains(step.Text, "worksheet.") || strings.Contains(step.Text, "<no value>") {
		m.Errorf("a word is missing: %s", step.Text)
	}
	switch {
	case step.key != "":
		m.seen[strings.TrimPrefix(step.key, "worksheet.step.")] = true
		m.markJoin(step)
	case step.clash.flaw != "":
		m.seen[string(step.clash.flaw)] = true
		m.markClash(step)
	}
}

// markJoin wants the named moves to be as the words say, and each figure to be so in every maze that fits.
func (m marker) markJoin(step Step) {
	a, b := m.view.Events[step.Moves[0]-1], m.view.Events[step.Moves[1]-1]
	said := step.key[strings.LastIndex(step.key, ".")+1:]
	met, oneCell := said, m.metOn(a.Seat, step.Moves[0]) == m.metOn(b.Seat, step.Moves[1])
	if said == "same" || said == "different" {
		met = "pit"
	}
	if a.Reply.String() != met || b.Reply.String() != met || oneCell == (said == "different") {
		m.Errorf("it is not so that: %s", step.Text)
	}
	prover := deduce.NewProver(m.Context(), deduce.Thorough, deduce.Thorough)
	for _, figure := range step.Figures {
		for _, p := range figure.Pieces[1:] {
			if !prover.Joined(m.view, m.origin(figure.Pieces[0]), m.origin(p)) {
				m.Errorf("%+v need not lie so after: %s", figure, step.Text)
			}
		}
	}
}

// metOn returns the cell of the key's maze that a move stepped onto.
func (m marker) metOn(seat game.Seat, move int) grid.Cell {
	steps := m.Truth.Trails[seat-1]
	return steps[slices.IndexFunc(steps, func(s trail.Step) bool { return s.Move == move })].Cell
}

func (m marker) origin(p Placing) deduce.Spot {
	pieces := trail.Pieces(m.view)
	i := slices.IndexFunc(pieces, func(q trail.Piece) bool { return q.Seat == p.Seat && q.Number == p.Number })
	return deduce.Spot{Seat: p.Seat, Events: pieces[i].Since, Cell: grid.Cell(p.Spot)}
}

// markClash wants the picture to go wrong first at the named move, in the named way, and where it is marked.
func (m marker) markClash(step Step) {
	figure := step.Figures[0]
	end := m.walk(figure)
	if f := step.clash.flaw; end.flaw == "" && (f == shutIn || f == noRoom) {
		if f == shutIn && (&pupil{side: m.Brief.Size.Cols}).treasureGetsOut(end.guess()) {
			m.Errorf("the treasure does get out: %s", step.Text)
		}
		return
	}
	if end.flaw != step.clash.flaw || !slices.Equal(end.moves, step.Moves) || grid.Cell(figure.Wrong.Spot) != end.where {
		m.Errorf("the picture has the flaw %q at moves %v on %v, and not: %s %+v", end.flaw, end.moves, end.where, step.Text, figure.Wrong)
	}
}

// told is a reply with the move that got it.
type told struct {
	move  int
	reply labyrinth.Outcome
}

// A walk is the moves played out on a picture. It has the first flaw, with the moves and the cell that show it.
type walk struct {
	size  grid.Size
	at    map[game.Seat]grid.Cell
	cells map[grid.Cell]told
	// sides are keyed by the sum of the two cells that they part.
	sides map[grid.Cell]told

	flaw  flaw
	moves []int
	where grid.Cell
}

func (m marker) walk(figure Figure) *walk {
	w := &walk{size: m.Brief.Size, at: map[game.Seat]grid.Cell{}, cells: map[grid.Cell]told{}, sides: map[grid.Cell]told{}}
	numbers := map[game.Seat]int{}
	begin := func(seat game.Seat) (grid.Cell, bool) {
		numbers[seat]++
		delete(w.at, seat)
		for _, p := range figure.Pieces {
			if p.Seat == seat && p.Number == numbers[seat] {
				w.at[seat] = grid.Cell(p.Spot)
			}
		}
		c, drawn := w.at[seat]
		return c, drawn
	}
	for seat := range game.Seat(m.view.Seats()) {
		if start, drawn := begin(seat + 1); drawn {
			w.cells[start] = told{0, labyrinth.Passed}
		}
	}
	for i, e := range m.view.Events {
		now, carried := told{i + 1, e.Reply.Outcome}, deduce.Before(m.view, i).Carrier() != 0
		from, walked := w.at[e.Seat]
		to := from.Next(e.Action.Dir)
		if walked {
			w.move(now, from, to, carried)
		}
		if walked && now.reply != labyrinth.Wall {
			w.at[e.Seat] = to
		}
		if now.reply != labyrinth.Pit {
			continue
		}
		if out, drawn := begin(e.Seat); drawn {
			w.fail(!w.size.Contains(out), outside, out, now.move)
			w.fail(walked && out == to, samePit, out, now.move)
			w.enter(now, out, carried)
		}
	}
	return w
}

func (w *walk) fail(wrong bool, f flaw, where grid.Cell, moves ...int) {
	if wrong && w.flaw == "" {
		w.flaw, w.where, w.moves = f, where, moves
	}
}

func (w *walk) move(now told, from, to grid.Cell, carried bool) {
	bump := now.reply == labyrinth.Wall
	w.fail(!w.size.Contains(from) || !bump && !w.size.Contains(to), outside, from, now.move)
	old, known := w.sides[plus(from, to)]
	if !known {
		w.sides[plus(from, to)] = now
	}
	w.fail(known && bump && old.reply != labyrinth.Wall, noWall, from, now.move, old.move)
	w.fail(known && !bump && old.reply == labyrinth.Wall, throughWall, from, now.move, old.move)
	if !bump {
		w.enter(now, to, carried)
	}
}

func (w *walk) enter(now told, c grid.Cell, carried bool) {
	old, known := w.cells[c]
	if !known {
		w.cells[c] = now
		pits := slices.DeleteFunc(slices.Collect(maps.Values(w.cells)), func(t told) bool { return t.reply != labyrinth.Pit })
		w.fail(len(pits) > 2, thirdPit, c, now.move)
		return
	}
	differs := old.reply != now.reply && (!carried || old.reply != labyrinth.Treasure || now.reply != labyrinth.Passed)
	w.fail(differs && old.move == 0, markedStart, c, now.move)
	w.fail(differs, twoMarks, c, now.move, old.move)
}

// guess gives the walk to the pupil.
func (w *walk) guess() guess {
	g := guess{marks: map[point]string{}, walls: map[point]bool{}}
	for c, t := range w.cells {
		g.marks[point{c.Col, c.Row}] = t.reply.String()
	}
	for sum, t := range w.sides {
		g.walls[point{sum.Col, sum.Row}] = t.reply == labyrinth.Wall
	}
	return g
}

func BenchmarkSolution(b *testing.B) {
	var sheets []*Sheet
	for seed := range uint64(50) {
		s, _ := mustMake(b, i18n.English, Grades, seed)
		sheets = append(sheets, s)
	}
	for i := 0; b.Loop(); i++ {
		sheets[i%len(sheets)].Solution()
	}
}
