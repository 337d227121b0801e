package tui

import (
	"time"

	"github.com/igroteka/igroteka/game"
)

// passWait is long enough to read why, and to reach for a key.
const passWait = 2 * time.Second

// countDown starts the count to a pass, once in a position that leaves nothing better.
func (b *roachesBoard) countDown() {
	if !b.futile || b.passByHand || b.cramped() {
		return
	}
	b.futile, b.passing = false, true
	moves := b.session.Moves()
	b.background(func() finished {
		b.pause(passWait)
		return func() {
			if b.session.Moves() != moves {
				return // it is too late, and another count may be running
			}
			// A window that has become too small shows no reason, and takes no key.
			if b.passing && !b.cramped() {
				b.move(game.Pass)
			} else {
				b.passing = false
			}
		}
	})
}

func (b *roachesBoard) passingPrompt() string {
	if len(b.movers) == 0 {
		return gold.Render(b.lang.T("tui.passing.stuck"))
	}
	return gold.Render(b.lang.T("tui.passing.faint"))
}

func (b *roachesBoard) passingSwitch() item {
	value := b.lang.T("word.yes")
	if b.passByHand {
		value = b.lang.T("word.no")
	}
	toggle := func() {
		b.passByHand = !b.passByHand
		if err := b.store.SetPassByHand(b.passByHand); err != nil {
			b.refuse(err)
		}
	}
	return item{
		label: b.lang.T("board.roaches.auto-pass"), value: value, about: b.lang.T("tui.passing.about"),
		enter: toggle, adjust: func(int) { toggle() },
	}
}
