package adventure

import (
	"slices"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
)

// Tip is a word from the coach. The zero Tip says nothing.
type Tip struct {
	i18n.Text
	// Do is the action that the tip asks for, where it asks for just one. It is legal on the player's turn.
	Do string
}

// A tip is given when all the signs in When hold. One that begins with "!" must not.
type tip struct {
	Tip
	When string
}

func (t tip) signs() []string { return strings.Fields(strings.ReplaceAll(t.When, "!", "")) }

// signs are the things that have just happened, or are so, in a player's view.
type signs map[string]bool

// commonSigns hold in any game: before the player's first, second and third move, and once two pieces are joined.
var commonSigns = []string{"start", "second", "third", "joined"}

func (s signs) match(t tip) bool {
	return !slices.ContainsFunc(strings.Fields(t.When), func(word string) bool {
		sign, negated := strings.CutPrefix(word, "!")
		return s[sign] == negated
	})
}

// Coach returns the first of the level's tips that fits a running game.
// Joined says whether the player has joined two pieces in the notebook.
func (l *Level) Coach(view game.View, joined bool) Tip {
	seen, err := l.course.notice(view, l.Seat())
	if err != nil || view.Result != game.Open {
		return Tip{}
	}
	made := len(movesOf(view, l.Seat()))
	seen["start"], seen["second"], seen["third"], seen["joined"] = made == 0, made == 1, made == 2, joined
	if i := slices.IndexFunc(l.tips, seen.match); i >= 0 {
		return l.tips[i].Tip
	}
	return Tip{}
}

func movesOf(view game.View, seat game.Seat) []game.Line {
	return slices.DeleteFunc(slices.Clone(view.Lines), func(l game.Line) bool { return l.Seat != seat || !l.Counts() })
}
