package tui

import (
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/cells"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/roaches"
)

const flatPanel = 27

// dieFaces has the pips of each roll, and a blank face for none.
var dieFaces = [roaches.Die + 1][3]string{
	{"     ", "     ", "     "},
	{"     ", "  ●  ", "     "},
	{"●    ", "     ", "    ●"},
	{"●    ", "  ●  ", "    ●"},
	{"●   ●", "     ", "●   ●"},
	{"●   ●", "  ●  ", "●   ●"},
	{"●   ●", "●   ●", "●   ●"},
}

func (b *roachesBoard) draw(width, height int) boardPage {
	flat := b.flat().Render(width-flatPanel-1, height, paint)
	p := boardPage{
		caption: b.goal(),
		body:    middle(sideBySide(flat, " ", box(b.panel(), flatPanel, min(height, max(18, lipgloss.Height(flat))))), width, height),
		keys:    b.lang.T("tui.keys.roaches"),
	}
	switch {
	case b.session.Over():
		p.keys = ""
	case b.passing:
		p.prompt = b.passingPrompt()
	case b.run != nil && b.warned:
		p.prompt, p.keys = warning.Render(b.lang.N("play.faint-warning", b.run.Reply.Faints)), b.lang.T("tui.keys.faint")
	case b.run != nil:
		p.prompt, p.keys = gold.Render(b.lang.T("tui.nest", "Cell", b.nest)), b.lang.T("tui.keys.nest")
	case b.personsTurn() && len(b.movers) == 0:
		p.prompt = b.yourMove() + " " + b.lang.T("play.no-run")
	case b.spray:
		p.prompt, p.keys = gold.Render(b.lang.T("tui.spraying")), b.lang.T("tui.keys.husband")
	case b.husbandChosen():
		p.keys = b.lang.T("tui.keys.husband")
	}
	return p
}

// goal is that of the person who moves next.
func (b *roachesBoard) goal() string {
	dinner, swarm := phrases.Goals(b.lang, b.view.Setup())
	switch people := b.session.People(); {
	case len(people) == 0:
		return ""
	case people[0] == roaches.Tenants:
		return dinner
	default:
		return swarm
	}
}

func (b *roachesBoard) flat() *cells.Sheet {
	paper := cells.Flat(b.lang, &b.view.State)
	if len(b.movers) == 0 {
		if b.last.Moved {
			paper.Light(b.last.At)
		}
		return paper
	}
	for _, run := range b.runs {
		if from := run.Action.From; len(run.Nests) > 0 {
			paper.Write(from, paper.Cells[from].Text, cells.Gold)
		}
	}
	for _, d := range grid.Dirs() {
		run := b.runTo(d)
		if run == nil || b.run != nil && run != b.run {
			continue
		}
		sign, ink := string(cells.Arrow(d)), cells.Green
		if run.Reply.Faints > 0 {
			sign, ink = sign+"!", cells.Red
		}
		if there := paper.Cells[run.Reply.At].Text; there != "" && there != cells.Chair {
			sign += string([]rune(there)[0])
		}
		paper.Write(run.Reply.At, sign, ink)
		paper.Light(run.Reply.At)
	}
	paper.Light(b.origin(b.movers[b.chosen]))
	if b.run != nil && !b.warned {
		paper.Cells[b.nest] = cells.Cell{Text: "+" + cells.Roach, Ink: cells.Gold}
		paper.Light(b.nest)
	}
	return paper
}

func (b *roachesBoard) panel() string {
	face := dieFaces[b.view.Roll]
	die := lipgloss.NewStyle().Border(lipgloss.RoundedBorder()).Padding(0, 1).Render(stacked(face[:]...))
	const room = flatPanel - 10
	count := fmt.Sprint(b.view.Count())
	if swarm := b.view.Setup().Swarm; swarm > 0 {
		count += fmt.Sprint("/", swarm)
	}
	lines := []string{sideBySide(die, " ", stacked(
		b.tag(roaches.Tenants, room), "  "+phrases.Side(b.lang, roaches.Tenants), faint.Render("  "+b.lang.T("tui.sprays", "Count", b.view.Sprays())),
		b.tag(roaches.Roaches, room), "  "+phrases.Side(b.lang, roaches.Roaches)+" "+count,
	))}
	for _, trouble := range phrases.Troubles(b.lang, &b.view.State) {
		lines = append(lines, warning.Render(trouble))
	}
	lines = append(lines, "")
	if len(b.movers) > 0 {
		mover := i18n.Capital(phrases.Mover(b.lang, b.movers[b.chosen]))
		lines = append(lines, bold.Render(mover)+faint.Render(fmt.Sprintf("  %d/%d", b.chosen+1, len(b.movers))))
		for _, d := range grid.Dirs() {
			lines = append(lines, b.landing(d))
		}
		lines = append(lines, "")
	}
	from, to := b.view.Setup().Flat.Kitchen()
	legend := b.lang.T("tui.flat.legend", "From", from, "To", to)
	panel := stacked(lines...)
	if spare := 18 - lipgloss.Height(panel) - lipgloss.Height(legend); spare >= 0 {
		panel += strings.Repeat("\n", spare+1) + faint.Render(legend)
	}
	return panel
}

func (b *roachesBoard) landing(d grid.Dir) string {
	arrow, run := string(cells.Arrow(d))+" ", b.runTo(d)
	if run == nil {
		return faint.Render(arrow + "—")
	}
	style := inked(cells.Green)
	if run.Reply.Faints > 0 {
		style = inked(cells.Red)
	}
	return style.Render(sideBySide(arrow, wrap(run.Landing(b.lang), flatPanel-2)))
}
