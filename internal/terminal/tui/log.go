package tui

import (
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/igroteka/igroteka/game"
)

// log returns exactly so many lines that tell the latest moves. Where there is
// room for a rule above them, the person's own last move stays in sight.
func (t *table) log(width, room int) []string {
	view := t.session.View()
	if room <= 4 {
		lines, _ := t.latestMoves(view, width, room)
		return lines
	}
	lines, first := t.latestMoves(view, width, room-1)
	var note string
	if own := t.ownLastMove(view); 0 <= own && own < first {
		if pinned := t.told(view, own, width); len(pinned) < room-1 {
			lines, first = t.latestMoves(view, width, room-1-len(pinned))
			lines = append(pinned, lines...)
			skipped := slices.DeleteFunc(slices.Clone(view.Lines[own+1:first]), game.Line.IsRoll)
			note = " " + t.lang.N("tui.log.skipped", len(skipped)) + " ─"
		}
	}
	return append([]string{faint.Render(strings.Repeat("─", width-lipgloss.Width(note)) + note)}, lines...)
}

// latestMoves fills the room with whole moves, and returns the index of the
// first. Only a last move that is too long by itself is cut.
func (t *table) latestMoves(view game.View, width, room int) (lines []string, first int) {
	for first = len(view.Lines); first > 0; first-- {
		if view.Lines[first-1].IsRoll() {
			continue
		}
		move := t.told(view, first-1, width)
		if len(lines) > 0 && len(lines)+len(move) > room {
			break
		}
		lines = append(move, lines...)
	}
	return append(make([]string, room), lines...)[len(lines):], first
}

// ownLastMove returns the index of the last move of the person whose turn it
// is, or between turns of whichever person moved last. It is -1 if there is none.
func (t *table) ownLastMove(view game.View) int {
	seats := t.session.People()
	if t.personsTurn() {
		seats = []game.Seat{t.session.Turn()}
	}
	for i, l := range slices.Backward(view.Lines) {
		if !l.IsRoll() && slices.Contains(seats, l.Seat) {
			return i
		}
	}
	return -1
}

// told words the move on one of the view's lines, with the roll that it used.
func (t *table) told(view game.View, index, width int) []string {
	l := view.Lines[index]
	margin := "▌ "
	if index > 0 && view.Lines[index-1].IsRoll() {
		margin += "[" + strconv.Itoa(view.Lines[index-1].Dice) + "] "
	}
	words := wrap(t.session.Kind().Narrator.Line(t.lang, view.Header, l), width-len([]rune(margin)))
	return strings.Split(sideBySide(seatStyle(l.Seat).Render(margin), words), "\n")
}
