package table

import (
	"context"
	"fmt"
)

// Nudge says that something which a guest keeps at a table has a new version. It spares
// the guest's other devices from asking again and again. It is kept nowhere.
type Nudge struct {
	// What names the thing, such as "notebook". It has no spaces.
	What    string `json:"what"`
	Version int64  `json:"version"`
}

// nudgeWord is a nudge between nodes: the sender, the guest, the thing and its version.
const nudgeWord = "%s nudges %s %s %d"

// Nudge tells the guest's own watchers of a table, on every node.
func (s *Service) Nudge(ctx context.Context, id, guest string, n Nudge) error {
	s.passNudge(id, guest, n)
	return s.store.Tell(ctx, id, fmt.Sprintf(nudgeWord, s.node, guest, n.What, n.Version))
}

func (s *Service) overhearNudge(id, word string) {
	var node, guest string
	var n Nudge
	if _, err := fmt.Sscanf(word, nudgeWord, &node, &guest, &n.What, &n.Version); err == nil && node != s.node {
		s.passNudge(id, guest, n)
	}
}

func (s *Service) passNudge(id, guest string, n Nudge) {
	if t := s.inMemory(id); t != nil {
		t.tellWatchers(func(w *Watch) {
			if w.listener != nil && w.actor.Guest == guest {
				w.listener.Nudged(n)
			}
		})
	}
}
