package storetest

import (
	"strconv"

	"github.com/igroteka/igroteka/internal/store"
)

func pushKeys(s *suite) {
	s.same("the first", must(s.PushKeys(s.ctx, "first")), "first")
	s.same("another node's", must(s.Other.PushKeys(s.ctx, "second")), "first")
}

func subscriptions(s *suite) {
	ann, boris := s.guest("Ann"), s.guest("Boris")
	var all []store.Subscription
	for i := range store.MaxSubscriptions + 1 {
		sub := store.Subscription{Endpoint: strconv.Itoa(i), Guest: ann, Key: "key", Auth: "auth", Lang: "en", Updated: int64(i)}
		s.ok(s.Subscribe(s.ctx, sub), s.Subscribe(s.ctx, sub))
		all = append([]store.Subscription{sub}, all...)
	}
	all = all[:store.MaxSubscriptions]
	s.same("all but the oldest", must(s.Subscriptions(s.ctx, ann)), all)

	taken := store.Subscription{Endpoint: all[0].Endpoint, Guest: boris, Lang: "ru"}
	s.ok(s.Subscribe(s.ctx, taken), s.Unsubscribe(s.ctx, ann, all[1].Endpoint), s.Unsubscribe(s.ctx, boris, all[2].Endpoint))
	s.same("what is left to her", must(s.Subscriptions(s.ctx, ann)), all[2:])
	s.same("a browser that changed hands", must(s.Subscriptions(s.ctx, boris)), []store.Subscription{taken})
	s.fails("a stranger's", s.Subscribe(s.ctx, store.Subscription{Endpoint: "new", Guest: "none"}))
}

func sightings(s *suite) {
	ann := s.guest("Ann")
	for i := range store.MaxSightings + 1 {
		s.ok(s.NoteSighting(s.ctx, store.Sighting{Guest: ann, Page: strconv.Itoa(i), Subject: "table", Seen: int64(i)}))
	}
	again := store.Sighting{Guest: ann, Page: "7", Subject: "event", Seen: 100, Expires: 200}
	s.ok(s.NoteSighting(s.ctx, again))
	all := must(s.Other.Sightings(s.ctx, ann))
	s.same("how many, the latest and the oldest", []any{len(all), all[0], all[len(all)-1].Page}, []any{store.MaxSightings, again, "1"})
}

func calls(s *suite) {
	ann := s.guest("Ann")
	s.winner(s.race(6, func(node store.Store, _ int) error {
		if earlier, err := node.NoteCall(s.ctx, ann, "table", 100, 50); earlier != 100 {
			return err
		}
		return store.ErrConflict
	}), store.ErrConflict)
	s.same("another table", must(s.NoteCall(s.ctx, ann, "other", 110, 50)), int64(0))
	s.same("too soon", must(s.NoteCall(s.ctx, ann, "table", 200, 100)), int64(100))
	s.same("late enough", must(s.NoteCall(s.ctx, ann, "table", 200, 101)), int64(0))
	s.ok(second(s.NoteCall(s.ctx, ann, "third", 200+store.CallMemory.Milliseconds(), 0)))
	s.same("the calls that are remembered", len(s.export(ann)["push_calls"]), 2)
}
