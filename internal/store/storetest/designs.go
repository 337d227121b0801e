package storetest

import "github.com/igroteka/igroteka/internal/store"

// design adds a design, and returns it as it is kept.
func (s *suite) design(guest, name string) store.Design {
	id := must(s.AddDesign(s.ctx, store.Design{Guest: guest, Game: "duel", Name: name, Header: "maze", Share: "ignored", Reveals: true}))
	return must(s.Other.Design(s.ctx, guest, id))
}

func designs(s *suite) {
	ann := s.guest("Ann")
	s.design(s.guest("Boris"), "Spiral")
	old := s.design(ann, "Улитка")
	s.same("a new design", old, store.Design{ID: old.ID, Guest: ann, Game: "duel", Name: "Улитка", Header: "maze", Updated: old.Updated})
	s.same("its time is now", isRecent(old.Updated), true)
	nextMillisecond()
	young := s.design(ann, "Comb")
	s.same("the library", must(s.Designs(s.ctx, ann)), []store.Design{young, old})

	nextMillisecond()
	for _, step := range []struct{ name, header, want string }{{"Snail", "", "Snail maze"}, {"", "flat", "Snail flat"}, {"Home", "rooms", "Home rooms"}} {
		s.ok(s.ChangeDesign(s.ctx, ann, old.ID, store.DesignChange{Name: step.name, Header: step.header}))
		first := must(s.Designs(s.ctx, ann))[0]
		s.same("the last changed", first.Name+" "+first.Header, step.want)
	}
	redraw := func(node store.Store, _ int) error {
		return node.ChangeDesign(s.ctx, ann, old.ID, store.DesignChange{Header: "cellar", Was: "rooms"})
	}
	s.winner(s.race(4, redraw), store.ErrConflict)
	s.ok(s.DeleteDesign(s.ctx, ann, old.ID))
	s.same("after a deletion", must(s.Designs(s.ctx, ann)), []store.Design{young})
}

func sharedDesigns(s *suite) {
	d := s.design(s.guest("Ann"), "Snail")
	share := func(reveals bool) string {
		s.ok(s.ShareDesign(s.ctx, d.Guest, d.ID, reveals))
		want := d
		want.Share, want.Reveals = must(s.Design(s.ctx, d.Guest, d.ID)).Share, reveals
		s.same("by its link", must(s.Other.SharedDesign(s.ctx, want.Share)), want)
		return want.Share
	}
	s.gives("no link", second(s.SharedDesign(s.ctx, "")), store.ErrNotFound)
	link := share(false)
	s.same("shared again", share(true), link)
	s.ok(s.UnshareDesign(s.ctx, d.Guest, d.ID))
	s.same("unshared", must(s.Design(s.ctx, d.Guest, d.ID)), d)
	next := share(false)
	s.gives("an ended link", second(s.SharedDesign(s.ctx, link)), store.ErrNotFound)
	s.ok(s.DeleteDesign(s.ctx, d.Guest, d.ID))
	s.gives("a deleted design's link", second(s.SharedDesign(s.ctx, next)), store.ErrNotFound)
}

func designIsItsOwners(s *suite) {
	d := s.design(s.guest("Ann"), "Snail")
	for guest, id := range map[string]string{s.guest("Boris"): d.ID, d.Guest: "none", "": "none"} {
		s.gives("reading", second(s.Design(s.ctx, guest, id)), store.ErrNotFound)
		s.gives("changing", s.ChangeDesign(s.ctx, guest, id, store.DesignChange{Name: "Mine"}), store.ErrNotFound)
		s.gives("unsharing", s.UnshareDesign(s.ctx, guest, id), store.ErrNotFound)
		s.gives("sharing", s.ShareDesign(s.ctx, guest, id, true), store.ErrNotFound)
		s.gives("deleting", s.DeleteDesign(s.ctx, guest, id), store.ErrNotFound)
	}
	s.same("the design", must(s.Design(s.ctx, d.Guest, d.ID)), d)
}

func fullLibrary(s *suite) {
	ann := s.guest("Ann")
	add := func(node store.Store, _ int) error { return second(node.AddDesign(s.ctx, store.Design{Guest: ann})) }
	for i := range store.MaxDesigns - 1 {
		s.ok(add(s.Store, i))
	}
	s.winner(s.race(6, add), store.ErrLibraryFull)
	s.same("the library's size", len(must(s.Designs(s.ctx, ann))), store.MaxDesigns)
	s.design(s.guest("Boris"), "Another library has room")
}
