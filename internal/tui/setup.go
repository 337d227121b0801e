package tui

import (
	"cmp"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/local"
	"github.com/igroteka/igroteka/internal/status"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// usual is what the rules take for an option that is left out.
var usual = catalog.Settings{
	"river": "0", "arsenals": "1", "robbers": "1", "lives": "3", "traps": "yes",
	"even": "no", "dinner": "13", "limit": strconv.Itoa(game.MaxMoves),
}

// leastSome is the least number, other than none, that the rules allow.
var leastSome = map[string]int{"pits": 2, "river": 3}

// setup is the form before a game.
type setup struct {
	*app
	game catalog.Game
	plan local.Plan
}

func (a *app) setUp(g catalog.Game, plan local.Plan) {
	a.push(&list{app: a, content: (&setup{app: a, game: g, plan: plan}).listing})
}

func (s *setup) listing() listing {
	preset := "preset." + s.game.Name + "." + s.plan.Preset
	items := []item{
		{label: s.lang.T("tui.start"), about: s.lang.T("game." + s.game.Name + ".about"), enter: func() { s.begin(s.plan.Again()) }},
		{label: s.lang.T("tui.rules"), enter: func() { s.showRules(s.game.Name) }},
		{label: s.lang.T("tui.preset"), value: s.lang.T(preset), about: s.lang.T(preset + ".about"), adjust: s.turnPreset, apart: true},
	}
	if s.game.MinSeats < s.game.MaxSeats {
		items = append(items, item{label: s.lang.T("tui.seats"), value: strconv.Itoa(len(s.plan.Players)), adjust: func(step int) {
			s.plan = s.plan.Seated(max(s.game.MinSeats, min(len(s.plan.Players)+step, s.game.MaxSeats)), s.level)
		}})
	}
	for i := range s.plan.Players {
		items = append(items, s.seatItem(game.Seat(i+1)))
	}
	firstOption := len(items)
	if s.game.Name == labyrinth.Rules().Name {
		help := "tui.map-help." + string(s.plan.MapHelp)
		items = append(items, item{label: s.lang.T("tui.map-help"), value: s.lang.T(help), about: s.lang.T(help + ".about"), adjust: func(step int) {
			s.plan.MapHelp = neighbour(local.MapHelps(), s.plan.MapHelp, step)
		}})
	}
	for _, option := range s.game.Options {
		items = append(items, s.optionItem(option))
	}
	items[firstOption].apart = true
	return listing{title: s.lang.T("game." + s.game.Name), items: items, keys: s.lang.T("tui.keys.setup")}
}

// neighbour returns the choice that is a step away, in a circle.
func neighbour[T comparable](choices []T, current T, step int) T {
	return choices[around(slices.Index(choices, current), step, len(choices))]
}

func (s *setup) turnPreset(step int) {
	presets := s.game.Presets
	i := slices.IndexFunc(presets, func(p catalog.Preset) bool { return p.Name == s.plan.Preset })
	next := presets[around(i, step, len(presets))]
	// A number of players that was chosen on purpose stays.
	if len(s.plan.Players) == presets[i].Seats || next.Seats == 1 {
		s.plan = s.plan.Seated(next.Seats, s.level)
	}
	s.plan.Preset, s.plan.Changes = next.Name, nil
}

func (s *setup) seatItem(seat game.Seat) item {
	player := &s.plan.Players[seat-1]
	place := strconv.Itoa(int(seat)) + "."
	if s.game.Name == roaches.Rules().Name {
		place = status.Side(s.lang, seat) + ":"
	}
	return item{
		label: "  " + place + " " + s.plan.Named(s.lang).Player(seat).Name, value: status.Kind(s.lang, *player), about: s.lang.T("tui.seat.about"),
		adjust: func(step int) { player.Bot = neighbour(append([]bot.Level{""}, bot.Levels()...), player.Bot, step) },
		enter: func() {
			s.push(&nameField{app: s.app, typed: []rune(player.Name), done: func(name string) { player.Name = name }})
		},
	}
}

// value returns an option's value under a plan.
func (s *setup) value(plan local.Plan, key string) string {
	settings, _ := plan.Settings(s.game) // the form offers only presets that exist
	return cmp.Or(settings[key], usual[key])
}

func (s *setup) optionItem(o catalog.Option) item {
	value := s.value(s.plan, o.Key)
	shown := strings.Replace(value, "x", "×", 1)
	switch {
	case value == "":
		shown = "—"
	case s.lang.Has("word." + value):
		shown = s.lang.T("word." + value)
	case s.lang.Has("level." + value):
		shown = s.lang.T("tui.maze-level." + value)
	}
	return item{label: s.lang.T("option." + o.Key), value: shown, adjust: func(step int) {
		changes := catalog.Settings{}
		maps.Copy(changes, s.plan.Changes)
		delete(changes, o.Key)
		s.plan.Changes = changes
		// Going back to the preset's value is no change, which matters for the awards.
		if next := stepOption(o, value, step); next != s.value(s.plan, o.Key) {
			changes[o.Key] = next
		}
	}}
}

func stepOption(o catalog.Option, value string, step int) string {
	if len(o.Choices) > 0 {
		return neighbour(o.Choices, value, step)
	}
	number, _ := strconv.Atoi(value) // none counts as 0
	stride := 1
	if o.Max > 100 {
		stride = 50
	}
	number = (number + step*stride) / stride * stride
	for 0 < number && number < leastSome[o.Key] {
		number += step
	}
	if number < o.Min && usual[o.Key] == "" && o.Min > 0 {
		return ""
	}
	return strconv.Itoa(max(o.Min, min(number, o.Max)))
}

// nameField takes a player's name. An empty one brings the usual name back.
type nameField struct {
	*app
	typed []rune
	done  func(name string)
}

func (f *nameField) press(k key) {
	switch {
	case k.is("esc"):
		f.pop()
	case k.is("enter"):
		f.done(strings.TrimSpace(string(f.typed)))
		f.pop()
	case k.is("backspace"):
		f.typed = f.typed[:max(0, len(f.typed)-1)]
	default:
		for _, r := range k.text {
			if len(f.typed) < game.MaxName && unicode.IsPrint(r) && r != unicode.ReplacementChar {
				f.typed = append(f.typed, r)
			}
		}
	}
}

func (f *nameField) draw(width, height int) page {
	field := box("▸ "+string(f.typed)+bold.Reverse(true).Render(" "), listWidth, 1)
	body := stacked(bold.Render(f.lang.T("tui.name.ask", "Count", game.MaxName)), "", field)
	return page{title: f.lang.T("tui.name"), body: middle(body, width, height), keys: f.lang.T("tui.keys.name")}
}
