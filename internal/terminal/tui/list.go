package tui

import (
	"strings"

	"github.com/igroteka/igroteka/internal/i18n"
)

// item is a row of a list.
type item struct {
	label, value, about string
	enter               func()
	// adjust changes the value by a step, of 1 or -1.
	adjust func(step int)
	remove func()
	// apart puts a blank line above the row.
	apart bool
}

// listing is what a list shows. It is made anew for each frame, so it follows
// every change, also of the language.
type listing struct {
	title, heading, keys string
	items                []item
}

// list is a menu, a form or a question.
type list struct {
	*app
	content func() listing
	cursor  int
	// escape is what Esc does; without it, the list closes.
	escape func()
}

const (
	listWidth  = 72
	labelWidth = 33
	aboutLines = 3
	// leastRows is the cursor's, between the marks that more are above and below.
	leastRows = 3
)

func (l *list) press(k key) {
	items := l.content().items
	l.cursor = min(l.cursor, len(items)-1)
	switch current := items[l.cursor]; {
	case k.is("esc") && l.escape != nil:
		l.escape()
	case k.is("esc"):
		l.pop()
	case k.is("up", "shift+tab"):
		l.cursor = around(l.cursor, -1, len(items))
	case k.is("down", "tab"):
		l.cursor = around(l.cursor, 1, len(items))
	case k.is("home"):
		l.cursor = 0
	case k.is("enter", "space") && current.enter != nil:
		current.enter()
	case k.is("right", "enter", "space") && current.adjust != nil:
		current.adjust(1)
	case k.is("left") && current.adjust != nil:
		current.adjust(-1)
	case k.is("delete", "x") && current.remove != nil:
		current.remove()
	}
}

func (l *list) draw(width, height int) page {
	c := l.content()
	cursor := min(l.cursor, len(c.items)-1)
	var head, rows []string
	if c.heading != "" {
		head = append(strings.Split(wrap(c.heading, listWidth), "\n"), "")
	}
	cursorRow := 0
	for i, it := range c.items {
		if it.apart {
			rows = append(rows, "")
		}
		if i == cursor {
			cursorRow = len(rows)
		}
		rows = append(rows, it.row(i == cursor))
	}
	if room := max(height-len(head)-aboutLines-2, leastRows); len(rows) > room {
		rows = scrolled(rows, cursorRow, room)
	}
	about := faint.Render(wrap(c.items[cursor].about, listWidth-2))
	if l.notice != "" {
		about = warning.Render(wrap(l.notice, listWidth-2))
	}
	block := stacked(append(append(head, rows...), "", sideBySide("  ", box(about, listWidth-2, aboutLines)))...)
	if c.keys == "" {
		c.keys = l.lang.T("tui.keys.list")
	}
	return page{title: c.title, body: middle(block, width, height), keys: c.keys}
}

func (it item) row(current bool) string {
	text := it.label
	if it.value != "" {
		value := "  " + it.value
		if current && it.adjust != nil {
			value = "◂ " + it.value + " ▸"
		}
		text = box(it.label, labelWidth, 1) + value
	}
	if current {
		return seatStyle(1).Render(clip("▸ "+text, listWidth))
	}
	return clip("  "+text, listWidth)
}

// scrolled keeps the rows around one, and marks where there are more.
func scrolled(rows []string, around, room int) []string {
	first := max(0, min(around-room/2, len(rows)-room))
	shown := rows[first : first+room]
	if first > 0 {
		shown[0] = faint.Render("  ▲")
	}
	if first+room < len(rows) {
		shown[room-1] = faint.Render("  ▼")
	}
	return shown
}

// ask puts a question whose first answer, and Esc, is no.
func (a *app) ask(title, question string, yes func()) {
	a.push(&list{app: a, content: func() listing {
		return listing{title: title, heading: bold.Render(question), items: []item{
			{label: i18n.Capital(a.lang.T("word.no")), enter: a.pop},
			{label: i18n.Capital(a.lang.T("word.yes")), enter: func() { a.pop(); yes() }},
		}}
	}})
}
