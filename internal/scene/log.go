package scene

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/narrate"
)

// logEach is how many of each seat's moves a scene retells. It keeps a scene
// small however long the game.
const logEach = 60

// Entry is one move in words.
type Entry struct {
	// Seq numbers the move from 1.
	Seq    int       `json:"seq"`
	Seat   game.Seat `json:"seat"`
	Action string    `json:"action"`
	Reply  string    `json:"reply"`
	Text   string    `json:"text"`
}

// latest words each seat's last moves, and counts all moves.
func latest(view game.View, lang i18n.Lang) (entries []Entry, moves int) {
	for _, l := range view.Lines {
		if !l.IsRoll() {
			moves++
		}
	}
	entries = []Entry{}
	told := map[game.Seat]int{}
	seq := moves + 1
	for _, l := range slices.Backward(view.Lines) {
		if l.IsRoll() {
			continue
		}
		if seq--; told[l.Seat] < logEach {
			told[l.Seat]++
			entries = append(entries, Entry{Seq: seq, Seat: l.Seat, Action: l.Action, Reply: l.Reply, Text: narrate.Line(lang, view.Header, l)})
		}
	}
	slices.Reverse(entries)
	return entries, moves
}
