package post

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/post/letter"
	"github.com/igroteka/igroteka/internal/web/server"
)

const groupPrefix = "post/"

// groupOf names the one table that a guest has for a letter: the walk that answers it, or its Duel's record.
func groupOf(x *exchange, guest string) string { return groupPrefix + store.Hash(guest+" "+x.code) }

// tableFor returns the id of that table, or "".
func (o *office) tableFor(ctx context.Context, x *exchange, guest string) (string, error) {
	tables, err := o.Tables().Group(ctx, groupOf(x, guest))
	if err != nil || len(tables) == 0 {
		return "", err
	}
	return tables[0].ID, nil
}

// answerWithTable answers with that table, which create makes the first time.
func (o *office) answerWithTable(w http.ResponseWriter, r *http.Request, x *exchange, guest string, create func(ctx context.Context, group string) (string, error)) error {
	// A second press shares the first one's work, which so must outlast its request.
	ctx, group := context.WithoutCancel(r.Context()), groupOf(x, guest)
	id, err, _ := o.making.Do(group, func() (any, error) {
		if id, err := o.tableFor(ctx, x, guest); err != nil || id != "" {
			return id, err
		}
		if err := o.AllowCreation(r); err != nil {
			return "", err
		}
		return create(ctx, group)
	})
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, map[string]any{"id": id})
}

// postWalk seats the guest at the walk that answers a letter.
func (o *office) postWalk(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Link, Maze string }
	guest, err := o.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	x, err := o.open(body.Link)
	switch {
	case err != nil:
		return err
	case x.complete():
		return fault.New("post.complete", "both have walked in this game already")
	case x.wrote(x.writer(), guest.ID):
		return fault.New("post.own", "this link is your own; send it to the other player")
	}
	return o.answerWithTable(w, r, x, guest.ID, func(ctx context.Context, group string) (string, error) {
		plan, err := x.planWalk(guest, body.Maze)
		if err != nil {
			return "", err
		}
		plan.Group = group
		return o.create(ctx, guest.ID, plan)
	})
}

// create holds a walk to the limit on unfinished tables, which those of a group are spared.
func (o *office) create(ctx context.Context, guest string, plan table.Plan) (string, error) {
	unfinished, err := o.Tables().Unfinished(ctx, guest)
	switch {
	case err != nil:
		return "", err
	case len(unfinished) >= table.MaxUnfinished:
		return "", table.ErrTooMany
	}
	ticket, err := o.Tables().Create(ctx, table.NewActor(guest, ""), plan)
	return ticket.ID, err
}

// planWalk plans a table whose note is the guest's answer, all but the walk. A Duel's answerer brings a maze.
func (x *exchange) planWalk(guest store.Guest, maze string) (table.Plan, error) {
	side, answer := 1-x.writer(), *x
	answer.Parts = slices.Clone(x.Parts)
	if side == answerer {
		answer.Parts = append(answer.Parts, letter.Part{Name: names.Apart(guest.Name, []string{x.Parts[challenger].Name})})
	}
	mine := &answer.Parts[side]
	mine.Mark = markOf(answer.Letter, side, guest.ID)
	if x.Game == duelGame && side == answerer {
		var err error
		if mine.Fields, err = duelMaze(x.kind, maze); err != nil {
			return table.Plan{}, err
		}
		if err := answer.judgeDuel(); err != nil {
			return table.Plan{}, err
		}
	}
	course, courseErr := answer.course(side)
	note, err := answer.Code()
	// By the keys that it leaves out a header means the rules' defaults, and not a preset's values.
	settings := catalog.Settings{}
	for _, key := range slices.Concat(x.kind.Keys, []string{catalog.LimitKey}) {
		field, _ := course.Field(key)
		settings[key] = field.Value
	}
	return table.Plan{
		Game: x.Game, Settings: settings, Seats: []table.Sitter{{Name: mine.Name}},
		Note: note, Options: table.Options{NoHints: true},
	}, cmp.Or(courseErr, err)
}

// answerAt returns the letter that waits for a table's walk, with the walk as it stands, and the side that walks.
func (o *office) answerAt(t *table.Snapshot) (*exchange, int, error) {
	answer, err := letter.Read(t.Note())
	if err != nil {
		return nil, 0, err
	}
	side := challenger
	if answer.Parts[answerer].Walk == nil {
		side = answerer
	}
	answer.Parts[side].Walk = &letter.Walk{Seat: 1, Seats: 1, Moves: t.View.Lines}
	x, err := referee(o.Tables().Games(), answer)
	return x, side, err
}

// getOfTable tells the guest whose letter their table answers, and after the end gives the answer.
func (o *office) getOfTable(w http.ResponseWriter, r *http.Request) error {
	t, actor, err := o.Table(r, r.PathValue("id"))
	switch {
	case err != nil:
		return err
	case !strings.HasPrefix(t.Group, groupPrefix) || t.Note() == "" || !t.OwnedBy(actor):
		return server.ErrNotFound
	}
	x, side, err := o.answerAt(t)
	if err != nil {
		return err
	}
	told := struct {
		From  string    `json:"from"`
		Rival *walkJSON `json:"rival,omitzero"`
		Code  string    `json:"code,omitzero"`
	}{From: x.Parts[1-side].Name, Rival: x.describeWalk(o.Lang(r), 1-side)}
	if t.Status == table.Over {
		told.Code = x.code
	}
	return server.WriteJSON(w, http.StatusOK, told)
}

// postRecord keeps a finished Duel among the guest's games.
func (o *office) postRecord(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Link string }
	guest, err := o.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	x, err := o.open(body.Link)
	switch {
	case err != nil:
		return err
	case x.Game != duelGame || !x.complete():
		return fault.New("post.no-record", "only a Duel in which both have walked makes a record")
	}
	return o.answerWithTable(w, r, x, guest.ID, func(ctx context.Context, group string) (string, error) {
		match, err := x.duel()
		if err != nil {
			return "", err
		}
		return o.Tables().Keep(ctx, table.NewActor(guest.ID, ""), x.kind, match, group)
	})
}
