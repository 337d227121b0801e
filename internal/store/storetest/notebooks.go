package storetest

import "github.com/igroteka/igroteka/internal/store"

func notebooks(s *suite) {
	id, ann := s.commit(NewTable()).ID, s.guest("Ann")
	for _, step := range []struct {
		notes store.Notebook
		want  error
	}{
		{store.Notebook{Version: 1, Data: "early"}, store.ErrConflict},
		{store.Notebook{Version: 0, Data: "phone"}, nil},
		{store.Notebook{Version: 0, Data: "laptop"}, store.ErrConflict},
		{store.Notebook{Version: 1, Data: "both"}, nil},
		{store.Notebook{Version: 1, Data: "stale"}, store.ErrConflict},
	} {
		s.gives(step.notes.Data, s.SaveNotebook(s.ctx, id, ann, step.notes), step.want)
	}
	s.same("Ann's", must(s.Other.Notebook(s.ctx, id, ann)), store.Notebook{Version: 2, Data: "both"})
	s.same("another guest's", must(s.Notebook(s.ctx, id, s.guest("Boris"))), store.Notebook{})
	s.same("at another table", must(s.Notebook(s.ctx, s.commit(NewTable()).ID, ann)), store.Notebook{})
	s.gives("at no table", s.SaveNotebook(s.ctx, "none", ann, store.Notebook{Data: "notes"}), store.ErrConflict)
}
