package server

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/present/delta"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/internal/table"
)

// TableJSON is a table as one client sees it. api/openapi.yaml explains each field.
type TableJSON struct {
	ProgressJSON
	*SetupJSON
	*LogJSON
}

// ProgressJSON is what any move may change.
type ProgressJSON struct {
	Status  table.Status `json:"status"`
	Seq     int          `json:"seq"`
	Turn    game.Seat    `json:"turn"`
	Dice    int          `json:"dice,omitzero"`
	Seat    game.Seat    `json:"seat"`
	Actions []string     `json:"actions,omitzero"`
	Result  string       `json:"result"`
	Offers  []game.Seat  `json:"offers"`
	Out     []game.Seat  `json:"out"`
	Left    int64        `json:"left"`
	Waited  int64        `json:"waited"`
	MyHelp  catalog.Help `json:"myHelp"`
}

// SetupJSON is what seldom changes, so that a socket need not repeat it.
type SetupJSON struct {
	ID         string            `json:"id"`
	Game       string            `json:"game"`
	Preset     string            `json:"preset"`
	Custom     bool              `json:"custom"`
	Supplied   bool              `json:"supplied"`
	Fields     map[string]string `json:"fields"`
	Clock      int               `json:"clock"`
	Help       catalog.Help      `json:"help"`
	Paused     bool              `json:"paused"`
	Sealed     bool              `json:"sealed"`
	OneDevice  bool              `json:"oneDevice"`
	RealDice   bool              `json:"realDice"`
	TakeBacks  int               `json:"takeBacks"`
	Grouped    bool              `json:"grouped"`
	Practice   bool              `json:"practice"`
	Rated      bool              `json:"rated"`
	Unrated    table.Unrated     `json:"unrated"`
	Opening    int               `json:"opening"`
	Retry      table.Retry       `json:"retry,omitzero"`
	Host       string            `json:"host"`
	Owner      bool              `json:"owner"`
	Mine       []game.Seat       `json:"mine"`
	Hints      bool              `json:"hints"`
	Ending     table.Ending      `json:"ending"`
	Rematch    string            `json:"rematch"`
	Seats      []SeatJSON        `json:"seats"`
	ToDraw     []game.Seat       `json:"toDraw"`
	Patience   int64             `json:"patience"`
	Commitment string            `json:"commitment"`
	Reveal     *table.Reveal     `json:"reveal"`
}

// SeatJSON is a seat as everybody sees it.
type SeatJSON struct {
	Name       string       `json:"name"`
	Bot        bot.Level    `json:"bot"`
	StandIn    bool         `json:"standIn"`
	Ready      bool         `json:"ready"`
	Help       catalog.Help `json:"help,omitzero"`
	Invited    bool         `json:"invited,omitzero"`
	Undrawn    bool         `json:"undrawn,omitzero"`
	LastChance bool         `json:"lastChance,omitzero"`
	Stake      table.Stake  `json:"stake,omitzero"`
}

// LogJSON is the moves from one on and, for a client that named a language, the game in words and as a scene.
type LogJSON struct {
	From       int          `json:"from"`
	Moves      []MoveJSON   `json:"moves"`
	ResultText string       `json:"resultText,omitzero"`
	LimitText  string       `json:"limitText,omitzero"`
	Scene      *scene.Scene `json:"scene,omitzero"`
	// Changes take the place of Scene, for a client that has the scene before.
	Changes []delta.Change `json:"changes,omitzero"`
}

// MoveJSON is a move, with the roll that came right before it.
type MoveJSON struct {
	Seat     game.Seat   `json:"seat"`
	Action   string      `json:"action"`
	Reply    string      `json:"reply"`
	Dice     int         `json:"dice,omitzero"`
	Hinted   bool        `json:"hinted,omitzero"`
	Cause    game.Cause  `json:"cause,omitzero"`
	Text     string      `json:"text,omitzero"`
	DiceText string      `json:"diceText,omitzero"`
	Cue      narrate.Cue `json:"cue,omitzero"`
}

// form is how much a client wants to be told of the game.
type form uint8

const (
	// whole has the moves in words, and each time the whole scene.
	whole form = iota
	// changes has the scene once and then what changes in it. Its log, which only repeats the moves, is left out.
	changes
	// bare is for a client that named no language. Nothing is worded or drawn.
	bare
)

// viewer is who looks at a table.
type viewer struct {
	table.Actor
	lang i18n.Lang
	form form
}

// look identifies a request's viewer.
func (s *Server) look(r *http.Request) (viewer, error) {
	actor, err := s.Actor(r)
	switch query := r.URL.Query(); {
	case !query.Has("lang"):
		return viewer{actor, i18n.English.With(s.words), bare}, err
	case query.Get("changes") == "1":
		return viewer{actor, s.Lang(r), changes}, err
	default:
		return viewer{actor, s.Lang(r), whole}, err
	}
}

// Table returns a table with the request's actor, whose token, if any, it has checked.
func (s *Server) Table(r *http.Request, id string) (*table.Snapshot, table.Actor, error) {
	actor, err := s.Actor(r)
	if err != nil {
		return nil, actor, err
	}
	snap, err := s.cfg.Tables.Get(r.Context(), id)
	if err != nil {
		return nil, actor, err
	}
	return snap, actor, snap.Admit(actor)
}

// Describe returns a whole table in the request's language, as the first message of a page's socket would.
func (s *Server) Describe(r *http.Request, snap *table.Snapshot, actor table.Actor) (TableJSON, error) {
	return s.describe(r.Context(), snap, viewer{actor, s.Lang(r), changes})
}

func (s *Server) describe(ctx context.Context, snap *table.Snapshot, v viewer) (TableJSON, error) {
	t := TableJSON{ProgressJSON: s.progress(snap, v.Actor), SetupJSON: s.setup(snap, v)}
	if v.form == bare {
		return t, nil
	}
	return table.GoThrough(ctx, s.cfg.Tables, snap.Seq, func() (TableJSON, error) {
		var g gallery
		g.turnTo(snap)
		f, err := g.frameFor(v)
		t.LogJSON = g.logJSON(f, 0, nil)
		return t, err
	})
}

func (s *Server) progress(snap *table.Snapshot, a table.Actor) ProgressJSON {
	p := ProgressJSON{
		Status: snap.Status, Seq: snap.Seq, Turn: snap.Turn, Dice: snap.Dice, Seat: snap.SeatOf(a), Result: snap.Result.String(),
		Offers: list(snap.Offers), Out: list(snap.Out), Left: s.cfg.Tables.Left(snap).Milliseconds(), MyHelp: snap.HelpFor(a),
	}
	if p.Seat != 0 {
		p.Actions = list(snap.Actions(p.Seat))
	}
	if snap.Status != table.Over {
		p.Waited = max(time.Since(snap.Since).Milliseconds(), 0)
	}
	return p
}

func (s *Server) setup(snap *table.Snapshot, v viewer) *SetupJSON {
	a := v.Actor
	setup := &SetupJSON{
		ID: snap.ID, Game: snap.Game, Preset: snap.Preset, Custom: snap.Custom, Supplied: snap.Supplied,
		Clock: snap.Clock, Help: snap.Help, Paused: snap.Paused, Sealed: snap.Sealed, OneDevice: snap.OneDevice, RealDice: snap.RealDice,
		Grouped: snap.Group != "", Host: snap.Host, Owner: snap.OwnedBy(a), Mine: list(snap.Mine(a)), Hints: snap.MayHint(a),
		Practice: snap.Practice, Retry: snap.Retry, Ending: snap.Ending, Rematch: snap.Rematch, Seats: seatsJSON(snap.Setup, v),
		Patience: s.cfg.Tables.Patience().Milliseconds(), Commitment: snap.Commitment(), Reveal: snap.Reveal(),
		Rated: snap.WhyUnrated() == "", Unrated: snap.WhyUnrated(), Opening: snap.Opening(), TakeBacks: snap.TakeBacks,
		Fields: catalog.SettingsOf(snap.View.Header),
	}
	setup.ToDraw = slices.DeleteFunc(slices.Clone(setup.Mine), func(n game.Seat) bool {
		return snap.Status != table.Waiting || !snap.Seats[n-1].Drawing
	})
	return setup
}

// seatsJSON gives a client that named no language the names that the record has.
func seatsJSON(t *table.Setup, v viewer) []SeatJSON {
	var shown []string
	if v.form == bare {
		shown = names.Distinct(t.Names())
	} else {
		shown = seatNames(t, v.lang)
	}
	all := make([]SeatJSON, len(t.Seats))
	for i, name := range shown {
		seat := t.Seats[i]
		all[i] = SeatJSON{
			Name: name, Bot: seat.Bot, StandIn: seat.StandIn, Ready: seat.Ready(),
			Invited: seat.Invited, Undrawn: seat.Undrawn, LastChance: seat.LastChance(), Stake: seat.Stake,
		}
		if !seat.IsBot() {
			all[i].Help = t.HelpOf(game.Seat(i + 1))
		}
	}
	return all
}

// Seats describes a table's seats for a page in a language.
func Seats(t *table.Setup, lang i18n.Lang) []SeatJSON { return seatsJSON(t, viewer{lang: lang}) }

// list makes JSON say [] and not null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

// movesJSON describes so many of a view's last moves.
func movesJSON(narrator narrate.Narrator, view game.View, n int, v viewer) []MoveJSON {
	moves := make([]MoveJSON, n)
	// Going backward costs only as much as is new.
	for i := len(view.Lines) - 1; n > 0; i-- {
		if !view.Lines[i].IsRoll() {
			n--
			moves[n] = moveJSON(narrator, view, i, v)
		}
	}
	return moves
}

func moveJSON(narrator narrate.Narrator, view game.View, i int, v viewer) MoveJSON {
	l := view.Lines[i]
	m := MoveJSON{Seat: l.Seat, Action: l.Action, Reply: l.Reply, Hinted: l.Hinted, Cause: l.Cause}
	if i > 0 {
		m.Dice = view.Lines[i-1].Dice
	}
	if v.form == bare {
		return m
	}
	m.Text = narrator.Line(v.lang, view.Header, l)
	if m.Dice != 0 {
		m.DiceText = narrator.Line(v.lang, view.Header, view.Lines[i-1])
	}
	if v.form == changes {
		m.Cue = narrator.CueOf(l)
	}
	return m
}

// seatNames names bots in a language, where records name them in English.
// It tells apart the twins that an uploaded record or an older table holds.
func seatNames(t *table.Setup, lang i18n.Lang) []string {
	shown := t.Names()
	for i, c := range t.Characters() {
		if t.Seats[i].IsBot() {
			shown[i] = c.Name(lang)
		}
	}
	return names.Distinct(shown)
}

// SeatName returns who sits in a seat, as pages in a language call them.
func SeatName(t *table.Setup, n game.Seat, lang i18n.Lang) string { return seatNames(t, lang)[n-1] }

// NamedView returns a table's view with each player called by their [SeatName].
func NamedView(snap *table.Snapshot, lang i18n.Lang) game.View {
	view := snap.View
	view.Players = slices.Clone(view.Players)
	for i, name := range seatNames(snap.Setup, lang) {
		view.Players[i] = cmp.Or(name, view.Players[i])
	}
	return view
}

// sightOf returns all that decides what a viewer is shown from a seat.
func sightOf(snap *table.Snapshot, v viewer, seat game.Seat) scene.Viewer {
	return scene.Viewer{
		Seat: seat, Lang: v.lang, Actions: snap.Actions(seat),
		Secrets: snap.Secrets(v.Actor, seat), Unaided: snap.HelpFor(v.Actor) == catalog.Paper,
	}
}

// sceneOf draws a table's view, without the log. A table that waits has a
// scene only while its players draw, and for a host.
func sceneOf(snap *table.Snapshot, reel *scene.Reel, view game.View, who scene.Viewer) (*scene.Scene, error) {
	switch {
	case snap.Status == table.Waiting && snap.Draw:
		size, err := view.Size("size")
		drawn := ""
		if who.Seat != 0 && len(who.Secrets) > 0 {
			drawn = who.Secrets[0].Value
		}
		draft := snap.Kind.Scenes().Drafting(view.Players, who.Seat, size, drawn)
		draft.Log = nil
		return draft, err
	case snap.Status == table.Waiting && who.Secrets == nil:
		return nil, nil
	default:
		return reel.Scene(view, who)
	}
}

// sceneAt draws a table from a seat, after so many moves.
func sceneAt(snap *table.Snapshot, v viewer, seat game.Seat, seq int) (*scene.Scene, error) {
	scenes, view, who := snap.Kind.Scenes(), NamedView(snap, v.lang), sightOf(snap, v, seat)
	if seq < snap.Seq {
		view, who.Actions = scene.Until(view, seq), nil
	}
	drawn, err := sceneOf(snap, scenes.Reel(), view, who)
	if drawn != nil {
		drawn.Log = scenes.Log(view, v.lang, nil)
	}
	return drawn, err
}
