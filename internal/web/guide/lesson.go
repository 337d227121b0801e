// Package guide holds a short first game of each kind, with a coach.
//
// A lesson is a record, in the game's kit, in which the learner has seat 1. Where the record has
// moves, the learner is led through them; where it has none, the learner plays
// freely against an easy bot. The server keeps nothing: each request carries the
// learner's moves so far, and the referee plays them again.
package guide

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/scene"
)

const (
	learner game.Seat = 1
	rival   game.Seat = 2
)

// progress is all that the learner has done.
type progress struct {
	// Maze is the learner's drawing, in a game where players draw.
	Maze  string   `json:"maze"`
	Moves []string `json:"moves"`
}

// frame is the state that a board takes.
type frame struct {
	Scene   *scene.Scene `json:"scene"`
	Actions []string     `json:"actions"`
}

// step is what follows the learner's last move.
type step struct {
	// Frames has the game after that move and after each of the rival's.
	Frames []frame `json:"frames"`
	Tip    string  `json:"tip"`
	// Example is a ready maze, while the learner has yet to draw one.
	Example string `json:"example,omitzero"`
}

const rivalLevel = bot.Gentle

type lesson struct {
	game   catalog.Game
	record game.Record
	lang   i18n.Lang
}

func openLesson(g catalog.Game, lang i18n.Lang) (lesson, error) {
	record, err := game.ReadRecord(strings.NewReader(g.Lesson))
	record.Players = []string{lang.T("guide.learner"), rivalLevel.Head().Name(lang)}
	return lesson{game: g, record: record, lang: lang}, err
}

// drawnKey names the maze that the learner draws, or is "".
func (l lesson) drawnKey() string {
	if l.game.DrawnBy == nil {
		return ""
	}
	return l.game.DrawnBy(learner, l.record.Seats())
}

func (l lesson) after(ctx context.Context, p progress) (step, error) {
	header := l.record.Header
	if key := l.drawnKey(); key != "" {
		if p.Maze == "" {
			return l.drafting(key)
		}
		header = header.With(key, p.Maze)
	}
	match, err := game.NewMatch(l.game.Rules, header)
	if err != nil {
		return step{}, err
	}
	opponent := l.game.NewBot(rival, bot.Options{Level: rivalLevel, Think: bot.DefaultThink})
	views, err := l.answer(ctx, match, opponent)
	if err != nil {
		return step{}, err
	}
	reply := ""
	for _, action := range p.Moves {
		if !slices.Contains(l.actions(match), action) {
			return step{}, fault.New("guide.move", "%q is not a move of this lesson; start it again", fault.Clip(action))
		}
		line, err := match.Play(learner, action)
		if err != nil {
			return step{}, err
		}
		reply = line.Reply
		if views, err = l.answer(ctx, match, opponent); err != nil {
			return step{}, err
		}
	}
	frames, err := l.frames(match, views)
	return step{Frames: frames, Tip: l.tip(match.Result(), len(p.Moves), reply)}, err
}

func (l lesson) drafting(key string) (step, error) {
	example, err := l.record.Drawing(key)
	if err != nil {
		return step{}, err
	}
	draft := l.game.Scenes().Drafting(l.record.Players, learner, example.Size(), "")
	return step{Frames: []frame{{Scene: draft}}, Tip: l.say("draw"), Example: example.String()}, nil
}

// scripted returns the record's next line, if it has one.
func (l lesson) scripted(match *game.Match) (game.Line, bool) {
	if played := len(match.View().Lines); played < len(l.record.Lines) {
		return l.record.Lines[played], true
	}
	return game.Line{}, false
}

// actions lists what the learner may do.
func (l lesson) actions(match *game.Match) []string {
	if line, ok := l.scripted(match); ok {
		return []string{line.Action}
	}
	return match.Actions(learner)
}

// answer rolls the dice and moves for the rival until the learner is to move.
// It returns the view before each of the rival's moves, and the last.
func (l lesson) answer(ctx context.Context, match *game.Match, opponent bot.Player) (views []game.View, err error) {
	for match.NeedsRoll() || match.Turn() == rival {
		line, ok := l.scripted(match)
		if !ok {
			line.Seat = rival
			if line.Action, err = opponent.Move(ctx, match.View()); err != nil {
				return nil, err
			}
		}
		if !line.IsRoll() {
			views = append(views, match.View())
		}
		if _, err := match.Apply(line); err != nil {
			return nil, err
		}
	}
	return append(views, match.View()), nil
}

func (l lesson) frames(match *game.Match, views []game.View) ([]frame, error) {
	frames := make([]frame, len(views))
	for i, view := range views {
		viewer := scene.Viewer{Seat: learner, Lang: l.lang, Actions: []string{}}
		if i == len(views)-1 {
			viewer.Actions = l.actions(match)
		}
		if view.Result != game.Open {
			viewer.Secrets = match.Record().Fields
		} else if drawn, ok := match.Record().Field(l.drawnKey()); ok {
			viewer.Secrets = []game.Field{drawn}
		}
		s, err := l.game.Scenes().Build(view, viewer)
		if err != nil {
			return nil, err
		}
		frames[i] = frame{Scene: s, Actions: viewer.Actions}
	}
	return frames, nil
}

// tip is what the coach says after so many moves, of which the last had that reply.
func (l lesson) tip(result game.Result, moves int, reply string) string {
	switch {
	case result == game.Win(learner):
		return l.say("won")
	case result != game.Open:
		return l.say("not-won")
	case len(l.record.Lines) > 0 || moves == 0:
		return l.say(strconv.Itoa(moves + 1))
	case reply == "":
		return l.say("pass")
	default:
		return l.say(reply)
	}
}

func (l lesson) say(name string) string { return l.lang.T("guide." + l.game.Name + "." + name) }
