package tui

import (
	"slices"

	"github.com/igroteka/igroteka/game"
)

// actionBoard plays a game that has no board of its own, by a list of its legal actions.
type actionBoard struct {
	*table
	actions []string
	chosen  int
}

func (b *actionBoard) follow() error {
	b.actions, b.chosen = nil, 0
	if b.personsTurn() {
		// These two are in the menu, out of a slip's way.
		b.actions = slices.DeleteFunc(b.session.Actions(), func(a string) bool { return a == game.Resign || a == game.OfferDraw })
	}
	return nil
}

func (b *actionBoard) press(k key) bool {
	switch {
	case len(b.actions) == 0:
		return false
	case k.is("up"):
		b.chosen = around(b.chosen, -1, len(b.actions))
	case k.is("down"):
		b.chosen = around(b.chosen, 1, len(b.actions))
	case k.is("enter"):
		b.move(b.actions[b.chosen])
	default:
		return false
	}
	return true
}

func (b *actionBoard) draw(_, height int) boardPage {
	if len(b.actions) == 0 {
		return boardPage{}
	}
	rows := make([]string, len(b.actions))
	for i, action := range b.actions {
		label := b.session.Kind().Narrator.Action(b.lang, action)
		if rows[i] = "  " + label; i == b.chosen {
			rows[i] = bold.Render("▸ " + label)
		}
	}
	return boardPage{body: stacked(rows[max(0, b.chosen-height+1):]...), keys: b.lang.T("tui.keys.list")}
}
