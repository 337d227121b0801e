package linemode

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/docs/rules"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/plain"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/terminal/phrases"
	"github.com/igroteka/igroteka/internal/terminal/session"
	"github.com/igroteka/igroteka/internal/textfile"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// recentLines is how many of the record's latest lines a resumed game begins with.
const recentLines = 8

// host is the part of the table that differs between a game at this keyboard and one online.
type host interface {
	// play makes a move for the person who is being heard, and tells what came of it.
	play(ctx context.Context, action string) error
	hint(context.Context) error
	undo()
	// manage carries out a command that is about a seat.
	manage(ctx context.Context, verb string) error
	// help lists the commands that are not the game's own.
	help() string
	// answer waits for the next line.
	answer() (string, error)
}

// table is one game on a console.
type table struct {
	*Console
	session session.Sitting
	host    host
	// told counts the lines of the view that have been narrated.
	told int
}

// prompt asks the person whose turn it is for a move.
func (t *table) prompt() string {
	prompt := t.lang.T("play.your-move", "Name", t.name(t.session.Turn()))
	if flat, ok := t.flat(); ok {
		prompt += " " + t.lang.T("plain.roll", "Side", phrases.Side(t.lang, flat.Turn()), "Roll", flat.Roll)
	} else if v, err := labyrinth.ReadView(t.session.View()); err == nil {
		if notes := phrases.Notes(t.lang, v, v.Turn()); len(notes) > 0 {
			prompt += " " + i18n.Capital(strings.Join(notes, ", ")) + "."
		}
	}
	if limit := narrate.Limit(t.lang, t.session.View()); limit != "" {
		return limit + "\n" + prompt
	}
	return prompt
}

func (t *table) name(seat game.Seat) string { return t.session.Player(seat).Name }

func (t *table) introduce() {
	var players []string
	for i := range t.session.View().Seats() {
		players = append(players, phrases.Player(t.lang, t.session.Player(game.Seat(i+1))))
	}
	t.say(t.lang.T("game."+t.session.Kind().Name)+": "+strings.Join(players, ", ")+".", t.lang.T("plain.intro"))
	t.say(phrases.HouseRules(t.lang, t.session.Kind(), t.session.View().Header)...)
	t.told = max(0, len(t.session.View().Lines)-recentLines)
	t.tell()
	t.standing()
}

// tell narrates the moves that are new.
func (t *table) tell() {
	t.narrate(t.told)
	t.told = len(t.session.View().Lines)
}

// narrate tells the moves from one of the view's lines on. A person hears their
// roll in the prompt, so only another's is told with the move.
func (t *table) narrate(from int) {
	view := t.session.View()
	for i := from; i < len(view.Lines); i++ {
		l := view.Lines[i]
		if l.IsRoll() {
			continue
		}
		sentence := t.session.Kind().Narrator.Line(t.lang, view.Header, l)
		if i > 0 && view.Lines[i-1].IsRoll() && !t.session.Here(l.Seat) {
			sentence = t.session.Kind().Narrator.Line(t.lang, view.Header, view.Lines[i-1]) + " " + sentence
		}
		t.say(sentence)
	}
}

func (t *table) standing() {
	lines, err := phrases.Standing(t.lang, t.session.View())
	if err != nil {
		t.refuse(err)
	}
	t.say(lines...)
}

// flat returns the position, if the game is Roaches.
func (t *table) flat() (*roaches.View, bool) {
	v, err := roaches.ReadView(t.session.View())
	return v, err == nil
}

// obey carries out a line. A refusal is an answer, and no error.
func (t *table) obey(ctx context.Context, line string) error {
	typed, err := parseCommand(line)
	switch {
	case err == nil:
	case slices.Contains(t.session.Actions(), textfile.Fold(line)):
		// A game whose words are not known here is played in its record's own.
		return t.host.play(ctx, line)
	default:
		t.refuse(err)
		return nil
	}
	switch typed.Verb {
	case askQuit:
		return io.EOF
	case askHint:
		return t.host.hint(ctx)
	case askUndo:
		t.host.undo()
	case askBot, askBack, askLeave:
		return t.host.manage(ctx, typed.Verb)
	default:
		if !t.inform(ctx, typed.Verb) {
			return t.move(ctx, typed)
		}
	}
	return nil
}

// inform answers a command that changes nothing, or reports that the verb is no such command.
func (t *table) inform(ctx context.Context, verb string) bool {
	switch verb {
	case askHelp, sayYes, sayNo:
		t.say(t.lang.T("plain.help."+t.session.Kind().Name), t.host.help())
	case askStatus:
		t.standing()
	case askRules:
		for _, name := range []string{t.session.Kind().Name, "all-games"} {
			page, _ := rules.Page(name, t.lang.String())
			t.say(strings.NewReplacer("**", "", "`", "", "### ", "", "## ", "", "# ", "").Replace(page))
		}
	case askMoves:
		t.listMoves()
	case askMap:
		t.drawMap(ctx)
	case askHistory:
		t.narrate(0)
	case askAwards:
		t.awards()
	case askReview:
		lines, err := phrases.Review(ctx, t.lang, t.session)
		if t.say(lines...); err != nil {
			t.refuse(err)
		}
	default:
		return false
	}
	return true
}

// advise tells a hint.
func (t *table) advise(move, reason, price string) {
	t.say(t.lang.T("hint.advice", "Action", move)+" "+reason, price)
}

func (t *table) move(ctx context.Context, typed plain.Command) error {
	action, err := typed.Action(t.session.Kind().Name)
	if err != nil {
		t.refuse(err)
		return nil
	}
	if skips := t.faints(action); skips > 0 {
		if sure, err := t.confirm(t.lang.N("play.faint-warning", skips)); !sure {
			return err
		}
	}
	return t.host.play(ctx, action)
}

// faints counts the turns that a move in Roaches would cost.
func (t *table) faints(action string) int {
	flat, ok := t.flat()
	a, err := roaches.ParseAction(action)
	if !ok || err != nil || !t.session.PersonsTurn() {
		return 0
	}
	reply, _ := flat.Apply(a, flat.Roll) // an illegal move costs nothing, and the referee says why
	return reply.Faints
}

func (t *table) listMoves() {
	flat, ok := t.flat()
	if !ok || !t.session.PersonsTurn() {
		var labels []string
		for _, action := range t.session.Actions() {
			labels = append(labels, t.session.Kind().Narrator.Action(t.lang, action))
		}
		t.say(strings.Join(labels, ", ") + ".")
		return
	}
	runs := phrases.Runs(flat)
	for _, run := range runs {
		t.say(phrases.Mover(t.lang, run.Action) + " " + t.lang.Dir(run.Action.Dir) + ": " + run.Landing(t.lang) + ".")
	}
	if len(runs) == 0 {
		t.say(t.lang.T("play.no-run"))
	}
}

func (t *table) reveal() {
	t.say(phrases.Ending(t.lang, t.session))
	record, revealed := t.session.Record()
	if !revealed {
		return
	}
	for _, key := range t.session.Kind().MazeKeys {
		if maze, ok := record.Field(key); ok {
			t.say(maze.Value)
		}
	}
	t.trails(record)
}

// askAgain offers another game, and meanwhile answers questions about this one.
func (t *table) askAgain(ctx context.Context) (bool, error) {
	t.say(t.lang.T("plain.review-offer"))
	for {
		t.say(t.lang.T("plain.again") + " " + t.lang.T("plain.yes-no"))
		line, err := t.host.answer()
		switch typed, _ := parseCommand(line); typed.Verb {
		case askReview, askHistory, askAwards:
			t.inform(ctx, typed.Verb)
		case askHint, askUndo:
			t.refuse(fault.ErrOver)
		default:
			return typed.Verb == sayYes, err
		}
	}
}
