package sqlstore

import (
	"context"
	"database/sql"

	"github.com/igroteka/igroteka/internal/store"
)

// Rulesets implements [store.Rulesets].
func (s *Store) Rulesets(ctx context.Context, guest string) ([]store.Ruleset, error) {
	return list(ctx, s, func(r *store.Ruleset) []any { return []any{&r.Guest, &r.ID, &r.Game, &r.Name, &r.Preset, &r.Settings} },
		`SELECT guest_id, id, game, name, preset, settings FROM rulesets WHERE guest_id = $1 ORDER BY id`, guest)
}

// KeepRuleset implements [store.Rulesets].
func (s *Store) KeepRuleset(ctx context.Context, r store.Ruleset) error {
	return s.transact(ctx, func(tx *sql.Tx) error {
		if err := lockRoom(ctx, tx, r.Guest, store.MaxRulesets, store.ErrManyRulesets,
			`SELECT COUNT(*) FROM rulesets WHERE guest_id = $1 AND id <> $2`, r.Guest, r.ID); err != nil {
			return err
		}
		_, err := tx.ExecContext(ctx, `INSERT INTO rulesets (guest_id, id, game, name, preset, settings) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (guest_id, id) DO UPDATE SET game = $3, name = $4, preset = $5, settings = $6`,
			r.Guest, r.ID, r.Game, r.Name, r.Preset, r.Settings)
		return err
	})
}

// DeleteRuleset implements [store.Rulesets].
func (s *Store) DeleteRuleset(ctx context.Context, guest, id string) error {
	_, err := s.exec(ctx, `DELETE FROM rulesets WHERE guest_id = $1 AND id = $2`, guest, id)
	return s.scrubAfter(err)
}
