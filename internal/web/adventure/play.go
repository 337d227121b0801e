package adventure

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"slices"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	levels "github.com/igroteka/igroteka/internal/games/adventure"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/server"
)

// postTry answers with the table of an unfinished try, which it makes if there is none.
func (a *adventure) postTry(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Adventurer, Level string
		// Instead is a table to give up. Since it names the table, a second press gives up no other.
		Instead string
	}
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	if body.Adventurer == "" {
		return server.ErrMissing("adventurer")
	}
	who, err := a.member(r, body.Adventurer)
	if err != nil {
		return err
	}
	p, err := a.progressOf(r.Context(), who)
	if err != nil {
		return err
	}
	level, err := p.choose(body.Level)
	if err != nil {
		return err
	}
	attempt := p.attempt(level.ID)
	if attempt.Judged || attempt.Table == body.Instead {
		err = a.begin(r, p, level)
	} else if attempt != p.attempts[0] {
		attempt.Begun = p.now()
		err = a.db.BeginAttempt(r.Context(), attempt, attempt.Table)
	}
	// After a conflict another press has come first, and its table is the one to go to.
	if err != nil && !errors.Is(err, store.ErrConflict) {
		return err
	}
	if p, err = a.progressOf(r.Context(), who); err != nil {
		return err
	}
	a.Prefer(w, chosenCookie, who.ID)
	return server.WriteJSON(w, http.StatusOK, map[string]string{"id": p.attempt(level.ID).Table})
}

// choose returns the open level with an id, or for "" the next.
func (p progress) choose(id string) (*levels.Level, error) {
	level, known := p.path.Level(id)
	switch {
	case id == "" && p.next() == nil:
		return nil, server.Refuse(http.StatusConflict, fault.New("path.finished", "every level is passed; choose one on the path to play it again"))
	case id == "":
		return p.next(), nil
	case !known:
		return nil, errNoLevel(id)
	case !p.open(level):
		return nil, server.Refuse(http.StatusForbidden, fault.New("path.locked", "level %d opens when the one before it is passed", level.Number))
	default:
		return level, nil
	}
}

// now is later than any attempt, whatever the clocks of the nodes say.
func (p progress) now() int64 {
	if len(p.attempts) == 0 {
		return time.Now().UnixMilli()
	}
	return max(time.Now().UnixMilli(), p.attempts[0].Begun+1)
}

// begin deals a new try. The one before it is kept, for Back and for a tab that still shows it, and older ones are deleted.
func (a *adventure) begin(r *http.Request, p progress, level *levels.Level) error {
	if err := a.AllowCreation(r); err != nil {
		return err
	}
	plan, err := a.deal(r.Context(), level, table.Sitter{Name: nameOf(p.who, a.Lang(r)), Guest: p.who.Guest})
	if err != nil {
		return err
	}
	// A visitor who leaves halfway must not leave a table that nothing points to.
	ctx, former := context.WithoutCancel(r.Context()), p.attempt(level.ID)
	if err := cmp.Or(a.enrol(ctx, p), a.giveUp(ctx, p.path, former)); err != nil {
		return err
	}
	plan.Group = groupOf(former)
	ticket, err := a.Tables().Create(ctx, table.Actor{}, plan)
	if err != nil {
		return err
	}
	fresh := former
	fresh.Table, fresh.Begun = ticket.ID, p.now()
	switch err := a.db.BeginAttempt(ctx, fresh, former.Table); {
	case errors.Is(err, store.ErrUnavailable):
		return err // it may have been stored, and if not, a later try deletes the table
	case err != nil:
		return cmp.Or(a.Tables().ForgetAt(ctx, ticket.ID, p.who.Guest), err)
	}
	return a.forgetTries(ctx, former, cmp.Or(former.Table, ticket.ID))
}

// enrol stores a first adventurer who has only been imagined so far.
func (a *adventure) enrol(ctx context.Context, p progress) error {
	if len(p.attempts) > 0 {
		return nil
	}
	return a.changeParty(ctx, p.who.Guest, func(all party) (party, error) { return all, nil })
}

// giveUp stops an unfinished try. It may have been won at the last moment, so it is judged too.
func (a *adventure) giveUp(ctx context.Context, path *levels.Path, attempt store.Attempt) error {
	if attempt.Judged {
		return nil
	}
	if err := a.Tables().End(ctx, attempt.Table, table.Admin); err != nil {
		return err
	}
	_, err := a.settle(ctx, path, attempt)
	return err
}

// deal plans a table with a fresh game of a level.
func (a *adventure) deal(ctx context.Context, level *levels.Level, player table.Sitter) (table.Plan, error) {
	deal, err := ration.Get(ctx, a.Queue(), thinking, func(ctx context.Context) (levels.Deal, error) {
		return level.Deal(ctx, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
	})
	plan := table.Plan{
		Game: level.Game, Settings: deal.Settings, Rolls: deal.Rolls, Verbs: level.Verbs,
		Options: table.Options{Help: level.Help, Practice: true, Unlisted: true},
	}
	for _, rival := range level.Seats {
		plan.Seats = append(plan.Seats, table.Sitter{Bot: rival})
	}
	plan.Seats[level.Seat()-1] = player
	return plan, err
}

// forgetTries deletes an attempt's tables that are older than one to keep, or all of them for "".
func (a *adventure) forgetTries(ctx context.Context, attempt store.Attempt, keep string) error {
	tables, err := a.Tables().Group(ctx, groupOf(attempt))
	if err != nil {
		return err
	}
	if keep != "" {
		tables = tables[:max(0, slices.IndexFunc(tables, func(t table.Summary) bool { return t.ID == keep }))]
	}
	for _, t := range tables {
		if err := a.Tables().ForgetAt(ctx, t.ID, attempt.Guest); err != nil {
			return err
		}
	}
	return nil
}
