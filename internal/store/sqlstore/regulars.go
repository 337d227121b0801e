package sqlstore

import (
	"sync"

	"github.com/igroteka/igroteka/internal/store"
)

// mostRegulars bounds their memory at a few megabytes.
const mostRegulars = 1 << 14

// regulars remembers guests by the hashes of their keys, because nearly every request asks for one.
// It is only for a database that no other node writes to.
type regulars struct {
	mu     sync.Mutex
	byHash map[string]store.Guest
	// edition tells a reading that a guest may have changed while it was under way.
	edition int
}

func (r *regulars) find(hash string, read func() (store.Guest, error)) (store.Guest, error) {
	r.mu.Lock()
	guest, known := r.byHash[hash]
	edition := r.edition
	r.mu.Unlock()
	if known {
		return guest, nil
	}
	guest, err := read()
	r.mu.Lock()
	defer r.mu.Unlock()
	if err == nil && edition == r.edition {
		if r.byHash == nil || len(r.byHash) >= mostRegulars {
			r.byHash = map[string]store.Guest{}
		}
		r.byHash[hash] = guest
	}
	return guest, err
}

// forget must follow every change to a guest. Those are rare, so it forgets them all.
func (r *regulars) forget() {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.byHash, r.edition = nil, r.edition+1
}
