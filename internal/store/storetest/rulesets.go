package storetest

import (
	"strconv"

	"github.com/igroteka/igroteka/internal/store"
)

func rulesets(s *suite) {
	ann, boris := s.guest("Ann"), s.guest("Boris")
	yard := store.Ruleset{Guest: ann, ID: "b", Game: "labyrinth", Name: "Двор", Preset: "small", Settings: `{"swamps":"2"}`}
	school, his := store.Ruleset{Guest: ann, ID: "a", Name: "School"}, store.Ruleset{Guest: boris, ID: "b", Name: "His"}
	s.ok(s.KeepRuleset(s.ctx, yard), s.KeepRuleset(s.ctx, school), s.KeepRuleset(s.ctx, his))
	s.same("Ann's rules", must(s.Other.Rulesets(s.ctx, ann)), []store.Ruleset{school, yard})

	yard.Name, yard.Preset, yard.Settings = "двор", "river", "{}"
	s.ok(s.KeepRuleset(s.ctx, yard), s.DeleteRuleset(s.ctx, ann, school.ID), s.DeleteRuleset(s.ctx, ann, school.ID))
	s.same("after a change and a deletion", must(s.Rulesets(s.ctx, ann)), []store.Ruleset{yard})
	s.ok(s.DeleteRuleset(s.ctx, ann, yard.ID))
	s.same("another guest's with that id", must(s.Rulesets(s.ctx, boris)), []store.Ruleset{his})
}

func tooManyRulesets(s *suite) {
	ann := s.guest("Ann")
	keep := func(node store.Store, i int) error {
		return node.KeepRuleset(s.ctx, store.Ruleset{Guest: ann, ID: strconv.Itoa(i)})
	}
	for i := 1; i < store.MaxRulesets; i++ {
		s.ok(keep(s.Store, -i))
	}
	s.winner(s.race(6, keep), store.ErrManyRulesets)
	s.ok(keep(s.Store, -1)) // replacing takes no room
	s.same("their number", len(must(s.Rulesets(s.ctx, ann))), store.MaxRulesets)
}
