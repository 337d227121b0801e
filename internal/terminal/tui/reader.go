package tui

import (
	"regexp"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/igroteka/igroteka/docs/rules"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
)

const readerWidth = 76

// reader pages through a text.
type reader struct {
	*app
	title string
	lines []string
	first int
	// room is the height of the last frame, by which a page turns.
	room int
}

func (a *app) read(title, text string) *reader {
	r := &reader{app: a, title: title, lines: strings.Split(wrap(text, readerWidth), "\n"), room: minHeight - 4}
	a.push(r)
	return r
}

func (r *reader) press(k key) {
	switch {
	case k.is("up"):
		r.first--
	case k.is("down"):
		r.first++
	case k.is("pgup", "left"):
		r.first -= r.room - 1
	case k.is("pgdown", "right", "space"):
		r.first += r.room - 1
	case k.is("home"):
		r.first = 0
	case k.is("end"):
		r.first = len(r.lines)
	case k.is("esc", "enter", "q"), k.asksForRules():
		r.pop()
	}
}

func (r *reader) draw(width, height int) page {
	r.room = height - 2
	r.first = max(0, min(r.first, len(r.lines)-r.room))
	last := min(r.first+r.room, len(r.lines))
	return page{
		title: r.title, caption: strconv.Itoa(100*last/len(r.lines)) + "%", keys: r.lang.T("tui.keys.reader"),
		body: "\n" + centre(box(stacked(r.lines[r.first:last]...), readerWidth, r.room), width),
	}
}

// showRules opens a game's keys, signs and rules. Those of a game in progress begin with its house rules.
func (a *app) showRules(h game.Header) {
	g, _ := a.store.Games.Find(h.Game) // it is on the screen, so it exists
	var parts []string
	if lines := phrases.HouseRules(a.lang, g, h); len(lines) > 0 {
		parts = append(parts, "# "+a.lang.T("play.house"), "- "+strings.Join(lines, "\n- "))
	}
	quitting := "tui.help.quit"
	if a.visit != nil {
		quitting = "tui.help.quit.online"
	}
	own, _ := rules.Page(g.Name, a.lang.String())
	shared, _ := rules.Page("all-games", a.lang.String())
	a.read(a.lang.T("tui.rules"), markdown(strings.Join(append(parts,
		"# "+a.lang.T("tui.help.keys"), a.lang.T("tui.help."+g.Name)+"\n"+a.lang.T("tui.help")+"\n"+a.lang.T(quitting),
		phrases.Legend(a.lang, h), strings.TrimSpace(own), shared,
	), "\n\n")))
}

var (
	listItem = regexp.MustCompile(`^ *(-|\d+\.) `)
	link     = regexp.MustCompile(`\[([^]]*)]\([^)]*\)`)
	stressed = regexp.MustCompile("\\*\\*[^*]+\\*\\*|`[^`]+`|\\*[^*]+\\*")
)

// markdown lays out the little of Markdown that the rule pages use.
func markdown(source string) string {
	var out []string
	for line := range strings.SplitSeq(strings.TrimSpace(source), "\n") {
		line = stressed.ReplaceAllStringFunc(link.ReplaceAllString(line, "$1"), func(s string) string {
			return bold.Render(strings.Trim(s, "*`"))
		})
		if strings.HasPrefix(line, "#") {
			line = gold.Render(strings.TrimLeft(line, "# "))
		} else if bullet := listItem.FindString(line); bullet != "" {
			line = sideBySide(strings.Replace(bullet, "-", "•", 1), wrap(line[len(bullet):], readerWidth-lipgloss.Width(bullet)))
		}
		out = append(out, line)
	}
	return stacked(out...)
}
