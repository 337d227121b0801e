package linemode

import (
	"context"
	"strings"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
)

func (v *visit) welcome() {
	o := v.online
	v.say(v.lang.T("game."+o.Kind().Name) + ". " + v.lang.T("table.starts"))
	v.say(phrases.Terms(v.lang, o)...)
	v.say(phrases.Invitation(v.lang, o)...)
	v.say(v.lang.T("online.lobby-help"))
}

func (v *visit) drawingCall() string {
	size, _ := v.online.MustDraw()
	return v.lang.T("online.paste", "Size", phrases.Size(size))
}

// heedInLobby carries out a line before the start, unless it is one for any time or for the game itself.
func (v *visit) heedInLobby(ctx context.Context, line string) (handled bool, err error) {
	o := v.online
	_, mustDraw := o.MustDraw()
	if mustDraw && isDrawn(line) {
		return true, v.readMaze(ctx, line)
	}
	typed, err := parseCommand(line)
	if err != nil {
		return false, nil
	}
	switch typed.Verb {
	case askQuit, askRules, askAwards, askUndo, askReview, askBot, askLeave:
		return false, nil
	case sayYes:
		if mustDraw {
			return true, v.handIn(ctx, "")
		}
		fallthrough
	case askHelp, askStatus, sayNo:
		v.standingLines = nil
		v.welcome()
		return true, nil
	}
	if !v.scripted {
		v.refuse(fault.New("table.not-started", "the game has not started yet"))
		return true, nil
	}
	// A script that goes straight to its moves leaves the maze to the computer.
	if mustDraw {
		err = v.handIn(ctx, "")
	}
	if err == nil {
		err = v.await(func() bool { return !o.Waiting() || o.Seat() == 0 })
	}
	return o.Waiting() || o.Over(), err
}

func isDrawn(line string) bool { return strings.HasPrefix(line, "+") || strings.HasPrefix(line, "|") }

// readMaze reads the rest of a drawing, whose height the table has set.
func (v *visit) readMaze(ctx context.Context, first string) error {
	size, _ := v.online.MustDraw()
	lines := []string{first}
	for len(lines) < 2*size.Rows+1 {
		line, err := v.readLine()
		if err != nil {
			return err
		}
		if !isDrawn(line) {
			v.refuse(fault.New("online.drawing-cut", "the drawing has %d lines, and needs %d; paste it again", len(lines), 2*size.Rows+1))
			return v.heed(ctx, line)
		}
		lines = append(lines, line)
	}
	return v.handIn(ctx, strings.Join(lines, "\n")+"\n")
}

func (v *visit) handIn(ctx context.Context, maze string) error {
	ok, err := v.do(ctx, v.online.HandIn(maze))
	if !ok && err == nil {
		v.say(v.drawingCall())
	}
	return err
}
