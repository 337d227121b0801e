package memstore

import (
	"cmp"
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

type ruleset struct {
	Guest    string `json:"guest_id"`
	ID       string `json:"id"`
	Game     string `json:"game"`
	Name     string `json:"name"`
	Preset   string `json:"preset"`
	Settings string `json:"settings"`
}

func (r ruleset) key() string { return keyOf(r.Guest, r.ID) }

// Rulesets implements [store.Rulesets].
func (s *Store) Rulesets(ctx context.Context, guest string) ([]store.Ruleset, error) {
	return read(ctx, s, func() ([]store.Ruleset, error) {
		return list(s.rulesetsOfGuest.all(guest),
			func(a, b ruleset) int { return cmp.Compare(a.ID, b.ID) },
			func(r ruleset) store.Ruleset { return store.Ruleset(r) }), nil
	})
}

// KeepRuleset implements [store.Rulesets].
func (s *Store) KeepRuleset(ctx context.Context, r store.Ruleset) error {
	return s.write(ctx, func(b *batch) error {
		if !s.rulesets.has(ruleset(r).key()) && s.rulesetsOfGuest.count(r.Guest) >= store.MaxRulesets {
			return store.ErrManyRulesets
		}
		s.rulesets.put(b, ruleset(r))
		return nil
	})
}

// DeleteRuleset implements [store.Rulesets].
func (s *Store) DeleteRuleset(ctx context.Context, guest, id string) error {
	return s.write(ctx, func(b *batch) error {
		s.rulesets.delete(b, keyOf(guest, id))
		return nil
	})
}
