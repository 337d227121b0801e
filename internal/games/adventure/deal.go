package adventure

import (
	"context"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/internal/catalog"
)

// maxDrafts is far more than any level needs, so that a demand which no maze meets is an error and no hang.
const maxDrafts = 20_000

// A recipe says how a level's games are dealt.
type recipe struct {
	Settings catalog.Settings
	Rolls    []int
	// Hall takes the inner walls out of a Labyrinth, and Shut walls in so many cells, from the player's start on.
	Hall bool
	Shut int
	// Least and Most are the demands, by measure.
	Least, Most map[string]int
}

// Deal is one game of a level.
type Deal struct {
	// Settings are the changes to the game's first preset. They hold the secrets.
	Settings catalog.Settings
	// Rolls are the die's, over and over. Without any it is rolled fairly.
	Rolls []int
}

// Deal draws a fresh game of the level's kind. It may draft many mazes, so it is slow.
func (l *Level) Deal(ctx context.Context, rng *rand.Rand) (Deal, error) {
	// An empty value takes a setting away, so a level owes nothing to a preset.
	deal := Deal{Settings: catalog.Settings{}, Rolls: l.recipe.Rolls}
	for key := range l.kind.Presets[0].Settings {
		deal.Settings[key] = ""
	}
	maps.Copy(deal.Settings, l.recipe.Settings)
	if l.course.draft == nil {
		return deal, nil
	}
	for range maxDrafts {
		if err := ctx.Err(); err != nil {
			return Deal{}, err
		}
		hidden, fits, err := l.course.draft(l, rng)
		if err != nil {
			return Deal{}, fmt.Errorf("level %q: %w", l.ID, err)
		}
		if fits {
			maps.Copy(deal.Settings, hidden)
			return deal, nil
		}
	}
	return Deal{}, fmt.Errorf("level %q: none of %d mazes met its demands", l.ID, maxDrafts)
}

// A measure tells one thing about a draft.
type measure[D any] struct {
	name string
	of   func(draft D) int
}

func namesOf[D any](measures []measure[D]) []string {
	names := make([]string, len(measures))
	for i, m := range measures {
		names[i] = m.name
	}
	return names
}

// meets takes the measures in their order, so the cheap ones should come first.
func meets[D any](r recipe, measures []measure[D], draft D) bool {
	return !slices.ContainsFunc(measures, func(m measure[D]) bool {
		least, hasLeast := r.Least[m.name]
		most, hasMost := r.Most[m.name]
		if !hasLeast && !hasMost {
			return false
		}
		value := m.of(draft)
		return hasLeast && value < least || hasMost && value > most
	})
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}
