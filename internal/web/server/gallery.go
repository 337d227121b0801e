package server

import (
	"cmp"
	"encoding/json"
	"slices"
	"sync"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/delta"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/internal/table"
)

// galleries has one for each table at which some socket takes scenes, for as long as one does.
type galleries struct {
	mu   sync.Mutex
	open map[string]*gallery
}

func (all *galleries) enter(id string) *gallery {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.open == nil {
		all.open = map[string]*gallery{}
	}
	if all.open[id] == nil {
		all.open[id] = new(gallery)
	}
	all.open[id].visitors++
	return all.open[id]
}

func (all *galleries) leave(id string) {
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.open[id].visitors--; all.open[id].visitors == 0 {
		delete(all.open, id)
	}
}

// gallery words, draws and encodes a table's latest version, once for all who see the same.
type gallery struct {
	// visitors is guarded by the mutex of the galleries.
	visitors int

	mu   sync.Mutex
	snap *table.Snapshot
	// frames are of that version. The reel and the wordings last through its revision.
	frames   []*frame
	reel     *scene.Reel
	wordings []*wording
	stills   int
}

// wording is the game in one language and form. It is made of the view alone, so it is for everybody.
type wording struct {
	lang    i18n.Lang
	form    form
	players []string
	// moves are those that were last asked for, and log is the last that a whole scene had.
	moves []MoveJSON
	log   []scene.Entry
}

// frame is a scene for all who have one sight. Nothing else of a viewer goes
// into it, so sharing shows nobody what they would not be shown alone.
type frame struct {
	*wording
	still
	sight scene.Viewer
	// last is shared by the frames whose stills have one number.
	last *encoding
}

// still is a scene, if there is one. In a gallery, those that differ only in their seat have one number.
type still struct {
	scene  *scene.Scene
	number int
}

func (s still) seat() game.Seat {
	if s.scene == nil {
		return 0
	}
	return s.scene.Seat
}

// encoding is the [LogJSON] that was last asked for. Nearly all clients lack the same.
type encoding struct {
	lack lack
	text []byte
}

// lack is what decides a client's [LogJSON], besides its frame's number.
type lack struct {
	// from counts the moves that it has, and still numbers its scene.
	from, still int
	// seats are that of its scene and that of the next, unless changes will do and they are the same.
	seats [2]game.Seat
}

// showing is what a gallery has for a client.
type showing struct {
	// log is an encoded [LogJSON], which other clients share.
	log []byte
	// still is what the client then has, if it takes changes.
	still still
}

// show returns what a feed lacks, and of which version: the snapshot's, unless another visitor
// has brought a later one. If the scene cannot be drawn, the moves still come with the error.
func (g *gallery) show(snap *table.Snapshot, v viewer, has *feed) (*table.Snapshot, showing, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.turnTo(snap)
	f, err := g.frameFor(v)
	lacks := lack{from: has.from(g.snap), still: has.still.number}
	if has.still.scene == nil || has.still.seat() != f.seat() {
		lacks.seats = [2]game.Seat{has.still.seat(), f.seat()}
	}
	if f.last.text == nil || f.last.lack != lacks {
		text, failure := json.Marshal(g.logJSON(f, lacks.from, has.still.scene))
		*f.last, err = encoding{lacks, text}, cmp.Or(err, failure)
	}
	if v.form == whole {
		return g.snap, showing{log: f.last.text}, err
	}
	return g.snap, showing{f.last.text, f.still}, err
}

// turnTo moves on to a later version. After more than a move, such as a take-back or a new name, it begins afresh.
func (g *gallery) turnTo(snap *table.Snapshot) {
	switch {
	case g.snap != nil && snap.Version <= g.snap.Version:
		return
	case g.snap == nil || snap.Revision != g.snap.Revision:
		g.reel, g.wordings = snap.Kind.Scenes().Reel(), nil
	}
	for _, w := range g.wordings {
		w.moves = nil
	}
	g.snap, g.frames = snap, nil
}

// frameFor returns a frame even with an error, but then one without a scene.
func (g *gallery) frameFor(v viewer) (_ *frame, err error) {
	f := frame{wording: g.wordingFor(v), sight: sightOf(g.snap, v, g.snap.SeatOf(v.Actor))}
	for _, known := range g.frames {
		if known.wording == f.wording && known.sight.Equal(f.sight) {
			return known, nil
		}
	}
	view := g.view(f.wording)
	if f.scene, err = sceneOf(g.snap, g.reel, view, f.sight); f.scene != nil && v.form == whole {
		f.log = g.snap.Kind.Scenes().Log(view, v.lang, f.log)
		f.scene.Log = f.log
	}
	if i := slices.IndexFunc(g.frames, f.looksLike); i >= 0 {
		f.number, f.last = g.frames[i].number, g.frames[i].last
	} else {
		g.stills++
		f.number, f.last = g.stills, new(encoding)
	}
	g.frames = append(g.frames, new(f))
	return g.frames[len(g.frames)-1], err
}

// looksLike reports whether two frames of a version get the same changes, as the players of Labyrinth do.
func (f *frame) looksLike(other *frame) bool {
	if f.form != changes || f.wording != other.wording || f.scene == nil || other.scene == nil {
		return false
	}
	reseated := *f.scene
	reseated.Seat = other.scene.Seat
	return delta.Same(&reseated, other.scene)
}

func (g *gallery) wordingFor(v viewer) *wording {
	if i := slices.IndexFunc(g.wordings, func(w *wording) bool { return w.lang == v.lang && w.form == v.form }); i >= 0 {
		return g.wordings[i]
	}
	w := &wording{lang: v.lang, form: v.form, players: NamedView(g.snap, v.lang).Players}
	g.wordings = append(g.wordings, w)
	return w
}

func (g *gallery) view(w *wording) game.View {
	view := g.snap.View
	view.Players = w.players
	return view
}

// logJSON is for a client that has so many moves and, unless that is nil, a scene.
func (g *gallery) logJSON(f *frame, from int, before *scene.Scene) *LogJSON {
	view, narrator := g.view(f.wording), g.snap.Kind.Narrator
	if n := g.snap.Seq - from; f.moves == nil || len(f.moves) != n {
		f.moves = movesJSON(narrator, view, n, viewer{lang: f.lang, form: f.form})
	}
	log := &LogJSON{From: from, Moves: f.moves, Scene: f.scene}
	if g.snap.Result != game.Open {
		log.ResultText = narrator.Result(f.lang, view)
	}
	if g.snap.Status == table.Playing {
		log.LimitText = narrate.Limit(f.lang, view)
	}
	if before != nil && f.scene != nil {
		log.Scene, log.Changes = nil, delta.Between(before, f.scene)
	}
	return log
}
