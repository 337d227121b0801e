package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/igroteka/igroteka/grid"
)

// key is a key press.
type key struct {
	// name is the key as a US keyboard has it, in lower case: "s", "ctrl+c", "up".
	name string
	// text is what the key types.
	text string
}

// usLayout turns each letter of the Russian layout into the one on the same key.
// The Russian comma is on the key that has the question mark.
var usLayout = func() *strings.Replacer {
	russian, us := []rune("йцукенгшщзфывапролдячсмить,"), "qwertyuiopasdfghjklzxcvbnm?"
	var pairs []string
	for i, r := range russian {
		pairs = append(pairs, string(r), us[i:i+1])
	}
	return strings.NewReplacer(pairs...)
}()

func readKey(msg tea.KeyPressMsg) key {
	return key{name: usLayout.Replace(strings.ToLower(msg.String())), text: msg.Text}
}

func (k key) is(names ...string) bool { return slices.Contains(names, k.name) }

func (k key) arrow() (grid.Dir, bool) {
	d, err := grid.ParseDir(k.name)
	return d, err == nil
}

func (k key) asksForRules() bool { return k.is("?", "/", ".", "f1") }

// turn returns 1 for a key that picks the next thing, and -1 for the one before.
func (k key) turn() int {
	switch {
	case k.is("tab", "space"):
		return 1
	case k.is("shift+tab", "backspace"):
		return -1
	}
	return 0
}

// around steps through count things in a circle.
func around(index, step, count int) int { return ((index+step)%count + count) % count }

// stepWithin moves a cursor, which stops at the edge.
func stepWithin(size grid.Size, c grid.Cell, d grid.Dir) grid.Cell {
	if size.Contains(c.Next(d)) {
		return c.Next(d)
	}
	return c
}
