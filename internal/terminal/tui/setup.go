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
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/internal/terminal/session"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// setup is the form before a game.
type setup struct {
	*app
	game catalog.Game
	plan session.Plan
}

func (a *app) setUp(g catalog.Game, plan session.Plan) {
	a.push(&list{app: a, content: (&setup{app: a, game: g, plan: plan}).listing})
}

func (s *setup) listing() listing {
	preset := "preset." + s.game.Name + "." + s.plan.Preset
	items := []item{
		{label: s.lang.T("tui.start"), about: s.lang.T("game." + s.game.Name + ".about"), enter: func() { s.begin(s.plan.Again()) }},
		{label: s.lang.T("tui.rules"), enter: func() { s.showRules(game.Header{Game: s.game.Name}) }},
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
		items = append(items, s.helpItems()...)
	}
	for _, option := range s.game.PlainOptions() {
		items = append(items, s.optionItem(option))
	}
	if house := s.game.HouseOptions(); len(house) > 0 {
		items = append(items, s.houseItem(house))
	}
	items[firstOption].apart = true
	return listing{title: s.lang.T("game." + s.game.Name), items: items, keys: s.lang.T("tui.keys.setup")}
}

// houseItem is the one row behind which the house rules are.
func (s *setup) houseItem(options []catalog.Option) item {
	var inForce []string
	for _, o := range options {
		if s.value(s.plan, o) != o.Default {
			inForce = append(inForce, strings.ToLower(s.lang.T("option."+o.Key)))
		}
	}
	title := s.lang.T("play.house")
	form := func() listing {
		items := []item{{label: s.lang.T("play.house.back"), enter: s.pop}}
		for _, o := range options {
			items = append(items, s.optionItem(o))
		}
		items[1].apart = true
		return listing{title: title, items: items, keys: s.lang.T("tui.keys.setup")}
	}
	row := item{
		label: title, value: s.lang.T("play.house.none"), about: s.lang.T("play.house.about"),
		enter: func() { s.push(&list{app: s.app, content: form, cursor: 1}) },
	}
	if len(inForce) > 0 {
		row.value, row.about = strconv.Itoa(len(inForce)), i18n.Capital(strings.Join(inForce, ", "))+"."
	}
	return row
}

// helpItems choose the help with the map: each person's, where there are several.
func (s *setup) helpItems() []item {
	choose := func(label string, help catalog.Help, chosen *catalog.Help) item {
		key := "tui.map-help." + string(help)
		return item{label: label, value: s.lang.T(key), about: s.lang.T(key + ".about"), adjust: func(step int) {
			*chosen = neighbour(catalog.Helps(), help, step)
		}}
	}
	people, named := s.plan.People(), s.plan.Named(s.lang)
	if len(people) == 0 {
		return []item{choose(s.lang.T("tui.map-help"), s.plan.MapHelp, &s.plan.MapHelp)}
	}
	items := make([]item, len(people))
	for i, seat := range people {
		label := s.lang.T("tui.map-help")
		if len(people) > 1 {
			label = s.lang.T("tui.map-help.of", "Name", named.Player(seat).Name)
		}
		items[i] = choose(label, s.plan.HelpOf(seat), &s.plan.Players[seat-1].Help)
	}
	return items
}

// turnSitter changes who sits in a seat. In a preset with its own help, that changes who gets which.
func (s *setup) turnSitter(player *session.Player, step int) {
	wasPerson := player.Bot == ""
	player.Bot = neighbour(append([]bot.Level{""}, bot.Levels()...), player.Bot, step)
	if preset, _ := s.game.Preset(s.plan.Preset); preset.Help != "" && wasPerson != (player.Bot == "") {
		s.plan = s.plan.WithUsualHelp(preset)
	}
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
	if next.Help != presets[i].Help {
		s.plan = s.plan.WithUsualHelp(next)
	}
	s.plan.Preset, s.plan.Changes = next.Name, nil
}

func (s *setup) seatItem(seat game.Seat) item {
	player := &s.plan.Players[seat-1]
	place := strconv.Itoa(int(seat)) + "."
	if s.game.Name == roaches.Rules().Name {
		place = phrases.Side(s.lang, seat) + ":"
	}
	return item{
		label: "  " + place + " " + s.plan.Named(s.lang).Player(seat).Name, value: phrases.Kind(s.lang, *player), about: s.lang.T("tui.seat.about"),
		adjust: func(step int) { s.turnSitter(player, step) },
		enter: func() {
			s.push(&nameField{app: s.app, typed: []rune(player.Name), done: func(name string) { player.Name = name }})
		},
	}
}

// value returns an option's value under a plan.
func (s *setup) value(plan session.Plan, o catalog.Option) string {
	settings, _ := plan.Settings(s.game) // the form offers only presets that exist
	return cmp.Or(settings[o.Key], o.Default)
}

func (s *setup) optionItem(o catalog.Option) item {
	value := s.value(s.plan, o)
	var about string
	if o.House {
		about = s.lang.T("option." + o.Key + ".about")
	}
	return item{label: s.lang.T("option." + o.Key), value: phrases.Value(s.lang, o.Key, value), about: about, adjust: func(step int) {
		changes := catalog.Settings{}
		maps.Copy(changes, s.plan.Changes)
		delete(changes, o.Key)
		s.plan.Changes = changes
		// Going back to the preset's value is no change, which matters for the awards.
		if next := stepOption(o, value, step); next != s.value(s.plan, o) {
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
	for 0 < number && number < o.LeastSome {
		number += step
	}
	if number < o.Min && o.Default == "" && o.Min > 0 {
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
