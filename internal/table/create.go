package table

import (
	"bytes"
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"fmt"
	"io"
	"maps"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table/ration"
)

const (
	// MaxUnfinished is the most unfinished tables at which a guest may make another.
	MaxUnfinished = 200
	// MaxClock is the most seconds for a move: two weeks.
	MaxClock = 14 * 24 * 60 * 60
	// maxCopiedMoves keeps an upload or a retry from holding up the moves that are committed with it.
	maxCopiedMoves = 2 * game.MaxMoves
)

// Plan says what table to create.
type Plan struct {
	// Game is needed. Preset defaults to the game's first.
	Game, Preset string
	// Settings change the preset's. They may hold any header key, and so a given maze.
	Settings catalog.Settings
	Seats    []Sitter
	// Helps gives some seats a help of their own.
	Helps map[game.Seat]catalog.Help
	// Host is the name of an owner who takes no seat and sees the secrets.
	Host string
	// Group is a tag for [Service.Group]. Such tables have no rematch, and do not meet [MaxUnfinished].
	Group string
	// Note is what the table's maker must remember of it. Only [Snapshot.Note] gives it back, so it may hold a secret.
	Note string
	// Rolls are what the die shows, over and over, in place of chance. Verbs narrow what
	// people, bots and hints may do. Either makes the table [Options.Practice].
	Rolls []int
	Verbs bot.Verbs
	Options
}

// Sitter is who is in a seat from the start. The zero Sitter leaves it free.
type Sitter struct {
	// Name is a person's. The seat is the Guest's, or else the creator's.
	Name, Guest string
	Bot         bot.Level
}

// Ticket is what a person gets for a table.
type Ticket struct {
	ID string `json:"id"`
	// Seat is 0 for an owner who has none.
	Seat game.Seat `json:"seat"`
	// Token is given once, and is empty for someone who had the seat already.
	Token string `json:"token"`
}

// Create makes a table that the actor owns. It starts at once if every seat is ready.
func (s *Service) Create(ctx context.Context, owner Actor, p Plan) (Ticket, error) {
	if p.Group == "" {
		if err := s.CheckRoom(ctx, owner); err != nil {
			return Ticket{}, err
		}
	}
	token := store.NewSecret()
	owner = NewActor(owner.Guest, token)
	seats, err := p.seats(owner.Holder)
	if err != nil {
		return Ticket{}, err
	}
	done, err := s.admitBots(ctx, p.Group, seats)
	if err != nil {
		return Ticket{}, err
	}
	defer done()
	e, err := s.dealInTurn(ctx, p, owner.Holder, seats)
	if err != nil {
		return Ticket{}, err
	}
	snap, err := s.insert(ctx, e, p.Group)
	if err != nil {
		return Ticket{}, err
	}
	ticket := Ticket{ID: snap.ID, Token: token}
	if mine := snap.Mine(owner); len(mine) > 0 {
		ticket.Seat = mine[0]
	}
	return ticket, nil
}

// CheckRoom refuses a guest who has [MaxUnfinished] tables. [Service.Create] spares the tables of a group.
func (s *Service) CheckRoom(ctx context.Context, a Actor) error {
	if a.Guest == "" {
		return nil
	}
	n, err := s.store.CountUnfinished(ctx, a.Guest)
	if err == nil && n >= MaxUnfinished {
		return ErrTooMany
	}
	return err
}

// seats judges the plan's people and bots.
func (p Plan) seats(owner Holder) ([]Seat, error) {
	seats := make([]Seat, len(p.Seats))
	own, others := 0, 0
	for i, sitter := range p.Seats {
		var err error
		switch seat := &seats[i]; {
		case sitter.Bot != "":
			seat.Bot = sitter.Bot
			_, err = bot.ParseLevel(string(sitter.Bot))
		case sitter == Sitter{}:
			others++
		case sitter.Guest == "":
			own++
			seat.Holder = owner
			seat.Name, err = names.Clean(sitter.Name)
		default:
			others++
			seat.Guest = sitter.Guest
			seat.Name, err = names.Clean(sitter.Name)
		}
		if err != nil {
			return nil, err
		}
	}
	switch {
	case p.Host != "" && own > 0:
		return nil, errHostPlays
	case p.OneDevice && others > 0, !p.OneDevice && own > 1:
		return nil, fault.New("table.one-device", "on one device, every seat needs a name or a bot")
	}
	return seats, nil
}

var errHostPlays = fault.New("table.host-plays", "the host sees the maze, and so cannot take a seat")

func (o *Options) clean(kind catalog.Game) error {
	o.Help = cmp.Or(o.Help, catalog.DefaultHelp)
	o.RealDice = o.RealDice && kind.Die > 0
	switch {
	case o.Clock < 0 || o.Clock > MaxClock:
		return fault.New("table.clock", "the clock is from 1 to %d seconds a move, or 0 for none; not %d", MaxClock, o.Clock)
	case o.Help.Check() != nil:
		return o.Help.Check()
	case o.RealDice && (!o.OneDevice || o.Clock > 0):
		return fault.New("table.real-dice", "real dice are for a game on one device, with no clock")
	default:
		return nil
	}
}

// deal draws a new table's secrets.
func (s *Service) deal(ctx context.Context, p Plan, owner Holder, seats []Seat) (*edit, error) {
	kind, err := s.cfg.Games.Find(p.Game)
	if err != nil {
		return nil, err
	}
	preset, err := kind.Preset(p.Preset)
	if err != nil {
		return nil, err
	}
	if err := p.shareHelp(preset, owner, seats); err != nil {
		return nil, err
	}
	if err := p.clean(kind); err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(p.Rolls, func(roll int) bool { return roll < 1 || roll > kind.Die }); i >= 0 {
		return nil, fmt.Errorf("%s has no roll of %d", kind.Name, p.Rolls[i])
	}
	p.Practice = p.Practice || len(p.Rolls) > 0 || len(p.Verbs) > 0
	if p.Host != "" {
		if p.Host, err = names.Clean(p.Host); err != nil {
			return nil, err
		}
	}
	st := newState(Setup{Game: kind.Name, Preset: preset.Name, Options: p.Options, Owner: owner, Host: p.Host, Seats: seats})
	st.tellApart()
	settings := kind.Settings(preset, len(seats), p.Settings)
	maps.DeleteFunc(settings, func(_, value string) bool { return value == "" })
	st.Custom = !maps.Equal(settings, preset.With(len(seats), nil))
	match, err := kind.Deal(numbers(len(seats)), kind.Against(st.levels(), settings), ration.Random(ctx, st.rng("deal")))
	if err != nil {
		return nil, err
	}
	st.setHeader(match.Record().Header)
	st.Settings, st.Note, st.Rolls, st.Verbs = maps.Clone(p.Settings), p.Note, p.Rolls, p.Verbs
	for _, f := range match.Record().Fields {
		if !match.View().Has(f.Key) && p.Settings[f.Key] != "" {
			st.Supplied = true
			delete(st.Settings, f.Key)
		}
	}
	if view := match.View().Header; st.Supplied && len(kind.InForce(view)) > 0 {
		maps.Copy(st.Settings, kind.MazeLike(view))
	}
	st.Draw = st.Draw && !st.Supplied && drawable(kind, len(seats))
	for i := range seats {
		seats[i].Drawing = st.Draw && seats[i].Bot == ""
	}
	return &edit{state: st, referee: &referee{Match: match, kind: kind}}, nil
}

func newState(setup Setup) *state {
	var seed [32]byte
	rand.Read(seed[:])
	setup.Status = Waiting
	return &state{Format: stateFormat, Setup: setup, Seed: hex.EncodeToString(seed[:])}
}

// first returns the change that creates a table.
func (s *Service) first(e *edit, group string) (*store.Change, error) {
	return s.settle(e, store.Table{Num: store.NewNum(), ID: store.NewSecret(), Group: group})
}

func (s *Service) insert(ctx context.Context, e *edit, group string) (*Snapshot, error) {
	if e.referee.Seq() > maxCopiedMoves {
		return nil, fault.New("table.long-record", "the record has more than %d moves and offers", maxCopiedMoves)
	}
	c, err := s.first(e, group)
	if err != nil {
		return nil, err
	}
	t := s.hold(c.ID)
	defer s.release(t)
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := s.store.Commit(c); err != nil {
		return nil, err
	}
	return s.committed(ctx, t, c, e), nil
}

// Upload referees a record, and gives it to [Service.Keep].
func (s *Service) Upload(ctx context.Context, owner Actor, record io.Reader) (id string, err error) {
	// A slow sender must not hold a place among the heavy work.
	text, err := io.ReadAll(record)
	if err != nil {
		return "", err
	}
	var kind catalog.Game
	var match *game.Match
	err = s.queue.Do(ctx, ration.Brief, func(context.Context) (err error) {
		kind, match, err = s.cfg.Games.Replay(bytes.NewReader(text))
		return err
	})
	if err != nil {
		return "", err
	}
	return s.Keep(ctx, owner, kind, match, "")
}

// Keep takes over a game that was played elsewhere, as a finished table which the actor owns and nobody sits at.
// The group is a [Plan.Group], or "".
func (s *Service) Keep(ctx context.Context, owner Actor, kind catalog.Game, match *game.Match, group string) (id string, err error) {
	h := match.Record().Header
	st := newState(Setup{Game: kind.Name, Custom: true, Supplied: true, Options: Options{Help: catalog.DefaultHelp}, Owner: Holder{Guest: owner.Guest}, Ending: Uploaded})
	st.setHeader(h)
	for _, name := range h.Players {
		st.Seats = append(st.Seats, Seat{Name: name})
	}
	snap, err := s.insert(ctx, &edit{state: st, referee: &referee{Match: match, kind: kind}}, group)
	if err != nil {
		return "", err
	}
	return snap.ID, nil
}
