package catalog

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

// Settings choose a set-up: header keys, and the keys of [Game.Options].
type Settings map[string]string

// SettingsOf returns a header's fields by their keys.
func SettingsOf(h game.Header) Settings {
	settings := make(Settings, len(h.Fields))
	for _, f := range h.Fields {
		settings[f.Key] = f.Value
	}
	return settings
}

// Option is one setting. Its label is the message "option.KEY".
type Option struct {
	Key string
	// Default is what leaving the option out comes to, or "" if that is no one value.
	Default string
	// Choices lists the values to pick from; without any, the value is a number
	// from Min to Max. A choice that is a word has the label "word.CHOICE".
	Choices  []string
	Min, Max int
	// LeastSome, where set, is the least number other than 0 that the rules allow.
	LeastSome int
	// House says that the option is a house rule, which the traditional game leaves at its default.
	House bool
}

// The keys that mean the same in every game that has them.
const (
	LimitKey = "limit"
	SizeKey  = "size"
	// LevelKey says how hard the mazes are that the computer draws.
	LevelKey = "level"
	// StartsKey has a cell for each seat, in a game whose maze does not mark them.
	StartsKey = "starts"
)

// LimitOption is the move limit, which every game has.
func LimitOption() Option {
	return Option{Key: LimitKey, Default: strconv.Itoa(game.MaxMoves), Min: 1, Max: game.MaxMoves}
}

// SizeOption offers square mazes by their sides. Traditionally a maze is 6×6.
func SizeOption(sides ...int) Option {
	o := Option{Key: SizeKey, Default: "6x6"}
	for _, side := range sides {
		o.Choices = append(o.Choices, grid.Size{Cols: side, Rows: side}.String())
	}
	return o
}

// SwitchOption is an option that is yes or no.
func SwitchOption(key string, on bool) Option {
	return Option{Key: key, Default: game.FormatBool(on), Choices: []string{"yes", "no"}}
}

// Int reads a number option from a header.
func (o Option) Int(h game.Header) (int, error) {
	fallback, _ := strconv.Atoi(o.Default) // no default counts as 0
	return h.Int(o.Key, fallback, o.Min, o.Max)
}

// Choice reads an option with choices from a header.
func (o Option) Choice(h game.Header) (string, error) {
	return h.Choice(o.Key, o.Default, o.Choices...)
}

// Read returns an option's value in a header, written cleanly.
func (o Option) Read(h game.Header) (string, error) {
	if len(o.Choices) > 0 {
		return o.Choice(h)
	}
	n, err := o.Int(h)
	return strconv.Itoa(n), err
}

// Size reads a [SizeOption] from a header. It takes sizes that are not on offer, too.
func (o Option) Size(h game.Header) (grid.Size, error) {
	if !h.Has(o.Key) {
		return grid.ParseSize(o.Default)
	}
	return h.Size(o.Key)
}

// Option returns the option with that key.
func (g Game) Option(key string) (Option, bool) {
	i := slices.IndexFunc(g.Options, func(o Option) bool { return o.Key == key })
	if i < 0 {
		return Option{}, false
	}
	return g.Options[i], true
}

// CleanOptions judges settings that may hold only options, and writes them cleanly. An empty value stays empty.
func (g Game) CleanOptions(settings Settings) (Settings, error) {
	clean := Settings{}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		o, ok := g.Option(key)
		if !ok {
			return nil, fault.New("catalog.option", "%s has no setting %q", g.Name, fault.Clip(key))
		}
		if clean[key] = ""; settings[key] != "" {
			var err error
			if clean[key], err = o.Read(game.Header{}.With(key, settings[key])); err != nil {
				return nil, err
			}
		}
	}
	return clean, nil
}

// SeatCounts lists the numbers of players that the game takes.
func (g Game) SeatCounts() (counts []int) {
	for n := g.MinSeats; n <= g.MaxSeats; n++ {
		counts = append(counts, n)
	}
	return counts
}

// Preset is a named set-up. Its title is the message "preset.GAME.NAME", and
// its description "preset.GAME.NAME.about".
type Preset struct {
	Name string
	// Seats is the usual number of players.
	Seats    int
	Settings Settings
	// MovesEach, where set, gives a move limit of so many moves for each seat.
	MovesEach int
	// Help, where set, is for those whom the game is meant for. See [Preset.UsualHelp].
	Help Help
	// Uneven says that one side has the better chances, so that a result does not tell the better player.
	Uneven bool
}

// Preset returns the preset with that name, or the default for "".
func (g Game) Preset(name string) (Preset, error) {
	names := make([]string, len(g.Presets))
	for i, p := range g.Presets {
		if p.Name == name || name == "" {
			return p, nil
		}
		names[i] = p.Name
	}
	return Preset{}, fault.New("catalog.preset", "unknown preset %q; %s has: %s", fault.Clip(name), g.Name, strings.Join(names, ", "))
}

// With returns the preset's settings for that many seats, with the changes on top.
func (p Preset) With(seats int, changes Settings) Settings {
	settings := Settings{}
	if p.MovesEach > 0 {
		settings[LimitKey] = strconv.Itoa(min(p.MovesEach*seats, game.MaxMoves))
	}
	maps.Copy(settings, p.Settings)
	maps.Copy(settings, changes)
	return settings
}

// Settings is [Preset.With] for a game that people will play. In a maze that
// is larger than the preset's own, the move limit is larger in proportion.
func (g Game) Settings(p Preset, seats int, changes Settings) Settings {
	if own, asked := g.cells(p.Settings), g.cells(changes); 0 < own && own < asked {
		p.MovesEach = p.MovesEach * asked / own
	}
	return p.With(seats, changes)
}

// cells returns the area of the maze that settings give or ask for, or else 0. Bad ones are for [Game.Deal] to refuse.
func (g Game) cells(settings Settings) int {
	for _, key := range g.MazeKeys {
		if drawing, err := grid.ParseDrawing(settings[key], 1); err == nil {
			return drawing.Size().Area()
		}
	}
	if size, err := grid.ParseSize(settings[SizeKey]); err == nil {
		return size.Area()
	}
	return 0
}
