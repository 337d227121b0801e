package catalog

import (
	"cmp"
	"io"
	"maps"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/i18n"
)

// ExitsKey is the house rule that counts the gaps in a maze's outer wall.
const ExitsKey = "exits"

// HouseOptions lists the options that are house rules.
func (g Game) HouseOptions() []Option {
	return slices.DeleteFunc(slices.Clone(g.Options), func(o Option) bool { return !o.House })
}

// PlainOptions lists the other options.
func (g Game) PlainOptions() []Option {
	return slices.DeleteFunc(slices.Clone(g.Options), func(o Option) bool { return o.House })
}

// Drawn reports whether a maze's drawing settles an option, so that there is nothing to choose.
func (g Game) Drawn(o Option) bool {
	return o.Key == ExitsKey || o.Key != LimitKey && !slices.Contains(g.Keys, o.Key)
}

// InForce returns the house rules by which a header departs from the traditional game. Only a view's has them all.
func (g Game) InForce(h game.Header) Settings {
	rules := Settings{}
	for _, o := range g.HouseOptions() {
		if f, _ := h.Field(o.Key); cmp.Or(f.Value, o.Default) != o.Default {
			rules[o.Key] = f.Value
		}
	}
	return rules
}

// Explanation is a house rule in force, in words.
type Explanation struct{ Title, About string }

// Explain words a house rule that has a value. The title of one that is only on or off leaves the value out.
func (o Option) Explain(lang i18n.Lang, value string) Explanation {
	title := lang.T("option." + o.Key)
	if o.Max > 1 {
		title += ": " + value
	}
	return Explanation{title, lang.T("option." + o.Key + ".about")}
}

// ExitsOf returns the value of [ExitsKey] that fits a drawing: "" for a single exit, or none.
func ExitsOf(d grid.Drawing) string {
	if gaps := len(d.Gaps()); gaps > 1 {
		return strconv.Itoa(gaps)
	}
	return ""
}

// OpenMazeUnder is [Game.OpenMaze] that takes the house rules among the settings for a bare
// drawing, and counts its exits. A record has its own rules.
func (g Game) OpenMazeUnder(r io.Reader, settings Settings) (Board, error) {
	if len(g.HouseOptions()) == 0 {
		return g.OpenMaze(r)
	}
	file, err := g.ReadBoard(r)
	if err != nil {
		return Board{}, err
	}
	if file.Form != BareDrawing {
		return file.judge()
	}
	drawing, err := file.Header.Drawing(g.DrawingKey())
	if err != nil {
		return Board{}, err
	}
	rules := Settings{ExitsKey: ExitsOf(drawing)}
	for _, o := range g.HouseOptions() {
		if !g.Drawn(o) {
			rules[o.Key] = settings[o.Key]
		}
	}
	board, err := file.JudgeWith(rules)
	if err == nil {
		maps.Copy(board.Settings, rules)
	}
	return board, err
}

// MazeLike returns the settings that ask for a new maze with the size and the marks that a view
// tells of, as far as the options go. House rules live in those marks too.
func (g Game) MazeLike(view game.Header) Settings {
	settings := Settings{}
	for _, key := range g.ViewKeys {
		o, _ := g.Option(key)
		f, _ := view.Field(key)
		if n, err := strconv.Atoi(f.Value); err == nil {
			f.Value = strconv.Itoa(min(n, o.Max))
		}
		settings[key] = f.Value
	}
	return settings
}
