package gametest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
)

const (
	suiteGames = 40
	// suiteLimit keeps the random games short; the limit is one of the ways to end.
	suiteLimit = "300"
)

// Subject is a game under [Suite].
type Subject struct {
	Rules game.Rules
	// Deal returns a random legal header.
	Deal func(rng *rand.Rand) game.Header
	// Candidates lists every action that can be written for the header, legal or not.
	Candidates func(h game.Header) []string
	// Twin returns a header with other secrets and the same public facts. It is
	// nil for a game that hides nothing.
	Twin func(h game.Header, rng *rand.Rand) game.Header
}

// Suite checks, on seeded random games, what must hold for every game.
func Suite(t *testing.T, s Subject) {
	t.Helper()
	for name, property := range map[string]func(*testing.T, *rand.Rand){
		"random play ends and records round-trip":     s.roundTrip,
		"listed actions are exactly the legal ones":   s.legality,
		"unseen secrets make no difference to a view": s.secrecy,
	} {
		t.Run(name, func(t *testing.T) {
			for seed := range uint64(suiteGames) {
				if property(t, rand.New(rand.NewPCG(seed, 0))); t.Failed() {
					t.Fatalf("with seed %d", seed)
				}
			}
		})
	}
}

// RandomLine picks a legal next line of an open game: mostly a move of the seat
// whose turn it is, now and then a draw offer or a resignation by any seat.
func RandomLine(rules game.Rules, m *game.Match, rng *rand.Rand) game.Line {
	if seat := game.Seat(1 + rng.IntN(m.View().Seats())); m.Playing(seat) {
		switch luck := rng.IntN(600); {
		case luck == 0:
			return game.Line{Seat: seat, Action: game.Resign}
		case luck < 6 && m.View().Seats() > 1 && !slices.Contains(m.Offers(), seat):
			return game.Line{Seat: seat, Action: game.OfferDraw}
		}
	}
	if m.NeedsRoll() {
		return game.Line{Dice: 1 + rng.IntN(rules.Die)}
	}
	moves := slices.DeleteFunc(m.Actions(m.Turn()), func(a string) bool { return a == game.Resign || a == game.OfferDraw })
	return game.Line{Seat: m.Turn(), Action: moves[rng.IntN(len(moves))]}
}

func (s Subject) start(t *testing.T, h game.Header) *game.Match {
	t.Helper()
	m, err := game.NewMatch(s.Rules, h.With("limit", suiteLimit))
	if err != nil {
		t.Fatalf("%v\n%v", err, h)
	}
	return m
}

func apply(t *testing.T, m *game.Match, l game.Line) game.Line {
	t.Helper()
	played, err := m.Apply(l)
	if err != nil {
		t.Fatalf("%q is listed but refused: %v\n%v", l, err, m.Record())
	}
	return played
}

func (s Subject) roundTrip(t *testing.T, rng *rand.Rand) {
	m := s.start(t, s.Deal(rng))
	for lines := 0; m.Result() == game.Open; lines++ {
		if lines > game.MaxMoves {
			t.Fatal("the game outlasts its limit")
		}
		apply(t, m, RandomLine(s.Rules, m, rng))
	}
	want := m.Record().String()
	bare := m.Record()
	bare.Lines = slices.Clone(bare.Lines)
	for i := range bare.Lines {
		bare.Lines[i].Reply = ""
	}
	for _, text := range []string{want, bare.String()} {
		if got := Replay(t, s.Rules, text).Record().String(); got != want {
			t.Errorf("the record\n%s\ncomes back as\n%s", text, got)
		}
	}
	view, err := game.ReadView(strings.NewReader(m.View().String()))
	if err != nil || view.String() != m.View().String() {
		t.Errorf("the view\n%v\ncomes back as\n%v\n%v", m.View(), view, err)
	}
}

func (s Subject) legality(t *testing.T, rng *rand.Rand) {
	h := s.Deal(rng)
	candidates := append(s.Candidates(h), game.Pass, game.Resign, game.OfferDraw, "", "juggle")
	for m := s.start(t, h); ; apply(t, m, RandomLine(s.Rules, m, rng)) {
		over := m.Result() != game.Open
		if over || rng.IntN(60) == 0 {
			s.checkActions(t, m, candidates)
		}
		if over {
			return
		}
	}
}

func (s Subject) checkActions(t *testing.T, m *game.Match, candidates []string) {
	before := m.Record()
	for seat := range game.Seat(before.Seats() + 2) {
		listed := m.Actions(seat)
		for i, action := range listed {
			if slices.Index(listed, action) != i {
				t.Errorf("%q is listed twice", action)
			}
			fork, err := game.Replay(s.Rules, before)
			if err != nil {
				t.Fatal(err)
			}
			if played := apply(t, fork, game.Line{Seat: seat, Action: action}); played.Action != action {
				t.Errorf("%q is recorded as %q", action, played.Action)
			}
		}
		for _, action := range candidates {
			if slices.Contains(listed, action) {
				continue
			}
			if _, err := m.Play(seat, action); fault.Code(err) == "" {
				t.Fatalf("seat %d's %q is not listed, and gets %v in place of a reason\n%v", seat, action, err, before)
			}
		}
	}
	if m.Record().String() != before.String() {
		t.Errorf("refused actions changed the record\n%v", m.Record())
	}
}

// secrecy plays the same lines in twin games for as long as the replies agree.
func (s Subject) secrecy(t *testing.T, rng *rand.Rand) {
	h := s.Deal(rng)
	m := s.start(t, h)
	if s.Twin == nil {
		if m.View().String() != m.Record().String() {
			t.Error("the game hides something, so it needs a Twin")
		}
		return
	}
	twin := s.start(t, s.Twin(h, rng))
	for twin.Record().String() == m.Record().String() {
		twin = s.start(t, s.Twin(h, rng))
	}
	for {
		if m.View().String() != twin.View().String() {
			t.Fatalf("the views differ:\n%v\n%v", m.View(), twin.View())
		}
		for seat := range game.Seat(h.Seats() + 1) {
			if !slices.Equal(m.Actions(seat), twin.Actions(seat)) {
				t.Fatalf("seat %d's actions differ: %v and %v", seat, m.Actions(seat), twin.Actions(seat))
			}
		}
		if m.Result() != game.Open {
			return
		}
		if l := RandomLine(s.Rules, m, rng); apply(t, m, l) != apply(t, twin, l) {
			return
		}
	}
}
