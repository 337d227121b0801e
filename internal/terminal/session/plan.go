// Package session runs games at one keyboard, for the full-screen and the plain
// terminal alike: it seats people and bots, rolls the die, saves after every
// move and keeps the profile. For an online table it keeps the seat.
package session

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/names"
)

// Player is who sits in a seat.
type Player struct {
	Name string `json:"name"`
	// Bot is the bot's level, or "" for a person.
	Bot bot.Level `json:"bot,omitempty"`
	// Help is the person's own, in place of the plan's MapHelp.
	Help catalog.Help `json:"help,omitempty"`
}

// Plan is all that is chosen before a game. It is stored with the game.
type Plan struct {
	Game    string   `json:"game"`
	Preset  string   `json:"preset"`
	Players []Player `json:"players"`
	// Changes go on top of the preset's settings. A maze from a file is among them.
	Changes catalog.Settings `json:"changes,omitempty"`
	MapHelp catalog.Help     `json:"mapHelp"`
	// Seed settles the mazes, the dice and the bots' choices.
	Seed uint64 `json:"seed,string"`
}

// NewPlan seats one person in a preset, and bots of a level in its other seats.
func NewPlan(g catalog.Game, preset catalog.Preset, level bot.Level) Plan {
	p := Plan{Game: g.Name, Preset: preset.Name, Players: []Player{{}}, MapHelp: preset.UsualHelp(false), Seed: rand.Uint64()}
	return p.Seated(preset.Seats, level)
}

// Seated returns the plan for that many seats. Bots of a level take any new ones.
func (p Plan) Seated(seats int, level bot.Level) Plan {
	p.Players = slices.Clone(p.Players[:min(seats, len(p.Players))])
	for len(p.Players) < seats {
		p.Players = append(p.Players, Player{Bot: level})
	}
	return p
}

// Again returns the plan for another game of the same kind.
func (p Plan) Again() Plan {
	p.Seed = rand.New(rand.NewPCG(p.Seed, streamAgain)).Uint64()
	return p
}

// Named returns the plan with a name for each player who has none, and with twins told apart.
func (p Plan) Named(lang i18n.Lang) Plan {
	alone := len(p.People()) == 1
	p.Players = slices.Clone(p.Players)
	taken := func(name string) bool { return names.Taken(name, p.Names()) }
	for i, player := range p.Players {
		switch {
		case !names.Blank(player.Name):
		case player.Bot != "":
			p.Players[i].Name = player.Bot.Character(taken).Name(lang)
		case alone:
			p.Players[i].Name = lang.T("play.player")
		default:
			p.Players[i].Name = lang.T("play.player") + " " + strconv.Itoa(i+1)
		}
	}
	for i, name := range names.Distinct(p.Names()) {
		p.Players[i].Name = name
	}
	return p
}

// Player returns who sits in a seat.
func (p Plan) Player(seat game.Seat) Player { return p.Players[seat-1] }

// People lists the seats that no bot has.
func (p Plan) People() []game.Seat {
	var seats []game.Seat
	for i, player := range p.Players {
		if player.Bot == "" {
			seats = append(seats, game.Seat(i+1))
		}
	}
	return seats
}

// Names lists the players' names in the order of their seats.
func (p Plan) Names() []string {
	all := make([]string, len(p.Players))
	for i, player := range p.Players {
		all[i] = player.Name
	}
	return all
}

// Settings returns the preset's settings with the changes on top.
func (p Plan) Settings(g catalog.Game) (catalog.Settings, error) {
	preset, err := g.Preset(p.Preset)
	return g.Against(p.levels(), g.Settings(preset, len(p.Players), p.Changes)), err
}

// levels lists the bots in the order of their seats, with "" for a person.
func (p Plan) levels() []bot.Level {
	levels := make([]bot.Level, len(p.Players))
	for i, player := range p.Players {
		levels[i] = player.Bot
	}
	return levels
}

// Changed reports whether the plan departs from its preset.
func (p Plan) Changed(g catalog.Game) bool {
	preset, err := g.Preset(p.Preset)
	settings := preset.With(len(p.Players), nil)
	for key, value := range p.Changes {
		if settings[key] != value {
			return true
		}
	}
	return err != nil
}

// Draws returns the key of the maze that a seat is to draw, or "" if the game
// has none or a file has settled it.
func (p Plan) Draws(g catalog.Game, seat game.Seat) string {
	if g.DrawnBy == nil {
		return ""
	}
	if key := g.DrawnBy(seat, len(p.Players)); p.Changes[key] == "" {
		return key
	}
	return ""
}

// The seed's independent streams. Dice and bots take a range each.
const (
	streamDeal = iota
	streamAgain
	streamBots = 1 << 8
	streamDice = 1 << 16
)

// Deal sets the game up, with the mazes that people drew. Designing the others
// can take a moment.
func (p Plan) Deal(g catalog.Game, drawn catalog.Settings) (*game.Match, error) {
	settings, err := p.Settings(g)
	if err != nil {
		return nil, err
	}
	maps.Copy(settings, drawn)
	return g.Deal(p.Names(), settings, rand.New(rand.NewPCG(p.Seed, streamDeal)))
}

// ParsePlayers reads names, "bot" and "bot:LEVEL". A bare "bot" has the given level.
func ParsePlayers(words []string, level bot.Level) ([]Player, error) {
	players := make([]Player, len(words))
	for i, word := range words {
		word = strings.TrimSpace(word)
		kind, ownLevel, hasLevel := strings.Cut(strings.ToLower(word), ":")
		var err error
		switch {
		case kind != "bot" && kind != "бот":
			players[i].Name, err = names.Clean(word)
		case hasLevel:
			players[i].Bot, err = bot.ParseLevel(strings.TrimSpace(ownLevel))
		default:
			players[i].Bot = level
		}
		if err != nil {
			return nil, err
		}
	}
	return players, nil
}
