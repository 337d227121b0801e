package server

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"net/http"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table/ration"
)

// rulesetJSON is a guest's own rules, as changes to a preset. The store has
// them whole instead, so that they stay what they were when a preset is tuned.
type rulesetJSON struct {
	ID       string           `json:"id"`
	Game     string           `json:"game"`
	Name     string           `json:"name"`
	Preset   string           `json:"preset"`
	Settings catalog.Settings `json:"settings"`
}

func (s *Server) rulesetRoutes() {
	s.API("GET /rulesets", s.listRulesets)
	s.API("POST /rulesets", s.keepRuleset)
	s.API("DELETE /rulesets/{id}", s.deleteRuleset)
}

// CleanTitle judges the name that a guest gives to a thing which they keep.
func CleanTitle(name string) (string, error) {
	name, err := names.Clean(name)
	if err != nil {
		return "", fault.New("library.name", "a name must have from 1 to %d characters, and no control characters", game.MaxName)
	}
	return name, nil
}

func (s *Server) listRulesets(w http.ResponseWriter, r *http.Request) error {
	guest, err := s.Guest(r)
	if err != nil {
		return err
	}
	all, err := s.cfg.Store.Rulesets(r.Context(), guest.ID)
	if err != nil {
		return err
	}
	described := make([]rulesetJSON, len(all))
	for i, kept := range all {
		if described[i], err = s.describeRuleset(kept); err != nil {
			return err
		}
	}
	slices.SortStableFunc(described, func(a, b rulesetJSON) int { return cmp.Compare(names.Key(a.Name), names.Key(b.Name)) })
	return WriteJSON(w, http.StatusOK, map[string]any{"rulesets": described, "most": store.MaxRulesets})
}

func (s *Server) describeRuleset(kept store.Ruleset) (rulesetJSON, error) {
	var whole catalog.Settings
	g, err := s.Tables().Games().Find(kept.Game)
	if err = cmp.Or(err, json.Unmarshal([]byte(kept.Settings), &whole)); err != nil {
		return rulesetJSON{}, err
	}
	preset, err := g.Preset(kept.Preset)
	changes := catalog.Settings{}
	for _, o := range g.Options {
		value := cmp.Or(whole[o.Key], o.Default)
		// A preset's move limit follows the seats, so any that was asked for is a change.
		if value != cmp.Or(preset.Settings[o.Key], o.Default) || o.Key == catalog.LimitKey && whole[o.Key] != "" {
			changes[o.Key] = value
		}
	}
	return rulesetJSON{kept.ID, kept.Game, kept.Name, kept.Preset, changes}, err
}

func (s *Server) keepRuleset(w http.ResponseWriter, r *http.Request) error {
	var asked rulesetJSON
	guest, err := s.RequireGuest(r)
	if err = cmp.Or(err, ReadJSON(r, &asked), s.AllowCreation(r)); err != nil {
		return err
	}
	kept, err := ration.Get(r.Context(), s.Queue(), ration.Brief, func(ctx context.Context) (store.Ruleset, error) { return asked.judge(ctx, s.Games()) })
	if err != nil {
		return err
	}
	kept.Guest = guest.ID
	if err := s.cfg.Store.KeepRuleset(r.Context(), kept); err != nil {
		return err
	}
	described, err := s.describeRuleset(kept)
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, described)
}

// judge deals a game by the rules, so that none are kept which cannot be played.
func (j rulesetJSON) judge(ctx context.Context, games catalog.List) (store.Ruleset, error) {
	g, err := games.Find(j.Game)
	if err != nil {
		return store.Ruleset{}, err
	}
	name, nameErr := CleanTitle(j.Name)
	preset, presetErr := g.Preset(j.Preset)
	changes, err := g.CleanOptions(j.Settings)
	if err = cmp.Or(nameErr, presetErr, err); err != nil {
		return store.Ruleset{}, err
	}
	preset.MovesEach = 0
	whole := preset.With(preset.Seats, changes)
	if _, err := g.Deal(catalog.NumberedPlayers(preset.Seats), whole, ration.Random(ctx, catalog.SecretSource())); err != nil {
		return store.Ruleset{}, err
	}
	text, err := json.Marshal(whole)
	// The name makes the id, so that a save which is sent twice keeps one set.
	id := sha256.Sum256([]byte(g.Name + " " + names.Key(name)))
	return store.Ruleset{ID: hex.EncodeToString(id[:8]), Game: g.Name, Name: name, Preset: preset.Name, Settings: string(text)}, err
}

func (s *Server) deleteRuleset(w http.ResponseWriter, r *http.Request) error {
	guest, err := s.RequireGuest(r)
	if err != nil {
		return err
	}
	id := r.PathValue("id")
	if _, err := hex.DecodeString(id); err != nil {
		return ErrNotFound
	}
	if err := s.cfg.Store.DeleteRuleset(r.Context(), guest.ID, id); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
