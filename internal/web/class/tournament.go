package class

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math/bits"
	"slices"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/class/pairing"
	"github.com/igroteka/igroteka/internal/web/server"
)

const (
	tournamentFormat = 1
	minPlayers       = 3
	maxSwissRounds   = 20
	defaultClock     = 60
)

// system is how a tournament's rounds follow each other.
type system string

const (
	swiss      system = "swiss"
	allPlayAll system = "all-play-all"
	knockout   system = "knockout"
)

var systems = []system{swiss, allPlayAll, knockout}

// step is what a tournament waits for.
type step string

const (
	stepBegin  step = "begin"
	stepPlay   step = "play"
	stepNext   step = "next"
	stepFinish step = "finish"
	stepOver   step = "over"
)

var (
	errNoTournament = conflict(fault.New("tournament.none", "this class is not a tournament"))
	errTournament   = conflict(fault.New("tournament.only-class", "that is for a class, and not for a tournament"))
	errStale        = conflict(fault.New("tournament.stale", "the tournament has moved on; look at the page again"))
	errFew          = conflict(fault.New("tournament.few", "a tournament needs at least %d players", minPlayers))
)

// rules are what the organiser asks of a tournament. A choice's size is 1 for a race, 2 for pairs and 4 for groups.
type rules struct {
	choice
	System system `json:"system"`
	// Clock is the seconds for a move.
	Clock int `json:"clock"`
	// Rounds is 0 where the system settles their number.
	Rounds int `json:"rounds"`
	// Bot, if set, plays whoever would have a bye, and fills a group that is short.
	Bot bot.Level `json:"bot,omitzero"`
}

// tournament is what makes a class one. It is stored as JSON.
type tournament struct {
	Format int `json:"format"`
	rules
	// Legs is the number of games in a match.
	Legs int `json:"legs"`
	// Ended is when the podium was shown, in Unix milliseconds.
	Ended int64 `json:"ended"`
}

// readTournament returns nil for a plain class.
func readTournament(text string) (t *tournament, err error) {
	if err := json.Unmarshal([]byte(cmp.Or(text, "null")), &t); err != nil {
		return nil, fmt.Errorf("reading a tournament: %w", err)
	}
	if t != nil && t.Format != tournamentFormat {
		return nil, fmt.Errorf("a tournament has format %d, and this program reads %d", t.Format, tournamentFormat)
	}
	return t, nil
}

func (c *room) saveTournament(ctx context.Context) error {
	text, err := json.Marshal(c.tournament)
	if err != nil {
		return err
	}
	return c.server.db.SaveTournament(ctx, c.ID, string(text))
}

// sizesOf lists the seatings that a game can have in a tournament, the usual one first.
func sizesOf(kind catalog.Game) (sizes []int) {
	for _, size := range []int{pairing.GroupSize, 2, 1} {
		if kind.CheckSeats(size) == nil && (size > 1 || len(kind.MazeKeys) > 0) {
			sizes = append(sizes, size)
		}
	}
	return sizes
}

// newTournament judges the rules, and fills in what they leave open.
func newTournament(games catalog.List, r rules, players int) (*tournament, error) {
	kind, err := games.Find(r.Game)
	if err != nil {
		return nil, err
	}
	sizes := sizesOf(kind)
	r.System, r.Size, r.Clock = cmp.Or(r.System, swiss), cmp.Or(r.Size, cmp.Or(sizes...)), cmp.Or(r.Clock, defaultClock)
	switch {
	case !slices.Contains(systems, r.System):
		return nil, fault.New("tournament.system", "unknown system %q; the systems are swiss, all-play-all and knockout", fault.Clip(string(r.System)))
	case !slices.Contains(sizes, r.Size):
		return nil, fault.New("tournament.size", "a tournament of this game has no tables of %d", r.Size)
	case r.Clock < 0 || r.Clock > table.MaxClock:
		return nil, fault.New("tournament.clock", "the clock is from 1 to %d seconds a move", table.MaxClock)
	case r.Rounds < 0 || r.Rounds > maxSwissRounds:
		return nil, fault.New("tournament.rounds", "the number of rounds is from 1 to %d", maxSwissRounds)
	case r.Maze != "" || r.Starts != "":
		return nil, fault.New("tournament.maze", "in a tournament the computer draws the mazes")
	case r.Bot != "":
		if _, err := bot.ParseLevel(string(r.Bot)); err != nil {
			return nil, err
		}
	}
	t := &tournament{Format: tournamentFormat, rules: r, Legs: 1}
	// In a maze all have the same task. Any other game has sides.
	if len(kind.MazeKeys) == 0 {
		t.Legs = 2
	}
	if t.System == knockout || t.isRace() {
		t.Bot = ""
	}
	if t.Rounds = 0; t.hasSetRounds() {
		t.Rounds = cmp.Or(r.Rounds, max(3, halvings(players)))
	}
	return t, nil
}

// halvings returns how often so many players must be halved to leave one.
func halvings(players int) int { return bits.Len(uint(max(players, 1) - 1)) }

// isRace reports whether everybody plays alone. The rounds of a plain class are ranked as races too.
func (t *tournament) isRace() bool { return t == nil || t.Size == 1 }

func (t *tournament) inGroups() bool { return t.Size > 2 }

// hasSetRounds is true of a race as well, where all meet in every round.
func (t *tournament) hasSetRounds() bool {
	return t.System == swiss || t.System == allPlayAll && t.isRace()
}

// plan settles a round. Only a race has one maze for all: at other tables neighbours would give it away.
func (t *tournament) plan(ctx context.Context, s *server.Server) (plan, error) {
	p, err := settle(ctx, s, t.choice)
	if p.Clock = t.Clock; !t.isRace() {
		p.Maze, p.Starts = "", ""
	}
	return p, err
}

func (c *room) step() step {
	switch {
	case c.round == nil:
		return stepBegin
	case c.tournament.Ended != 0:
		return stepOver
	case c.playing():
		return stepPlay
	case c.roundsLeft() > 0:
		return stepNext
	default:
		return stepFinish
	}
}

// begin fixes the rules, and starts the first round.
func (c *room) begin(ctx context.Context, asked rules) (err error) {
	switch {
	case c.step() != stepBegin:
		return errStale
	case len(c.field()) < minPlayers:
		return errFew
	}
	if c.tournament, err = newTournament(c.server.Games(), asked, len(c.field())); err != nil {
		return err
	}
	if err := c.saveTournament(ctx); err != nil {
		return err
	}
	return c.pair(ctx)
}

// next starts the round with that number, so that asking twice starts one.
func (c *room) next(ctx context.Context, number int) error {
	if c.step() != stepNext || number != c.round.Number+1 {
		return errStale
	}
	return c.pair(ctx)
}

// pair stores the whole pairing before it makes any table, so that [room.advance] can finish the work after a crash.
func (c *room) pair(ctx context.Context) error {
	p, err := c.tournament.plan(ctx, c.server.Server)
	if err != nil {
		return err
	}
	if err := c.addRound(ctx, p, c.draw()); err != nil {
		return err
	}
	return c.advance(ctx)
}

// finish shows the podium, also before the last round.
func (c *room) finish(ctx context.Context) error {
	switch c.step() {
	case stepOver:
		return nil
	case stepBegin, stepPlay:
		return errStale
	default:
		c.tournament.Ended = c.round.Ended
		return c.saveTournament(ctx)
	}
}

// withdraw keeps a player out of the pairings, and resigns their game. Their results stay.
func (c *room) withdraw(ctx context.Context, p store.Pupil) error {
	if err := c.setWithdrawn(ctx, p, true); err != nil {
		return err
	}
	at, seated := c.placeOf(p)
	if !seated || at.Status == table.Over {
		return nil
	}
	if p.Guest == c.guest {
		return c.resign(ctx, at)
	}
	if err := c.putOut(ctx, at); err != nil {
		return err
	}
	// The game is still theirs, to look at, export and delete.
	return c.server.Tables().Reseat(ctx, at.ID, at.seat, p.Guest)
}

func (c *room) comeBack(ctx context.Context, p store.Pupil) error {
	return c.setWithdrawn(ctx, p, false)
}

func (c *room) setWithdrawn(ctx context.Context, p store.Pupil, withdrawn bool) error {
	return c.changePupil(ctx, p.ID, func(pupils []store.Pupil, i int) ([]store.Pupil, error) {
		pupils[i].Withdrawn = withdrawn
		return pupils, nil
	})
}
