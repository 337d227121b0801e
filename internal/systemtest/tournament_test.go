//go:build unix

package systemtest

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"reflect"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/table"
)

const (
	organisers = 3
	// entrants are odd, so that there are byes, bots and uneven groups.
	entrants = 5
	// longestTournamentGame is short, since it is between games that a tournament has work to do.
	longestTournamentGame = 8
	lookPause             = 100 * time.Millisecond
)

// programme is what the organisers hold in turn.
var programme = []rules{
	{Game: "duel", Preset: "quick", System: "swiss", Size: 2, Bot: "easy"},
	{Game: "roaches", Preset: "fair", System: "knockout", Size: 2},
	{Game: "labyrinth", System: "swiss", Size: 4},
	{Game: "labyrinth", System: "all-play-all", Size: 2},
	{Game: "labyrinth", System: "knockout", Size: 1},
}

type rules struct {
	Game   string `json:"game"`
	Preset string `json:"preset"`
	System string `json:"system"`
	Size   int    `json:"size"`
	Bot    string `json:"bot"`
	Clock  int    `json:"clock"`
}

// tournament is one of the programme, with all that its people have been told.
type tournament struct {
	rules
	id        string
	organiser client
	entrants  map[string]client

	// promised is the number of rounds that was announced in the first, and legs the games in a match.
	promised, legs int
	// rounds has the matches of each round, as they were last shown.
	rounds [][]match
	tables map[string][]*player
	podium string
}

type match struct {
	Number  int
	Players []string
	Result  *struct {
		Points, Games []float64
		By, Outcome   string
		Moves         int
	}
}

// screen is what the organiser sees.
type screen struct {
	Round      struct{ Number int }
	Tournament struct {
		Step         string
		Rounds, Legs int
		Matches      []match
	}
	Tables []struct {
		ID    string
		Seats []struct{ Name, Bot string }
	}
}

// holdTournaments has each organiser hold one after another, the last of them to its end, until the crowd leaves.
func (c *crowd) holdTournaments() {
	c.tournaments = make([][]*tournament, organisers)
	for i := range organisers {
		c.gather(fmt.Sprint("organiser ", i), func(ctx context.Context) error {
			rng := rand.New(rand.NewPCG(uint64(i), 1))
			for n := i; n == i || !c.leaving.Load(); n += organisers {
				t := &tournament{rules: programme[n%len(programme)], entrants: map[string]client{}, tables: map[string][]*player{}}
				c.tournaments[i], t.Clock = append(c.tournaments[i], t), table.MaxClock
				if err := t.open(ctx, c); err != nil {
					return err
				}
				group, ctx := errgroup.WithContext(ctx)
				group.Go(func() error { return t.conduct(ctx, group, rng) })
				if err := group.Wait(); err != nil {
					return fmt.Errorf("%+v: %w", t.rules, err)
				}
			}
			return nil
		})
	}
}

func (t *tournament) path() string { return "/classes/" + t.id }

func (t *tournament) open(ctx context.Context, c *crowd) (err error) {
	if t.organiser, err = c.newGuest(ctx, 0); err != nil {
		return err
	}
	var created struct{ ID string }
	if _, err := t.organiser.ask(ctx, 0, "POST /classes", map[string]any{"title": "Cup", "tournament": true}, &created); err != nil {
		return err
	}
	t.id = created.ID
	for i := range entrants {
		name := fmt.Sprint(guestName, " ", i)
		if t.entrants[name], err = c.newGuest(ctx, i); err != nil {
			return err
		}
		if _, err := t.entrants[name].ask(ctx, i, "POST "+t.path()+"/join", map[string]string{"name": name}, &struct{}{}); err != nil {
			return err
		}
	}
	return nil
}

// conduct looks at one node after another, sends the players to their tables, and presses whatever button is shown.
func (t *tournament) conduct(ctx context.Context, games *errgroup.Group, rng *rand.Rand) error {
	// done is the step that was last acknowledged, which must never be asked for again.
	var done string
	for node := 0; ; node++ {
		var now screen
		if _, err := t.organiser.ask(ctx, node, "GET "+t.path(), nil, &now); err != nil {
			return err
		}
		if err := t.note(now); err != nil {
			return err
		}
		var body any
		switch now.Tournament.Step {
		case "over":
			standings, err := t.organiser.ask(ctx, node, "GET "+t.path()+"/standings", nil, &struct{}{})
			t.podium = string(standings.body)
			return err
		case "play":
			t.seat(ctx, games, now, rng)
			time.Sleep(lookPause)
			continue
		case "begin":
			body = t.rules
		case "next":
			body = map[string]int{"round": now.Round.Number + 1}
		}
		step := fmt.Sprint(now.Tournament.Step, " after round ", now.Round.Number)
		if step == done {
			return fmt.Errorf("%q was acknowledged, and is asked for again", step)
		}
		if ok, err := t.press(ctx, now.Tournament.Step, body); err != nil {
			return err
		} else if ok {
			done = step
		}
	}
}

// press sends a step twice at once, to different nodes, and reports whether either was acknowledged.
func (t *tournament) press(ctx context.Context, step string, body any) (bool, error) {
	var statuses [2]int
	var senders errgroup.Group
	for node := range statuses {
		senders.Go(func() error {
			a, err := t.organiser.call(ctx, node, "POST "+t.path()+"/"+step, body)
			if statuses[node] = a.status; err == nil && a.status != http.StatusNoContent && a.status != http.StatusConflict {
				return fmt.Errorf("%s: status %d: %s", step, a.status, a.body)
			}
			return err
		})
	}
	err := senders.Wait()
	return slices.Contains(statuses[:], http.StatusNoContent), err
}

// note keeps what a screen shows, which must take back nothing that an earlier one did.
func (t *tournament) note(now screen) error {
	switch number := now.Round.Number; {
	case number == len(t.rounds)+1:
		t.rounds = append(t.rounds, nil)
	case number != len(t.rounds):
		return fmt.Errorf("round %d follows round %d", number, len(t.rounds))
	case number == 0:
		return nil
	}
	if t.promised == 0 {
		t.promised, t.legs = now.Tournament.Rounds, now.Tournament.Legs
	}
	told := &t.rounds[len(t.rounds)-1]
	if !bearsOut(now.Tournament.Matches, *told) {
		return fmt.Errorf("round %d was %s, and is now %s", len(t.rounds), asJSON(*told), asJSON(now.Tournament.Matches))
	}
	*told = now.Tournament.Matches
	return nil
}

// bearsOut reports whether the matches have the pairing that was told earlier, if any was, and all of its results.
func bearsOut(matches, earlier []match) bool {
	lost := func(was match) bool {
		return !slices.ContainsFunc(matches, func(m match) bool {
			return m.Number == was.Number && slices.Equal(m.Players, was.Players) && (was.Result == nil || reflect.DeepEqual(m.Result, was.Result))
		})
	}
	return earlier == nil || len(matches) == len(earlier) && !slices.ContainsFunc(earlier, lost)
}

// seat starts the players of each new table. After a game they go back to the tournament's page, which moves it on.
func (t *tournament) seat(ctx context.Context, games *errgroup.Group, now screen, rng *rand.Rand) {
	for _, at := range now.Tables {
		if t.tables[at.ID] != nil {
			continue
		}
		for i, seat := range at.Seats {
			if seat.Bot != "" {
				continue
			}
			p := t.entrants[seat.Name].newPlayer(table.Ticket{ID: at.ID, Seat: game.Seat(i + 1)}, rng)
			p.name, p.longest = seat.Name, longestTournamentGame+rng.IntN(len(at.Seats))
			t.tables[at.ID] = append(t.tables[at.ID], p)
			games.Go(func() error {
				err := p.play(ctx)
				if err == nil {
					_, err = p.ask(ctx, i, "GET "+t.path(), nil, &struct{}{})
				}
				return err
			})
		}
	}
}
