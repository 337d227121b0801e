package catalog

import (
	"github.com/igroteka/igroteka/internal/bot/roachbot"
	"github.com/igroteka/igroteka/roaches"
)

func roachesGame() Game {
	return Game{
		Rules:  roaches.Rules(),
		NewBot: roachbot.New,
		Options: []Option{
			{Key: "rules", Choices: []string{"classic", "master"}},
			{Key: "swarm", Min: 1, Max: roaches.MaxRoaches},
			{Key: "dinner", Max: roaches.MaxRoaches},
			limitOption,
		},
		Presets: []Preset{
			{Name: "fair", Seats: 2, MovesEach: 150, Settings: Settings{"rules": "master", "swarm": "18", "dinner": "14"}},
			{Name: "classic", Seats: 2, MovesEach: 150, Settings: Settings{"rules": "classic"}},
			{Name: "master", Seats: 2, MovesEach: 150, Settings: Settings{"rules": "master"}},
		},
	}
}
