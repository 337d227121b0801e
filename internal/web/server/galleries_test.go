package server

import "testing"

func TestAGalleryLastsAsLongAsItHasVisitors(t *testing.T) {
	var all galleries
	first := all.enter("a")
	if all.enter("a") != first || all.enter("b") == first {
		t.Fatal("the visitors of one table, and only they, must share a gallery")
	}
	all.leave("b")
	if all.leave("a"); len(all.open) != 1 {
		t.Errorf("%d galleries for one visitor", len(all.open))
	}
	if all.leave("a"); len(all.open) != 0 {
		t.Errorf("%d galleries for no visitor", len(all.open))
	}
}
