package storetest

import (
	"context"

	"github.com/igroteka/igroteka/internal/store"
)

func guests(s *suite) {
	s.guest("Boris")
	guest, key, err := s.CreateGuest(s.ctx, "Аня")
	s.ok(err)
	s.same("a new guest", must(s.Other.GuestByKey(s.ctx, key)), store.Guest{ID: guest.ID, Name: "Аня"})
	s.ok(s.RenameGuest(s.ctx, guest.ID, "Анна"), s.RenameGuest(s.ctx, "none", "Nobody"))
	s.same("renamed", must(s.GuestByKey(s.ctx, key)), store.Guest{ID: guest.ID, Name: "Анна"})
	for what, wrong := range map[string]string{"the id": guest.ID, "the hash": store.Hash(key), "nothing": ""} {
		s.gives(what+" as a key", second(s.GuestByKey(s.ctx, wrong)), store.ErrNotFound)
	}
}

func endedContextStopsTheCall(s *suite) {
	guest, key, err := s.CreateGuest(s.ctx, "Ann")
	s.ok(err, s.Ping(s.ctx), s.Ready(s.ctx))
	ended, end := context.WithCancel(s.ctx)
	end()
	s.gives("a ping", s.Ping(ended), context.Canceled)
	s.gives("a check of readiness", s.Ready(ended), context.Canceled)
	s.gives("a read", second(s.GuestByKey(ended, key)), context.Canceled)
	s.gives("a write", s.RenameGuest(ended, guest.ID, "Anna"), context.Canceled)
	s.same("the guest", must(s.GuestByKey(s.ctx, key)), guest)
}
