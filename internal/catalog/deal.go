package catalog

import (
	"cmp"
	cryptorand "crypto/rand"
	"maps"
	"math/rand/v2"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/fault"
)

// Deal starts a game for the players. The same settings and random source give
// the same game. A setting with an empty value counts as left out.
func (g Game) Deal(players []string, settings Settings, rng *rand.Rand) (*game.Match, error) {
	h := game.Header{Game: g.Name, Players: players}
	for _, key := range slices.Sorted(maps.Keys(settings)) {
		if value := settings[key]; value != "" {
			h.Fields = append(h.Fields, game.Field{Key: key, Value: value})
		}
	}
	return g.Start(h, rng)
}

// Start is [Game.Deal] for settings that stand in a header, whose lines a refusal can name.
func (g Game) Start(h game.Header, rng *rand.Rand) (*game.Match, error) {
	// With the wrong number of seats there is nothing to draw, and the match says why.
	if g.Fill != nil && g.CheckSeats(h.Seats()) == nil {
		var err error
		if h, err = g.Fill(h, rng); err != nil {
			return nil, err
		}
	}
	return game.NewMatch(g.Rules, h)
}

// Against returns the settings for a game with those bots, in which a person's
// place holds "". Unless the settings say otherwise, the computer draws its
// mazes as well as the first bot plays.
func (g Game) Against(bots []bot.Level, settings Settings) Settings {
	first := cmp.Or(bots...)
	if _, draws := g.Option(LevelKey); !draws || first == "" || settings[LevelKey] != "" {
		return settings
	}
	against := Settings{}
	maps.Copy(against, settings)
	against[LevelKey] = string(first)
	return against
}

// DrawMaze draws a maze for a player who must hand one in.
func (g Game) DrawMaze(size string, level bot.Level, rng *rand.Rand) (string, error) {
	if g.DrawnBy == nil {
		return "", fault.New("surprise.game", "the players of %s draw no mazes", g.Name)
	}
	match, err := g.Deal(NumberedPlayers(1), Settings{SizeKey: size, LevelKey: string(level)}, rng)
	if err != nil {
		return "", err
	}
	maze, err := match.Record().Require(g.MazeKeys[0])
	return maze.Value, err
}

// NumberedPlayers names the seats of a record that nobody has played yet, the same in every language.
func NumberedPlayers(seats int) []string {
	names := make([]string, seats)
	for i := range names {
		names[i] = "Player " + strconv.Itoa(i+1)
	}
	return names
}

// SecretSource returns a random source that no player can guess.
func SecretSource() *rand.Rand {
	var seed [32]byte
	cryptorand.Read(seed[:])
	return rand.New(rand.NewChaCha8(seed))
}
