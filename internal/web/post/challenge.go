package post

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/selfplay"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table/ration"
	"github.com/igroteka/igroteka/internal/web/post/letter"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
)

// botWalking is the work on a bot's walk.
var botWalking = ration.Kind{Limit: 20 * time.Second, Lane: ration.Long}

// source is where a challenge's maze comes from.
type source struct {
	Game string
	// Maze is a drawing for Duel. Labyrinth takes a finished Table, or else the Fields of a design.
	Maze, Table string
	Fields      catalog.Settings
}

// postChallenge writes the first letter. It stores nothing.
func (o *office) postChallenge(w http.ResponseWriter, r *http.Request) error {
	var from source
	guest, err := o.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &from), o.AllowCreation(r)); err != nil {
		return err
	}
	part, err := o.firstPart(r, from)
	if err != nil {
		return err
	}
	part.Name = guest.Name
	l := letter.Letter{Game: from.Game, Parts: []letter.Part{part}}
	l.Parts[challenger].Mark = markOf(l, challenger, guest.ID)
	x, err := referee(o.Games(), l)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, map[string]string{"code": x.code})
}

func (o *office) firstPart(r *http.Request, from source) (letter.Part, error) {
	kind, err := o.Games().Find(from.Game)
	switch {
	case err != nil:
		return letter.Part{}, err
	case kind.Name == duelGame:
		fields, err := duelMaze(kind, from.Maze)
		return letter.Part{Fields: fields}, err
	case kind.Name != labyrinthGame:
		return letter.Part{}, errGame
	case from.Table != "":
		return o.played(r, from.Table)
	default:
		return o.drawn(r.Context(), from.Fields)
	}
}

var errGame = fault.New("post.game", "by post go a maze of Labyrinth, and a Duel from its beginning")

// played sends the maze of a finished table, with the guest's own walk if there is one.
func (o *office) played(r *http.Request, id string) (letter.Part, error) {
	t, actor, err := o.Table(r, id)
	switch {
	case err != nil:
		return letter.Part{}, err
	case t.Game != labyrinthGame:
		return letter.Part{}, errGame
	case !t.Revealed():
		return letter.Part{}, server.Refuse(http.StatusForbidden, fault.New("post.secret", "this maze is still a secret, so it cannot be sent"))
	}
	record, _ := t.Record(actor)
	mine := t.Mine(actor)
	if len(mine) != 1 || t.Practice || t.Seats[mine[0]-1].HadStandIn || t.Seats[mine[0]-1].Moves == 0 || len(record.Lines) > letter.MaxMoves {
		return o.walkedByBot(r.Context(), t.Kind, record.Header)
	}
	return letter.Part{Fields: record.Fields, Walk: &letter.Walk{Seat: mine[0], Seats: record.Seats(), Moves: record.Lines}}, nil
}

func (o *office) drawn(ctx context.Context, fields catalog.Settings) (letter.Part, error) {
	kind, err := design.KindOf(o.Games(), labyrinthGame)
	if err != nil {
		return letter.Part{}, err
	}
	d, err := kind.New(fields)
	if err != nil {
		return letter.Part{}, err
	}
	rng := catalog.SecretSource()
	settings, err := d.Settings(1, rng)
	if err != nil {
		return letter.Part{}, err
	}
	match, err := kind.Game.Deal(catalog.NumberedPlayers(1), settings, rng)
	if err != nil {
		return letter.Part{}, err
	}
	return o.walkedByBot(ctx, kind.Game, match.Record().Header)
}

// walkedByBot has a bot walk blind in place of a sender who knows the maze.
func (o *office) walkedByBot(ctx context.Context, kind catalog.Game, h game.Header) (letter.Part, error) {
	course, err := alone(h, 1)
	if err != nil {
		return letter.Part{}, err
	}
	match, err := game.NewMatch(kind.Rules, course)
	if err != nil {
		return letter.Part{}, err
	}
	err = o.Queue().Do(ctx, botWalking, func(ctx context.Context) error {
		walker := kind.NewBot(1, bot.Options{Level: bot.Normal})
		_, err := selfplay.Play(ctx, kind.Rules, match, []bot.Player{walker}, nil)
		return err
	})
	record := match.Record()
	return letter.Part{Fields: record.Fields, Walk: &letter.Walk{Seat: 1, Seats: 1, Bot: true, Moves: record.Lines}}, err
}
