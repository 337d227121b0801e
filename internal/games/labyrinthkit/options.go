package labyrinthkit

import (
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/labyrinth"
)

// What the generator is asked for. A maze drawn by hand may have more than these allow.
var (
	sizeOption     = catalog.SizeOption(3, 4, 5, 6, 7, 8, 9, 10, 11, 12)
	pitsOption     = catalog.Option{Key: "pits", Max: mostOfAKind, LeastSome: 2}
	riverOption    = catalog.Option{Key: "river", Default: "0", Max: 20, LeastSome: 3}
	arsenalsOption = catalog.Option{Key: "arsenals", Default: "1", Max: mostOfAKind}
	robbersOption  = catalog.Option{Key: "robbers", Default: "1", Max: mostOfAKind}
)

const mostOfAKind = 9

func options() []catalog.Option {
	all := []catalog.Option{
		sizeOption, pitsOption, riverOption, arsenalsOption, robbersOption,
		{Key: "lives", Default: "3", Min: 1, Max: plentyOfLives},
		catalog.SwitchOption("traps", true),
		catalog.LimitOption(),
	}
	for _, kind := range labyrinth.Kinds() {
		if kind.House {
			all = append(all, kindOption(kind))
		}
	}
	for _, rule := range labyrinth.AllHouseRules() {
		all = append(all, ruleOption(rule))
	}
	return all
}

func kindOption(kind labyrinth.Kind) catalog.Option {
	return catalog.Option{Key: kind.Key, Default: "0", Max: min(kind.Most, mostOfAKind), House: true}
}

func ruleOption(rule labyrinth.HouseRule) catalog.Option {
	o := catalog.SwitchOption(rule.String(), false)
	if !rule.IsSwitch() {
		o = catalog.Option{Key: rule.String(), Default: strconv.Itoa(labyrinth.HouseRules{}.Of(rule))}
		o.Min, o.Max = rule.Bounds()
	}
	o.House = true
	return o
}

// briefOf reads what the generator is asked for.
func briefOf(h game.Header) (b labyrinth.Brief, err error) {
	if b.Size, err = sizeOption.Size(h); err != nil {
		return b, err
	}
	if b.House, err = labyrinth.ReadHouseRules(h); err != nil {
		return b, err
	}
	pits := pitsOption
	// The traditional four pits would leave a tiny maze nothing else.
	if pits.Default = "4"; b.Size.Area() < 16 {
		pits.Default = "2"
	}
	counts := map[labyrinth.Outcome]catalog.Option{
		labyrinth.Pit: pits, labyrinth.River: riverOption, labyrinth.Arsenal: arsenalsOption, labyrinth.Robbers: robbersOption,
	}
	for _, kind := range labyrinth.Kinds() {
		if kind.Key == "" {
			continue
		}
		option := counts[kind.Reply]
		if kind.House {
			option = kindOption(kind)
		}
		n, err := option.Int(h)
		if err != nil {
			return b, err
		}
		b = b.WithCount(kind.Reply, n)
	}
	// Whoever asks for wounds means a hospital too.
	if b.House.Has(labyrinth.Wounds) {
		b.Hospitals = max(b.Hospitals, 1)
	}
	return b, nil
}
