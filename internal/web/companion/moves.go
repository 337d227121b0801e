package companion

// Changes to a log. Each names the version that its sender saw, so a second tab or a repeated request changes nothing.

import (
	"cmp"
	"errors"
	"net/http"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/paperlog"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/internal/web/server"
)

// change is the body of every such request. Each reads the fields that it needs.
type change struct {
	Version       *int64
	Seat          game.Seat
	Action, Reply string
	Help          catalog.Help
	Preview       bool
}

func readChange(r *http.Request, k kept) (body change, err error) {
	switch err := server.ReadJSON(r, &body); {
	case err != nil:
		return body, err
	case body.Version == nil:
		return body, server.ErrMissing("version")
	case *body.Version != k.row.Version:
		return body, errChanged
	}
	return body, nil
}

func (c companion) enter(r *http.Request, k kept) (any, error) {
	body, err := readChange(r, k)
	if err == nil {
		err = k.log.Add(lineOf(cmp.Or(body.Seat, k.log.Turn()), body))
	}
	if err != nil {
		return nil, err
	}
	k.row.Uncorrected = ""
	return c.save(r, k)
}

// lineOf leaves the reply out of a draw offer, where the tally would not judge it.
func lineOf(seat game.Seat, body change) game.Line {
	if body.Action == game.OfferDraw {
		body.Reply = ""
	}
	return game.Line{Seat: seat, Action: body.Action, Reply: body.Reply}
}

// undo takes back a correction that was the last change, or else the last move.
func (c companion) undo(r *http.Request, k kept) (any, error) {
	_, err := readChange(r, k)
	switch {
	case err != nil:
	case k.row.Uncorrected != "":
		k.log, err = follow(k.row.Uncorrected)
	default:
		k.log, err = k.log.Before(len(k.log.View().Lines))
	}
	if err != nil {
		return nil, err
	}
	k.row.Uncorrected = ""
	return c.save(r, k)
}

func (c companion) setHelp(r *http.Request, k kept) (any, error) {
	body, err := readChange(r, k)
	if err = cmp.Or(err, body.Help.Check()); err != nil {
		return nil, err
	}
	k.row.Help = string(body.Help)
	return c.save(r, k)
}

func moveNumber(r *http.Request) int {
	number, _ := strconv.Atoi(r.PathValue("number")) // no move has the number 0
	return number
}

// alternatives lists what could have been done and said in place of a move.
func (c companion) alternatives(r *http.Request, k kept) (any, error) {
	before, err := k.log.Before(moveNumber(r))
	if err != nil {
		return nil, err
	}
	return map[string]any{"version": k.row.Version, "choices": c.choices(before, c.Lang(r))}, nil
}

// preview is what a correction would do.
type preview struct {
	Move scene.Entry `json:"move"`
	// Kept counts the later moves that stay. Lost are the rest, and Cause says why the first of them cannot.
	Kept  int           `json:"kept"`
	Lost  []scene.Entry `json:"lost"`
	Cause string        `json:"cause"`
}

func (c companion) correct(r *http.Request, k kept) (any, error) {
	body, err := readChange(r, k)
	if err != nil {
		return nil, err
	}
	number, l := moveNumber(r), lineOf(0, body)
	done, err := k.log.Correct(number, l.Action, l.Reply)
	if err != nil {
		return nil, err
	}
	if !body.Preview {
		k.log, k.row.Uncorrected = done.Log, k.row.Text
		return c.save(r, k)
	}
	view := done.Log.View()
	return preview{
		Move: c.entries(r, view.Header, view.Lines[number-1:number])[0], Kept: len(view.Lines) - number,
		Lost: c.entries(r, view.Header, done.Lost), Cause: c.causeOf(r, done),
	}, nil
}

// causeOf says why a correction cuts the log short, to people who go by names and have never seen a record.
func (c companion) causeOf(r *http.Request, done paperlog.Correction) string {
	lang := c.Lang(r)
	switch code := fault.Code(done.Cause); {
	case done.Cause == nil:
		return ""
	case errors.Is(done.Cause, fault.ErrOver):
		return lang.T("companion.cause.over")
	case code == "match.turn" || code == "match.out":
		return lang.T("companion.cause.turn", "Name", narrate.Name(done.Log.View().Header, done.Log.Turn()))
	case code == "view.reply":
		return lang.T("companion.cause.reply")
	default:
		return lang.T("companion.cause.action")
	}
}
