package tui

import (
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/terminal/cells"
)

// palette has mid-tones of the 256 colours, which show on both black and white.
var palette = map[cells.Ink]string{
	cells.Faint: "243", cells.Gold: "136", cells.Red: "167", cells.Green: "64", cells.Blue: "31",
	cells.SeatInk(1): "32", cells.SeatInk(2): "166", cells.SeatInk(3): "133", cells.SeatInk(4): "29",
	cells.SeatInk(5): "168", cells.SeatInk(6): "99", cells.SeatInk(7): "100", cells.SeatInk(8): "137",
}

var (
	bold    = lipgloss.NewStyle().Bold(true)
	faint   = inked(cells.Faint)
	gold    = inked(cells.Gold).Bold(true)
	warning = inked(cells.Red).Bold(true)
)

func inked(ink cells.Ink) lipgloss.Style {
	if colour, ok := palette[ink]; ok {
		return lipgloss.NewStyle().Foreground(lipgloss.Color(colour))
	}
	return lipgloss.NewStyle()
}

func seatStyle(seat game.Seat) lipgloss.Style { return inked(cells.SeatInk(seat)).Bold(true) }

func paint(s cells.Style, text string) string {
	if s == (cells.Style{}) {
		return text
	}
	return inked(s.Ink).Bold(s.Ink > cells.Faint).Reverse(s.Lit).Underline(s.Underlined).Render(text)
}

func wrap(text string, width int) string { return lipgloss.Wrap(text, width, "") }

// clip cuts a line short with an ellipsis.
func clip(line string, width int) string {
	switch {
	case lipgloss.Width(line) <= width:
		return line
	case width < 2:
		return ""
	}
	return lipgloss.NewStyle().MaxWidth(width-1).Render(line) + "…"
}

// box makes text exactly so wide and so high.
func box(text string, width, height int) string {
	lines := append(strings.Split(text, "\n"), make([]string, height)...)[:height]
	for i, line := range lines {
		line = clip(line, width)
		lines[i] = line + strings.Repeat(" ", width-lipgloss.Width(line))
	}
	return strings.Join(lines, "\n")
}

// centre shifts a block, as a whole, to the middle of a width.
func centre(block string, width int) string {
	margin := strings.Repeat(" ", max(0, width-lipgloss.Width(block))/2)
	return margin + strings.ReplaceAll(block, "\n", "\n"+margin)
}

// middle puts a block in the middle of a room.
func middle(block string, width, height int) string {
	return strings.Repeat("\n", max(0, height-lipgloss.Height(block))/2) + centre(block, width)
}

func stacked(lines ...string) string { return strings.Join(lines, "\n") }

func sideBySide(blocks ...string) string { return lipgloss.JoinHorizontal(lipgloss.Top, blocks...) }

// keyLine draws "KEY meaning | KEY meaning" with the keys picked out.
func keyLine(keys string) string {
	var parts []string
	for part := range strings.SplitSeq(keys, " | ") {
		name, meaning, _ := strings.Cut(part, " ")
		parts = append(parts, bold.Render(name)+" "+faint.Render(meaning))
	}
	return strings.Join(parts, "  ")
}

// nameTag is a player's name in the seat's colour, with a pointer on their turn.
func nameTag(seat game.Seat, name string, toMove bool) string {
	if toMove {
		return seatStyle(seat).Render("▸ " + name)
	}
	return "  " + seatStyle(seat).Render(name)
}
