package server

import (
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/narrate"
	"github.com/igroteka/igroteka/internal/scene"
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
	Help       table.Help        `json:"help"`
	Paused     bool              `json:"paused"`
	Sealed     bool              `json:"sealed"`
	OneDevice  bool              `json:"oneDevice"`
	RealDice   bool              `json:"realDice"`
	Grouped    bool              `json:"grouped"`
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
	Name    string    `json:"name"`
	Bot     bot.Level `json:"bot"`
	StandIn bool      `json:"standIn"`
	Ready   bool      `json:"ready"`
}

// LogJSON is the moves from one on and, for a client that named a language, the game in words and as a scene.
type LogJSON struct {
	From       int          `json:"from"`
	Moves      []MoveJSON   `json:"moves"`
	ResultText string       `json:"resultText,omitzero"`
	Scene      *scene.Scene `json:"scene,omitzero"`
}

// MoveJSON is a move, with the roll that came right before it.
type MoveJSON struct {
	Seat     game.Seat `json:"seat"`
	Action   string    `json:"action"`
	Reply    string    `json:"reply"`
	Dice     int       `json:"dice,omitzero"`
	Hinted   bool      `json:"hinted,omitzero"`
	Text     string    `json:"text,omitzero"`
	DiceText string    `json:"diceText,omitzero"`
}

// viewer is who looks at a table. Without a language, nothing is worded or drawn.
type viewer struct {
	table.Actor
	lang i18n.Lang
}

// look identifies a request's viewer.
func (s *Server) look(r *http.Request) (viewer, error) {
	actor, err := s.Actor(r)
	if r.URL.Query().Has("lang") {
		return viewer{actor, Lang(r)}, err
	}
	return viewer{Actor: actor}, err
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

// Describe returns a whole table in the request's language, as a socket's first message would.
func (s *Server) Describe(r *http.Request, id string) (TableJSON, error) {
	snap, actor, err := s.Table(r, id)
	if err != nil {
		return TableJSON{}, err
	}
	return s.describe(snap, viewer{actor, Lang(r)})
}

func (s *Server) describe(snap *table.Snapshot, v viewer) (t TableJSON, err error) {
	t = TableJSON{ProgressJSON: s.progress(snap, v.Actor), SetupJSON: s.setup(snap, v)}
	if v.lang != "" {
		t.LogJSON, err = logJSON(snap, v, 0)
	}
	return t, err
}

func (s *Server) progress(snap *table.Snapshot, a table.Actor) ProgressJSON {
	p := ProgressJSON{
		Status: snap.Status, Seq: snap.Seq, Turn: snap.Turn, Dice: snap.Dice, Seat: snap.SeatOf(a), Result: snap.Result.String(),
		Offers: list(snap.Offers), Out: list(snap.Out), Left: s.cfg.Tables.Left(snap).Milliseconds(),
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
		ID: snap.ID, Game: snap.Game, Preset: snap.Preset, Custom: snap.Custom, Supplied: snap.Supplied, Fields: map[string]string{},
		Clock: snap.Clock, Help: snap.Help, Paused: snap.Paused, Sealed: snap.Sealed, OneDevice: snap.OneDevice, RealDice: snap.RealDice,
		Grouped: snap.Group != "", Host: snap.Host, Owner: snap.OwnedBy(a), Mine: list(snap.Mine(a)), Hints: snap.MayHint(a),
		Ending: snap.Ending, Rematch: snap.Rematch, Seats: seatsJSON(snap.Setup, v.lang),
		Patience: s.cfg.Tables.Patience().Milliseconds(), Commitment: snap.Commitment(), Reveal: snap.Reveal(),
	}
	for _, f := range snap.View.Fields {
		setup.Fields[f.Key] = f.Value
	}
	setup.ToDraw = slices.DeleteFunc(slices.Clone(setup.Mine), func(n game.Seat) bool {
		return snap.Status != table.Waiting || !snap.Seats[n-1].Drawing
	})
	return setup
}

func seatsJSON(t *table.Setup, lang i18n.Lang) []SeatJSON {
	all := make([]SeatJSON, len(t.Seats))
	for i, seat := range t.Seats {
		all[i] = SeatJSON{Name: SeatName(t, game.Seat(i+1), lang), Bot: seat.Bot, StandIn: seat.StandIn, Ready: seat.Ready()}
	}
	return all
}

// list makes JSON say [] and not null.
func list[T any](items []T) []T {
	if items == nil {
		return []T{}
	}
	return items
}

func logJSON(snap *table.Snapshot, v viewer, from int) (log *LogJSON, err error) {
	log = &LogJSON{From: from, Moves: make([]MoveJSON, snap.Seq-from)}
	view := snap.View
	if v.lang != "" {
		view = NamedView(snap, v.lang)
	}
	// Going backward costs only as much as is new.
	for i, n := len(view.Lines)-1, len(log.Moves); n > 0; i-- {
		if !view.Lines[i].IsRoll() {
			n--
			log.Moves[n] = moveJSON(view, i, v.lang)
		}
	}
	if v.lang == "" {
		return log, nil
	}
	if snap.Result != game.Open {
		log.ResultText = narrate.Result(v.lang, view)
	}
	log.Scene, err = sceneOf(snap, v, snap.SeatOf(v.Actor), snap.Seq)
	return log, err
}

func moveJSON(view game.View, i int, lang i18n.Lang) MoveJSON {
	l := view.Lines[i]
	m := MoveJSON{Seat: l.Seat, Action: l.Action, Reply: l.Reply, Hinted: l.Hinted}
	if i > 0 {
		m.Dice = view.Lines[i-1].Dice
	}
	if lang != "" {
		m.Text = narrate.Line(lang, view.Header, l)
		if m.Dice != 0 {
			m.DiceText = narrate.Line(lang, view.Header, view.Lines[i-1])
		}
	}
	return m
}

// SeatName returns who sits in a seat, with a bot named in a language. Records name bots in English.
func SeatName(t *table.Setup, n game.Seat, lang i18n.Lang) string {
	if t.Seats[n-1].IsBot() && lang != "" {
		return lang.T("server.bot", "Seat", int(n))
	}
	return t.Seats[n-1].Name
}

// NamedView returns a table's view with its bots named in a language.
func NamedView(snap *table.Snapshot, lang i18n.Lang) game.View {
	view := snap.View
	view.Players = slices.Clone(view.Players)
	for i, seat := range snap.Seats {
		if seat.IsBot() {
			view.Players[i] = SeatName(snap.Setup, game.Seat(i+1), lang)
		}
	}
	return view
}

// sceneOf draws a table from a seat, after so many moves. A table that waits
// has a scene only while its players draw, and for a host.
func sceneOf(snap *table.Snapshot, v viewer, seat game.Seat, seq int) (*scene.Scene, error) {
	view := NamedView(snap, v.lang)
	who := scene.Viewer{Seat: seat, Lang: v.lang, Secrets: snap.Secrets(v.Actor, seat), Unaided: snap.Help == table.Paper}
	switch {
	case snap.Status == table.Waiting && snap.Draw:
		size, err := view.Size("size")
		drawn := ""
		if seat != 0 && len(who.Secrets) > 0 {
			drawn = who.Secrets[0].Value
		}
		return scene.Drafting(snap.Game, view.Players, seat, size, drawn), err
	case snap.Status == table.Waiting && who.Secrets == nil:
		return nil, nil
	case seq < snap.Seq:
		view = scene.Until(view, seq)
	default:
		who.Actions = snap.Actions(seat)
	}
	return scene.Build(view, who)
}
