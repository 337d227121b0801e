package scene

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

// logEach is how many of each seat's moves a scene retells. It keeps a scene
// small however long the game. web/table/scene.js has the same number.
const logEach = 60

// Entry is one move in words.
type Entry struct {
	// Seq numbers the move from 1.
	Seq    int         `json:"seq"`
	Seat   game.Seat   `json:"seat"`
	Action string      `json:"action"`
	Reply  string      `json:"reply"`
	Text   string      `json:"text"`
	Cue    narrate.Cue `json:"cue,omitzero"`
}

// Log words each seat's last moves. It takes what it can from an earlier log of
// the same game, in the same language and with the same names, which may be nil.
func (b Builder) Log(view game.View, lang i18n.Lang, earlier []Entry) []Entry {
	seq := 1
	for _, l := range view.Lines {
		if !l.IsRoll() {
			seq++
		}
	}
	entries, told := []Entry{}, map[game.Seat]int{}
	for _, l := range slices.Backward(view.Lines) {
		if l.IsRoll() {
			continue
		}
		if seq--; told[l.Seat] == logEach {
			continue
		}
		told[l.Seat]++
		if i, ok := slices.BinarySearchFunc(earlier, seq, func(e Entry, seq int) int { return e.Seq - seq }); ok {
			entries = append(entries, earlier[i])
			continue
		}
		text := b.Narrator.Line(lang, view.Header, l)
		entries = append(entries, Entry{Seq: seq, Seat: l.Seat, Action: l.Action, Reply: l.Reply, Text: text, Cue: b.Narrator.CueOf(l)})
	}
	slices.Reverse(entries)
	return entries
}
