package game

import (
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

// Match referees one game and keeps its record. It adds to the game's own
// rules those that all games share: turns, rolls, resigning, draw offers and
// the move limit. It is not safe for concurrent use.
type Match struct {
	state          State
	die, limit     int
	header, public Header

	lines   []Line
	seq     int
	counted int // moves toward the limit
	roll    int
	offers  []Seat
	drawn   bool
}

// NewMatch judges a header and returns the game before its first move.
func NewMatch(rules Rules, h Header) (*Match, error) {
	if err := rules.check(h, rules.Keys); err != nil {
		return nil, err
	}
	opening, err := rules.Open(h)
	if err != nil {
		return nil, fault.AtLine(err, h.endLine)
	}
	limit, err := h.Limit()
	if err != nil {
		return nil, err
	}
	clean := func(fields []Field) Header {
		shared := h.Given(Field{Key: limitKey, Value: strconv.Itoa(limit)})
		return Header{Game: h.Game, Players: slices.Clone(h.Players), Fields: slices.Concat(shared, fields)}
	}
	return &Match{
		state: opening.State, die: rules.Die, limit: limit,
		header: clean(opening.Fields), public: clean(opening.Public),
	}, nil
}

// Replay referees a whole record. It refuses an illegal move, and a stated
// reply or result that differs from the true one.
func Replay(rules Rules, r Record) (*Match, error) {
	m, err := NewMatch(rules, r.Header)
	if err != nil {
		return nil, err
	}
	m.lines = make([]Line, 0, len(r.Lines))
	for _, l := range r.Lines {
		played, err := m.Apply(l)
		switch {
		case err != nil:
			return nil, fault.AtLine(err, l.Number)
		case l.Reply != "" && l.Reply != played.Reply:
			return nil, fault.New("replay.reply", "the reply to this move is %q, not %q", played.Reply, fault.Clip(l.Reply)).At(l.Number)
		}
	}
	if stated := r.resultLine != 0 || r.Result != Open; stated && r.Result != m.Result() {
		return nil, fault.New("replay.result", "the result is %v, not %v", m.Result(), r.Result).At(r.resultLine)
	}
	return m, nil
}

// Result returns how the game stands.
func (m *Match) Result() Result {
	if m.drawn {
		return Draw
	}
	return m.state.Result()
}

// Turn returns the seat to move, or 0 after the end.
func (m *Match) Turn() Seat {
	if m.Result() != Open {
		return 0
	}
	return m.state.Turn()
}

// Playing reports whether the game is open and the seat is still in it.
func (m *Match) Playing(seat Seat) bool { return m.Result() == Open && m.state.Playing(seat) }

// Seq counts the moves made, draw offers included and rolls not.
func (m *Match) Seq() int { return m.seq }

// Dice returns the roll that the next move will use, or 0.
func (m *Match) Dice() int { return m.roll }

// NeedsRoll reports whether the die must be rolled before the next move.
func (m *Match) NeedsRoll() bool { return m.die > 0 && m.roll == 0 && m.Result() == Open }

// Offers lists the seats whose draw offers stand.
func (m *Match) Offers() []Seat { return slices.Clone(m.offers) }

// Actions lists all that the seat may do now. [OfferDraw] and [Resign] come last.
func (m *Match) Actions(seat Seat) []string {
	if !m.Playing(seat) {
		return nil
	}
	var actions []string
	if seat == m.state.Turn() && !m.NeedsRoll() {
		actions = m.state.Actions(m.roll)
	}
	if !slices.Contains(m.offers, seat) {
		actions = append(actions, OfferDraw)
	}
	return append(actions, Resign)
}

// Roll records a roll of the die.
func (m *Match) Roll(roll int) (Line, error) {
	switch {
	case m.Result() != Open:
		return Line{}, fault.ErrOver
	case m.die == 0:
		return Line{}, errNoDie()
	case m.roll != 0:
		return Line{}, fault.New("match.rolled", "the die has been rolled already")
	case roll < 1 || roll > m.die:
		return Line{}, fault.New("match.roll", "a roll is from 1 to %d, not %d", m.die, roll)
	}
	m.roll = roll
	m.lines = append(m.lines, Line{Dice: roll})
	return Line{Dice: roll}, nil
}

// Play carries out a seat's action and returns the line that records it.
// Letter case and extra spaces do not matter. An illegal action changes nothing.
func (m *Match) Play(seat Seat, action string) (Line, error) {
	return m.Apply(Line{Seat: seat, Action: action})
}

// Apply is [Match.Roll] or [Match.Play], by the kind of line. It keeps the
// line's notes and ignores its reply.
func (m *Match) Apply(l Line) (Line, error) {
	if l.IsRoll() {
		return m.Roll(l.Dice)
	}
	played := Line{Seat: l.Seat, Action: textfile.Fold(l.Action), Hinted: l.Hinted, Cause: l.Cause}
	if err := CheckMover(m, played); err != nil {
		return Line{}, err
	}
	var err error
	if played.Action == OfferDraw {
		err = m.offer(l.Seat)
	} else {
		err = m.move(&played)
	}
	if err != nil {
		return Line{}, err
	}
	m.seq++
	m.lines = append(m.lines, played)
	return played, nil
}

func (m *Match) offer(seat Seat) error {
	if slices.Contains(m.offers, seat) {
		return fault.New("match.offered", "your offer of a draw already stands")
	}
	m.offers = append(m.offers, seat)
	playing := 0
	for i := range m.header.Seats() {
		if m.state.Playing(Seat(i + 1)) {
			playing++
		}
	}
	m.drawn = len(m.offers) == playing
	return nil
}

func (m *Match) move(l *Line) (err error) {
	switch {
	case l.Action == Resign:
		m.state.Resign(l.Seat)
	case m.NeedsRoll():
		return fault.New("match.no-roll", "the die must be rolled first, with a line like \"dice 4\"")
	default:
		if l.Action, l.Reply, err = m.state.Play(l.Action, m.roll); err != nil {
			return err
		}
		m.roll = 0
	}
	m.offers = m.offers[:0]
	m.counted++
	m.drawn = m.counted == m.limit && m.state.Result() == Open
	return nil
}

// Record returns the game so far, secrets included. It takes constant time,
// and later moves do not change it; the caller must not either.
func (m *Match) Record() Record {
	return Record{Header: m.header, Lines: slices.Clip(m.lines), Result: m.Result()}
}

// View is [Match.Record] with the secrets replaced by what everybody is told.
func (m *Match) View() View {
	return View{Header: m.public, Lines: slices.Clip(m.lines), Result: m.Result()}
}
