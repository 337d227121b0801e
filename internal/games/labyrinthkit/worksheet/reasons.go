package worksheet

import (
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/labyrinth"
)

// Solution reasons from the moves to the answer.
func (s *Sheet) Solution() []Step {
	r := s.joined()
	places := r.places(r.asked)
	if len(places) == 1 {
		r.say(r.inMaze(r.standing(s.Answer)), "worksheet.step.fits")
		return r.steps
	}
	names := make([]string, len(places))
	for i, c := range places {
		names[i] = c.String()
	}
	r.say(r.onPaper(), "worksheet.step.slides", "Cells", strings.Join(names, ", "))
	for _, c := range places {
		if c != s.Answer {
			r.ruleOut(c)
		}
	}
	r.say(r.inMaze(r.standing(s.Answer)), "worksheet.step.left")
	return r.steps
}

// Refutation joins the pieces as the [Sheet.Solution] does, and in its last step shows why a wrong cell of the maze cannot be.
func (s *Sheet) Refutation(wrong grid.Cell) []Step {
	r := s.joined()
	r.ruleOut(wrong)
	return r.steps
}

// A reasoner joins a drawing, and says why at each step.
type reasoner struct {
	drawing
	sheet *Sheet
	// asked is where the player in question stands.
	asked spot
	steps []Step
}

// joined joins pieces until the drawing fits the maze in one way, or nothing more is certain.
func (s *Sheet) joined() *reasoner {
	r := &reasoner{drawing: s.apart, sheet: s, asked: s.apart.facts[len(s.apart.facts)-1].at}
	r.say(r.onPaper(), "worksheet.step.draw."+strconv.Itoa(s.Grade))
	for more := true; more && len(r.places(r.asked)) > 1; {
		more = r.joinOnLandmark() || r.joinOnPits(r.bySight) || r.joinOnPits(r.byTrial)
	}
	return r
}

// words fills a message with what any step may name, and more.
func (r *reasoner) words(key string, more ...any) string {
	s := r.sheet
	return s.lang.T(key, append(more, "Name", narrate.Name(s.View.Header, s.Seat), "Answer", s.Answer.String())...)
}

func (r *reasoner) say(figures []Figure, key string, more ...any) {
	r.steps = append(r.steps, Step{Text: r.words(key, more...), Figures: figures})
}

// sayJoined tells of a join that two facts led to.
func (r *reasoner) sayJoined(key string, a, b fact, on ...spot) {
	text := r.words(key, "A", a.move, "B", b.move)
	r.steps = append(r.steps, Step{Text: text, Moves: []int{a.move, b.move}, Figures: r.onPaper(on...), key: key})
}

func (r *reasoner) joinOnLandmark() bool {
	landmarks := []labyrinth.Outcome{labyrinth.Treasure, labyrinth.Arsenal, labyrinth.Robbers}
	for i, b := range r.facts {
		for _, a := range r.facts[:i] {
			if a.mark == b.mark && slices.Contains(landmarks, a.mark) && r.join(a.at, b.at) {
				r.sayJoined("worksheet.step.join."+a.mark.String(), a, b, a.at)
				return true
			}
		}
	}
	return false
}

// A fall is the step into one of the two pits, and the landing on the other.
type fall struct{ in, out fact }

// A kinship says whether two falls are into the same pit. Its words end the keys of several messages.
type kinship string

const (
	same      kinship = "same"
	different kinship = "different"
)

func (k kinship) opposite() kinship {
	if k == same {
		return different
	}
	return same
}

// twins returns the two pairs of spots that a kinship makes one cell each.
func (k kinship) twins(a, b fall) [2][2]spot {
	if k == same {
		return [2][2]spot{{a.in.at, b.in.at}, {a.out.at, b.out.at}}
	}
	return [2][2]spot{{a.in.at, b.out.at}, {a.out.at, b.in.at}}
}

func (d *drawing) joinFalls(k kinship, a, b fall) (joined bool) {
	for _, twins := range k.twins(a, b) {
		joined = d.join(twins[0], twins[1]) || joined
	}
	return joined
}

// joinOnPits joins on the first two falls whose kinship a way of reasoning finds, and that join anything. The way names its message.
func (r *reasoner) joinOnPits(find func(a, b fall) (k kinship, key string)) bool {
	var falls []fall
	for i, f := range r.facts {
		if f.deed == landed {
			falls = append(falls, fall{r.facts[i-1], f})
		}
	}
	for i, b := range falls {
		for _, a := range falls[:i] {
			if k, key := find(a, b); k != "" && r.joinFalls(k, a, b) {
				r.sayJoined(key+string(k), a.in, b.in, a.in.at, a.out.at)
				return true
			}
		}
	}
	return false
}

// bySight looks for a figure that has a pit of each fall. There they are one cell or two.
func (r *reasoner) bySight(a, b fall) (kinship, string) {
	const key = "worksheet.step.seen."
	for _, k := range []kinship{same, different} {
		for _, twins := range k.twins(a, b) {
			switch p, q := r.resolve(twins[0]), r.resolve(twins[1]); {
			case p == q:
				return k, key
			case p.piece == q.piece:
				return k.opposite(), key
			}
		}
	}
	return "", key
}

// byTrial supposes each kinship, and tells of one that cannot be.
func (r *reasoner) byTrial(a, b fall) (kinship, string) {
	const key = "worksheet.step.so."
	if seen, _ := r.bySight(a, b); seen != "" {
		return "", key
	}
	for _, k := range []kinship{same, different} {
		supposed := r.drawing
		supposed.joinFalls(k, a, b)
		c := supposed.refute(layout{}, a.in.at)
		if c.flaw != "" {
			r.sayClash(&supposed, c, r.words("worksheet.suppose."+string(k), "A", a.in.move, "B", b.in.move))
			return k.opposite(), key
		}
	}
	return "", key
}

// standing lays the figure of the player in question so that they stand on a cell.
func (r *reasoner) standing(c grid.Cell) layout { return layout{}.with(r.resolve(r.asked), c) }

func (r *reasoner) ruleOut(wrong grid.Cell) {
	r.sayClash(&r.drawing, r.refute(r.standing(wrong), r.asked), r.words("worksheet.suppose.cell", "Cell", wrong.String()))
}

func (r *reasoner) sayClash(d *drawing, c clash, supposition string) {
	step := Step{Figures: d.clashing(c), clash: c}
	var named []any
	if c.fact < len(d.facts) {
		move := d.facts[c.fact].move
		step.Moves, named = []int{move}, []any{"Move", move, "Told", r.sheet.Moves[move-1]}
	}
	if c.earlier >= 0 {
		f := d.facts[c.earlier]
		named = append(named, "Earlier", f.move, "Other", narrate.Name(r.sheet.View.Header, d.pieces[f.at.piece].Seat))
		if f.deed != began {
			step.Moves = append(step.Moves, f.move)
		}
	}
	outcome := "worksheet.then"
	if c.best {
		outcome = "worksheet.then.at-best"
	}
	step.Text = supposition + " " + r.words(outcome, "Flaw", r.words("worksheet.flaw."+string(c.flaw), named...))
	r.steps = append(r.steps, step)
}
