package store

import (
	"context"

	"github.com/igroteka/igroteka/internal/fault"
)

// MaxRulesets is the most sets of rules that a guest may keep. They stand among a form's presets.
const MaxRulesets = 10

// ErrManyRulesets refuses one more than [MaxRulesets].
var ErrManyRulesets = fault.New("rulesets.full", "you keep %d sets of rules, which is the most; delete one, or use its name again", MaxRulesets)

// Ruleset is a set-up of a game that a guest has named.
type Ruleset struct {
	// ID is unique among the Guest's.
	Guest, ID          string
	Game, Name, Preset string
	// Settings are in JSON.
	Settings string
}

// Rulesets keeps the guests' own rules.
type Rulesets interface {
	// Rulesets lists a guest's, in the order of their ids.
	Rulesets(ctx context.Context, guest string) ([]Ruleset, error)
	// KeepRuleset replaces the one with that id, or adds it, or gives [ErrManyRulesets].
	KeepRuleset(ctx context.Context, r Ruleset) error
	// DeleteRuleset deletes one of a guest's.
	DeleteRuleset(ctx context.Context, guest, id string) error
}
