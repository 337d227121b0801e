package server

import (
	"cmp"
	"context"
	"net/http"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/table"
)

// call is a request to change a table, by somebody who has shown who they are.
type call struct {
	*http.Request
	id    string
	actor table.Actor
	// seat is the one in the path, if it has one.
	seat game.Seat
}

// action adapts a change to a table, with a body of type B. A nil answer is 204.
func action[B any](s *Server, do func(context.Context, call, B) (any, error)) Handler {
	return func(w http.ResponseWriter, r *http.Request) error {
		actor, err := s.Actor(r)
		c := call{Request: r, id: r.PathValue("id"), actor: actor}
		if err == nil && actor == (table.Actor{}) {
			_, err = s.cfg.Tables.Get(r.Context(), c.id)
			err = cmp.Or(err, errNoToken)
		}
		if err == nil && r.PathValue("seat") != "" {
			c.seat, err = pathSeat(r)
		}
		var body B
		if err = cmp.Or(err, ReadJSON(r, &body)); err != nil {
			return err
		}
		answer, err := do(r.Context(), c, body)
		switch {
		case err != nil:
			return err
		case answer == nil:
			w.WriteHeader(http.StatusNoContent)
			return nil
		default:
			return WriteJSON(w, http.StatusOK, answer)
		}
	}
}

// moveRequest is a move as HTTP and the socket both take it.
type moveRequest struct {
	Seq, TakeBacks *int
	Action         string
	Seat           game.Seat
}

func (s *Server) move(ctx context.Context, id string, a table.Actor, m moveRequest) (table.Answer, error) {
	if m.Seq != nil {
		return s.cfg.Tables.Move(ctx, id, a, table.Move{Seq: *m.Seq, TakeBacks: m.TakeBacks, Action: m.Action, Seat: m.Seat})
	}
	if m.Action != game.Resign {
		return table.Answer{}, ErrMissing("seq")
	}
	return s.cfg.Tables.Move(ctx, id, a, table.Move{Seq: table.AnySeq, Action: m.Action, Seat: m.Seat})
}

type rollRequest struct {
	table.Seen
	Dice int
}

type empty struct{}

func (s *Server) actionRoutes() {
	tables := s.cfg.Tables
	s.API("POST /tables/{id}/moves", action(s, func(ctx context.Context, c call, m moveRequest) (any, error) {
		return s.move(ctx, c.id, c.actor, m)
	}))
	s.API("PUT /tables/{id}/maze", action(s, func(ctx context.Context, c call, body struct {
		Drawing string
		Seat    game.Seat
	},
	) (any, error) {
		return nil, tables.HandIn(ctx, c.id, c.actor, body.Seat, body.Drawing)
	}))
	s.API("POST /tables/{id}/dice", action(s, func(ctx context.Context, c call, roll rollRequest) (any, error) {
		return nil, tables.Roll(ctx, c.id, c.actor, roll.Seen, roll.Dice)
	}))
	s.API("POST /tables/{id}/undo", action(s, func(ctx context.Context, c call, seen table.Seen) (any, error) {
		return nil, tables.Undo(ctx, c.id, c.actor, seen)
	}))
	s.API("POST /tables/{id}/hurry", action(s, func(ctx context.Context, c call, body struct{ Seq int }) (any, error) {
		return nil, tables.Hurry(ctx, c.id, c.actor, body.Seq)
	}))
	s.API("POST /tables/{id}/hint", action(s, s.hint))
	s.API("POST /tables/{id}/rematch", action(s, s.rematch))
	for name, do := range map[string]func(context.Context, string, table.Actor) error{
		"pause": tables.Pause, "resume": tables.Resume, "end": tables.End, "cancel": tables.Cancel, "unseal": tables.Unseal,
	} {
		s.API("POST /tables/{id}/"+name, action(s, func(ctx context.Context, c call, _ empty) (any, error) {
			return nil, do(ctx, c.id, c.actor)
		}))
	}
	for name, do := range map[string]func(context.Context, string, table.Actor, game.Seat) error{
		"reclaim": tables.Reclaim, "remove": tables.Remove,
	} {
		s.API("POST /tables/{id}/seats/{seat}/"+name, action(s, func(ctx context.Context, c call, _ empty) (any, error) {
			return nil, do(ctx, c.id, c.actor, c.seat)
		}))
	}
	s.API("POST /tables/{id}/seats/{seat}/skip", action(s, func(ctx context.Context, c call, body struct{ Seq *int }) (any, error) {
		return nil, tables.SkipAt(ctx, c.id, c.actor, c.seat, *cmp.Or(body.Seq, new(table.AnySeq)))
	}))
	s.API("POST /tables/{id}/seats/{seat}/bot", action(s, func(ctx context.Context, c call, body struct{ Level bot.Level }) (any, error) {
		return nil, tables.SeatBot(ctx, c.id, c.actor, c.seat, cmp.Or(body.Level, bot.Normal))
	}))
	s.API("POST /tables/{id}/seats/{seat}/help", action(s, func(ctx context.Context, c call, body struct{ Help catalog.Help }) (any, error) {
		return nil, tables.SetHelp(ctx, c.id, c.actor, c.seat, body.Help)
	}))
	s.API("POST /tables/{id}/seats/{seat}/rename", action(s, func(ctx context.Context, c call, body struct{ Name string }) (any, error) {
		return nil, tables.Rename(ctx, c.id, c.actor, c.seat, body.Name)
	}))
}

func (s *Server) hint(ctx context.Context, c call, _ empty) (any, error) {
	advice, err := s.cfg.Tables.Hint(ctx, c.id, c.actor)
	if err != nil {
		return nil, err
	}
	snap, err := s.cfg.Tables.Get(ctx, c.id)
	if err != nil {
		return nil, err
	}
	lang := s.Lang(c.Request)
	return map[string]string{
		"action": advice.Action, "text": snap.Kind.Narrator.Action(lang, advice.Action), "reason": advice.Reason.Tell(lang, snap.Game),
	}, nil
}

func (s *Server) rematch(ctx context.Context, c call, _ empty) (any, error) {
	snap, err := s.cfg.Tables.Get(ctx, c.id)
	if err == nil && snap.Rematch == "" {
		_, err = s.cfg.Games.Find(snap.Game)
		err = cmp.Or(err, s.AllowCreation(c.Request))
	}
	if err != nil {
		return nil, err
	}
	id, err := s.cfg.Tables.Rematch(ctx, c.id, c.actor)
	return map[string]string{"id": id}, err
}
