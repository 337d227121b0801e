package server

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table"
)

// pollTime is short, because a browser replaces a service worker only between requests.
const pollTime = 3 * time.Second

// feed is how much of a table a client has been told, whatever carries the updates.
type feed struct {
	// Version is 0 before the first update, when Seq is the moves that the client came with.
	Version  int64 `json:"version"`
	Revision int64 `json:"revision"`
	Seq      int64 `json:"seq"`
	Rewrites int   `json:"rewrites"`
	// still is the scene that the client has, if it takes changes.
	still still
}

type update struct {
	typed
	TableJSON
}

// from returns how many of its moves the client may keep.
func (f *feed) from(snap *table.Snapshot) int {
	// If the log was rewritten, the client's may be of an earlier edition.
	if f.Seq < 0 || f.Seq > int64(snap.Seq) || f.Rewrites != snap.Rewrites {
		return 0
	}
	return int(f.Seq)
}

// advance brings a feed up to a snapshot or a later one, and returns the update
// with what the client lacked. A bare client needs no gallery.
func (s *Server) advance(f *feed, snap *table.Snapshot, v viewer, g *gallery) ([]byte, error) {
	message := update{typed: typed{"update"}}
	var shared showing
	if v.form == bare {
		from := f.from(snap)
		message.LogJSON = &LogJSON{From: from, Moves: movesJSON(snap.Kind.Narrator, snap.View, snap.Seq-from, v)}
	} else {
		var err error
		if snap, shared, err = g.show(snap, v, f); err != nil {
			s.cfg.Log.Error("a scene could not be drawn", "game", snap.Game, "cause", fault.Code(err))
		}
	}
	message.ProgressJSON = s.progress(snap, v.Actor)
	if f.Version == 0 || f.Revision != snap.Revision {
		message.SetupJSON = s.setup(snap, v)
	}
	*f = feed{Version: snap.Version, Revision: snap.Revision, Seq: int64(snap.Seq), Rewrites: snap.Rewrites, still: shared.still}
	text, err := json.Marshal(&message)
	return joinObjects(text, shared.log), err
}

// joinObjects adds the members of one JSON object, which may be nil, to those of another.
// Unlike a [json.RawMessage], it does not read them all again.
func joinObjects(object, more []byte) []byte {
	if len(object) == 0 || more == nil {
		return object
	}
	object[len(object)-1] = ','
	return append(object, more[1:]...)
}

// Poll stands in for the socket of the table in a request's path, where there can be none. It
// answers with the next message, and with the "feed" that the next request must have as its body.
// Nothing is kept between requests, so every update has a scene and none has changes.
func (s *Server) Poll(r *http.Request) (any, error) {
	var f feed
	v, err := s.look(r)
	if err = cmp.Or(err, ReadJSON(r, &f)); err != nil {
		return nil, err
	}
	watch, changed, err := s.watchByChannel(r, v.Actor)
	if err != nil {
		return nil, err
	}
	defer watch.Close()
	ctx, cancel := context.WithTimeout(r.Context(), pollTime)
	defer cancel()
	for watch.Latest().Version == f.Version {
		select {
		case <-changed:
		case <-ctx.Done():
			return map[string]any{"message": typed{"ping"}, "feed": f}, nil
		}
	}
	message, err := s.advance(&f, watch.Latest(), v, new(gallery))
	return map[string]any{"message": json.RawMessage(message), "feed": f}, err
}

// watchByChannel is [Server.watch] for a request that waits.
func (s *Server) watchByChannel(r *http.Request, a table.Actor) (*table.Watch, <-chan struct{}, error) {
	changed := make(chan struct{}, 1)
	watch, err := s.watch(r, a, func() {
		select {
		case changed <- struct{}{}:
		default:
		}
	})
	return watch, changed, err
}
