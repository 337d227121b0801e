package sqlstore

import (
	"testing"

	"github.com/igroteka/igroteka/internal/store"
)

func TestAGuestIsReadAgainOnlyAfterAChange(t *testing.T) {
	var r regulars
	name := func(stored string, meanwhile func()) string {
		guest, _ := r.find("hash", func() (store.Guest, error) {
			meanwhile()
			return store.Guest{Name: stored}, nil
		})
		return guest.Name
	}
	name("Ann", r.forget)
	if got := name("Anna", func() {}); got != "Anna" {
		t.Errorf("a guest who was renamed during a reading is still %q", got)
	}
	name("", func() { t.Error("a known guest was read again") })
	r.forget()
	if got := name("Аня", func() {}); got != "Аня" {
		t.Errorf("a renamed guest is still %q", got)
	}
}
