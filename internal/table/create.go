package table

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/hex"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
)

const (
	// MaxUnfinished is the most unfinished tables at which a guest may make another.
	MaxUnfinished = 200
	// MaxClock is the most seconds for a move: two weeks.
	MaxClock = 14 * 24 * 60 * 60
	// maxUploadedMoves keeps an upload from holding up the moves that are committed with it.
	maxUploadedMoves = 2 * game.MaxMoves
	// levelOption is the option, in a game that has it, for how hard a maze the computer draws.
	levelOption = "level"
)

// Plan says what table to create.
type Plan struct {
	// Game is needed. Preset defaults to the game's first.
	Game, Preset string
	// Settings change the preset's. They may hold any header key, and so a given maze.
	Settings catalog.Settings
	Seats    []Sitter
	// Host is the name of an owner who takes no seat and sees the secrets.
	Host string
	// Group is a tag for [Service.Group]. Such tables have no rematch, and do not meet [MaxUnfinished].
	Group string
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
		if err := s.checkRoom(ctx, owner); err != nil {
			return Ticket{}, err
		}
	}
	token := store.NewSecret()
	owner = NewActor(owner.Guest, token)
	seats, err := p.seats(owner.Holder)
	if err != nil {
		return Ticket{}, err
	}
	e, err := s.deal(p, owner.Holder, seats)
	if err != nil {
		return Ticket{}, err
	}
	snap, err := s.insert(e, p.Group)
	if err != nil {
		return Ticket{}, err
	}
	ticket := Ticket{ID: snap.ID, Token: token}
	if mine := snap.Mine(owner); len(mine) > 0 {
		ticket.Seat = mine[0]
	}
	return ticket, nil
}

func (s *Service) checkRoom(ctx context.Context, a Actor) error {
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
			*seat = botSeat(game.Seat(i+1), sitter.Bot)
			_, err = bot.ParseLevel(string(sitter.Bot))
		case sitter == Sitter{}:
			others++
		case sitter.Guest == "":
			own++
			seat.Holder = owner
			seat.Name, err = CleanName(sitter.Name)
		default:
			others++
			seat.Guest = sitter.Guest
			seat.Name, err = CleanName(sitter.Name)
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

func botSeat(n game.Seat, level bot.Level) Seat {
	return Seat{Name: "Bot " + strconv.Itoa(int(n)), Bot: level}
}

// CleanName returns a player's name as a record would hold it, or refuses it.
func CleanName(name string) (string, error) {
	name = strings.TrimSpace(name)
	return name, game.CheckName(name)
}

func (o *Options) clean(kind catalog.Game) error {
	o.Help = cmp.Or(o.Help, Scribe)
	o.RealDice = o.RealDice && kind.Die > 0
	switch {
	case o.Clock < 0 || o.Clock > MaxClock:
		return fault.New("table.clock", "the clock is from 1 to %d seconds a move, or 0 for none; not %d", MaxClock, o.Clock)
	case o.Help != Paper && o.Help != Scribe && o.Help != Cartographer:
		return fault.New("table.help", "help is paper, scribe or cartographer, not %q", fault.Clip(string(o.Help)))
	case o.RealDice && (!o.OneDevice || o.Clock > 0):
		return fault.New("table.real-dice", "real dice are for a game on one device, with no clock")
	default:
		return nil
	}
}

// deal draws a new table's secrets.
func (s *Service) deal(p Plan, owner Holder, seats []Seat) (*edit, error) {
	kind, err := s.cfg.Games.Find(p.Game)
	if err != nil {
		return nil, err
	}
	preset, err := kind.Preset(p.Preset)
	if err != nil {
		return nil, err
	}
	if err := p.clean(kind); err != nil {
		return nil, err
	}
	if p.Host != "" {
		if p.Host, err = CleanName(p.Host); err != nil {
			return nil, err
		}
	}
	st := newState(Setup{Game: kind.Name, Preset: preset.Name, Options: p.Options, Owner: owner, Host: p.Host, Seats: seats})
	settings := preset.With(len(seats), p.Settings)
	maps.DeleteFunc(settings, func(_, value string) bool { return value == "" })
	st.Custom = !maps.Equal(settings, preset.With(len(seats), nil))
	if i := slices.IndexFunc(seats, Seat.IsBot); i >= 0 && slices.ContainsFunc(kind.Options, func(o catalog.Option) bool { return o.Key == levelOption }) {
		settings[levelOption] = cmp.Or(settings[levelOption], string(seats[i].Bot))
	}
	match, err := kind.Deal(numbers(len(seats)), settings, st.rng("deal"))
	if err != nil {
		return nil, err
	}
	st.setHeader(match.Record().Header)
	st.Settings = maps.Clone(p.Settings)
	for _, f := range match.Record().Fields {
		if _, public := match.View().Field(f.Key); !public && p.Settings[f.Key] != "" {
			st.Supplied = true
			delete(st.Settings, f.Key)
		}
	}
	st.Draw = st.Draw && !st.Supplied && kind.DrawnBy != nil && kind.DrawnBy(1, len(seats)) != ""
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
	return s.settle(e, store.Table{Num: s.store.NewNum(), ID: store.NewSecret(), Group: group})
}

func (s *Service) insert(e *edit, group string) (*Snapshot, error) {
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
	return s.committed(t, c, e), nil
}

// Upload referees a record and keeps it as a finished table, which the actor owns and nobody sits at.
func (s *Service) Upload(owner Actor, record io.Reader) (id string, err error) {
	kind, match, err := s.cfg.Games.Replay(record)
	if err != nil {
		return "", err
	}
	if match.Seq() > maxUploadedMoves {
		return "", fault.New("table.long-record", "the record has more than %d moves and offers", maxUploadedMoves)
	}
	h := match.Record().Header
	st := newState(Setup{Game: kind.Name, Custom: true, Supplied: true, Options: Options{Help: Scribe}, Owner: Holder{Guest: owner.Guest}, Ending: Uploaded})
	st.setHeader(h)
	for _, name := range h.Players {
		st.Seats = append(st.Seats, Seat{Name: name})
	}
	snap, err := s.insert(&edit{state: st, referee: &referee{Match: match, kind: kind}}, "")
	if err != nil {
		return "", err
	}
	return snap.ID, nil
}

// Rematch returns the id of the table that follows a finished one, with the
// same settings, new secrets and the seats moved on by one. The first to ask
// creates it; it starts when every person has asked. Tokens carry over.
func (s *Service) Rematch(ctx context.Context, id string, a Actor) (string, error) {
	snap, err := s.update(ctx, id, a, func(e *edit) error {
		switch {
		case a.admin || !e.Knows(a):
			return ErrNoSeat
		case e.Status != Over:
			return errNotOver
		case e.Ending == Uploaded || e.before.Group != "":
			return fault.New("table.no-rematch", "this table has no rematch")
		case e.Rematch != "":
			return nil
		}
		if err := s.checkRoom(ctx, a); err != nil {
			return err
		}
		next, err := s.deal(e.nextGame(a))
		if err != nil {
			return err
		}
		if e.spawn, err = s.first(next, ""); err == nil {
			e.Rematch = e.spawn.ID
		}
		return err
	})
	if err != nil {
		return "", err
	}
	_, err = s.update(ctx, snap.Rematch, Actor{}, func(e *edit) error {
		for _, n := range e.Mine(a) {
			e.Seats[n-1].Invited = false
		}
		return nil
	})
	return snap.Rematch, err
}

// nextGame plans a rematch. Whoever asks for it owns it, so that an owner who has left is not missed.
func (e *edit) nextGame(asker Actor) (Plan, Holder, []Seat) {
	p := Plan{Game: e.Game, Preset: e.Preset, Settings: e.Settings, Host: e.Host, Options: e.Options}
	p.Sealed = false
	owner := e.Owner
	seats := make([]Seat, len(e.Seats))
	for i := range seats {
		switch old := e.Seats[(i+1)%len(seats)]; {
		case old.IsBot():
			seats[i] = botSeat(game.Seat(i+1), old.Bot)
		case old.Holder != Holder{}:
			seats[i] = Seat{Name: old.Name, Holder: old.Holder, Invited: true}
			if asker.is(old.Holder) && e.Host == "" {
				owner = old.Holder
			}
		}
	}
	return p, owner, seats
}
