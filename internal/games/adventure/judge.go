package adventure

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
)

// State is how a try at a level stands.
type State string

// The states.
const (
	Running State = "running"
	Passed  State = "passed"
	Failed  State = "failed"
)

const (
	// MaxStars is what good reasoning earns.
	MaxStars = 3
	// freeHints cost nothing, so that a child dares to ask. With more, the reasoning was partly the bot's.
	freeHints = 2
)

// Verdict is what a try comes to.
type Verdict struct {
	State State
	// Stars and Par are 0 unless the level is passed.
	Stars int
	// Moves and Hints are the player's. Par is the moves without those that a bot would have spared.
	Moves, Par, Hints int
	Reason            i18n.Text
}

// verdicts are the reasons, in which {moves} and {par} stand for numbers.
type verdicts struct {
	Flawless, Good, Wasteful, Hinted, Unjoined i18n.Text
	Beaten, Late, Resigned                     i18n.Text
}

// Judge gives the verdict on a game that the level dealt. Joined is as for [Level.Coach].
func (l *Level) Judge(ctx context.Context, record game.Record, joined bool) (Verdict, error) {
	match, err := game.Replay(l.kind.Rules, record)
	if err != nil {
		return Verdict{}, err
	}
	view := match.View()
	moves := movesOf(view, l.Seat())
	v := Verdict{State: Failed, Moves: len(moves)}
	for _, move := range moves {
		v.Hints += oneIf(move.Hinted)
	}
	switch {
	case view.Result == game.Win(l.Seat()):
		if v.Par, err = l.parOf(ctx, view, v.Moves); err != nil {
			return Verdict{}, err
		}
		v.State = Passed
		v.Stars, v.Reason = l.award(v, joined)
	case slices.ContainsFunc(moves, func(m game.Line) bool { return m.Action == game.Resign }):
		v.Reason = l.verdicts.Resigned
	case view.Result == game.Draw:
		v.Reason = l.verdicts.Late
	case view.Result != game.Open:
		v.Reason = l.verdicts.Beaten
	default:
		v.State = Running
	}
	numbers := strings.NewReplacer("{moves}", strconv.Itoa(v.Moves), "{par}", strconv.Itoa(v.Par))
	v.Reason = i18n.Text{EN: numbers.Replace(v.Reason.EN), RU: numbers.Replace(v.Reason.RU)}
	return v, nil
}

func (l *Level) parOf(ctx context.Context, view game.View, moves int) (int, error) {
	if l.par > 0 {
		return min(l.par, moves), nil
	}
	waste, err := l.course.waste(ctx, l, view)
	return moves - waste, err
}

// award gives the stars for a win, and names what stood between the player and more.
func (l *Level) award(v Verdict, joined bool) (int, i18n.Text) {
	switch stars := starsFor(v.Moves-v.Par, v.Par); {
	case l.Join && !joined:
		return 1, l.verdicts.Unjoined
	case stars < MaxStars:
		return stars, l.verdicts.Wasteful
	case v.Hints > freeHints:
		return MaxStars - 1, l.verdicts.Hinted
	case v.Moves > v.Par:
		return MaxStars, l.verdicts.Good
	default:
		return MaxStars, l.verdicts.Flawless
	}
}

// starsFor forgives one slip for every ten moves of the par.
func starsFor(waste, par int) int {
	switch {
	case waste <= par/10:
		return MaxStars
	case waste <= 3+par/2:
		return 2
	default:
		return 1
	}
}
