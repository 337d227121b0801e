package plain

import (
	"context"
	"io"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/docs/rules"
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/local"
	"github.com/igroteka/igroteka/internal/narrate"
	"github.com/igroteka/igroteka/internal/status"
	"github.com/igroteka/igroteka/internal/text"
	"github.com/igroteka/igroteka/labyrinth"
	"github.com/igroteka/igroteka/roaches"
)

// recentLines is how many of the record's latest lines a resumed game begins with.
const recentLines = 8

// table is one game on a console.
type table struct {
	*Console
	session *local.Session
	// told counts the lines of the view that have been narrated.
	told int
	// unsaved says that a failing save has been reported.
	unsaved bool
}

// run returns io.EOF if the people leave before the end.
func (t *table) run(ctx context.Context) error {
	t.introduce()
	for !t.session.Over() {
		take := t.personsTurn
		if t.session.BotsTurn() {
			take = t.botsTurn
		}
		if err := take(ctx); err != nil {
			return err
		}
		t.tell()
	}
	t.reveal()
	return nil
}

func (t *table) botsTurn(ctx context.Context) error {
	action, err := t.session.BotMove()(ctx)
	if err != nil {
		return err
	}
	return t.session.Play(t.session.Turn(), action)
}

func (t *table) personsTurn(ctx context.Context) error {
	prompt := t.lang.T("play.your-move", "Name", t.name(t.session.Turn()))
	if flat, ok := t.flat(); ok {
		prompt += " " + t.lang.T("plain.roll", "Side", status.Side(t.lang, flat.Turn()), "Roll", flat.Roll)
	} else if v, err := labyrinth.ReadView(t.session.View()); err == nil {
		if notes := status.Notes(t.lang, &v.Tally, v.Turn()); len(notes) > 0 {
			prompt += " " + narrate.Capital(strings.Join(notes, ", ")) + "."
		}
	}
	t.say(prompt)
	line, err := t.readLine()
	if err != nil {
		return err
	}
	return t.obey(ctx, line)
}

func (t *table) name(seat game.Seat) string { return t.session.Plan.Player(seat).Name }

func (t *table) introduce() {
	var players []string
	for _, p := range t.session.Plan.Players {
		players = append(players, status.Player(t.lang, p))
	}
	t.say(t.lang.T("game."+t.session.Game.Name)+": "+strings.Join(players, ", ")+".", t.lang.T("plain.intro"))
	t.told = max(0, len(t.session.View().Lines)-recentLines)
	t.tell()
	t.standing()
}

// tell narrates the moves that are new.
func (t *table) tell() {
	t.narrate(t.told)
	t.told = len(t.session.View().Lines)
	err := t.session.SaveError()
	if err != nil && !t.unsaved {
		t.refuse(err)
	}
	t.unsaved = err != nil
}

// narrate tells the moves from one of the view's lines on. A person hears their
// roll in the prompt, so only a bot's is told with the move.
func (t *table) narrate(from int) {
	view := t.session.View()
	for i := from; i < len(view.Lines); i++ {
		l := view.Lines[i]
		if l.IsRoll() {
			continue
		}
		sentence := narrate.Line(t.lang, view.Header, l)
		if i > 0 && view.Lines[i-1].IsRoll() && t.session.Plan.Player(l.Seat).Bot != "" {
			sentence = narrate.Line(t.lang, view.Header, view.Lines[i-1]) + " " + sentence
		}
		t.say(sentence)
	}
}

func (t *table) standing() {
	lines, err := status.Standing(t.lang, t.session.View())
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
	case slices.Contains(t.session.Actions(), text.Fold(line)):
		// A game whose words are not known here is played in its record's own.
		t.play(t.session.Turn(), line)
		return nil
	default:
		t.refuse(err)
		return nil
	}
	switch typed.verb {
	case askQuit:
		return io.EOF
	case askHelp, sayYes, sayNo:
		t.say(t.lang.T("plain.help."+t.session.Game.Name), t.lang.T("plain.help"))
	case askStatus:
		t.standing()
	case askRules:
		for _, name := range []string{t.session.Game.Name, "all-games"} {
			page, _ := rules.Page(name, string(t.lang))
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
	case game.Resign:
		t.play(t.session.Turn(), game.Resign)
	case game.OfferDraw:
		return t.offerDraw()
	default:
		return t.move(typed)
	}
	return nil
}

func (t *table) play(seat game.Seat, action string) bool {
	err := t.session.Play(seat, action)
	if err != nil {
		t.refuse(err)
	}
	t.tell()
	return err == nil
}

func (t *table) move(typed command) error {
	action, err := typed.action(t.session.Game.Name)
	if err != nil {
		t.refuse(err)
		return nil
	}
	if skips := t.faints(action); skips > 0 {
		if sure, err := t.confirm(t.lang.N("play.faint-warning", skips)); !sure {
			return err
		}
	}
	t.play(t.session.Turn(), action)
	return nil
}

// faints counts the turns that a move in Roaches would cost.
func (t *table) faints(action string) int {
	flat, ok := t.flat()
	a, err := roaches.ParseAction(action)
	if !ok || err != nil {
		return 0
	}
	reply, _ := flat.Apply(a, flat.Roll) // an illegal move costs nothing, and the referee says why
	return reply.Faints
}

func (t *table) offerDraw() error {
	if !t.play(t.session.Turn(), game.OfferDraw) {
		return nil
	}
	for _, seat := range t.session.Undecided() {
		if agreed, err := t.confirm(t.lang.T("play.agree", "Name", t.name(seat))); !agreed {
			return err
		}
		t.play(seat, game.OfferDraw)
	}
	if !t.session.Over() {
		t.say(t.lang.T("play.bots-play-on", "Count", local.BotPatience))
	}
	return nil
}

func (t *table) listMoves() {
	flat, ok := t.flat()
	if !ok {
		var labels []string
		for _, action := range t.session.Actions() {
			labels = append(labels, narrate.Action(t.lang, t.session.Game.Name, action))
		}
		t.say(strings.Join(labels, ", ") + ".")
		return
	}
	runs := status.Runs(flat)
	for _, run := range runs {
		t.say(status.Mover(t.lang, run.Action) + " " + t.lang.Dir(run.Action.Dir) + ": " + run.Landing(t.lang) + ".")
	}
	if len(runs) == 0 {
		t.say(t.lang.T("play.no-run"))
	}
}

func (t *table) reveal() {
	record, _ := t.session.Record()
	t.say(narrate.Result(t.lang, t.session.View()))
	for _, key := range t.session.Game.MazeKeys {
		if maze, ok := record.Field(key); ok {
			t.say(maze.Value)
		}
	}
	t.trails(record)
	if credit := t.session.Credit(); credit.Verdict != "" {
		t.say(t.lang.T("award.verdict." + string(credit.Verdict)))
		for _, a := range credit.Earned {
			t.say(t.lang.T("award."+string(a)+".ceremony", "Name", t.name(record.Result.Winner())))
		}
	}
	if t.session.SaveError() == nil {
		t.say(t.lang.T("play.record", "Path", t.session.Path()))
	}
}
