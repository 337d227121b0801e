package post

import (
	"cmp"
	"context"
	"net/http"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/post/letter"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// maxQR is the longest link whose code a phone still reads off a screen.
const maxQR = 1000

// The steps that a letter's reader may be at.
const (
	draw    = "draw"
	walk    = "walk"
	send    = "send"
	compare = "compare"
)

// letterJSON is a letter as it stands for one reader. api/openapi.yaml explains each field.
type letterJSON struct {
	Code     string     `json:"code"`
	Game     string     `json:"game"`
	Cols     int        `json:"cols"`
	Rows     int        `json:"rows"`
	Step     string     `json:"step"`
	From     string     `json:"from"`
	To       string     `json:"to"`
	Stranger bool       `json:"stranger"`
	Table    string     `json:"table,omitzero"`
	Link     string     `json:"link,omitzero"`
	QR       site.QR    `json:"qr,omitzero"`
	Verdict  string     `json:"verdict,omitzero"`
	Walks    []walkJSON `json:"walks"`
	// Fields are what the players of a maze under house rules are told.
	Fields catalog.Settings `json:"fields,omitzero"`
}

// open finds the letter in a text, and referees it.
func (o *office) open(text string) (*exchange, error) {
	l, err := letter.Read(text)
	if err != nil {
		return nil, err
	}
	return referee(o.Games(), l)
}

// postRead stores nothing. It is a POST so that the letter stays out of addresses, and so of logs.
func (o *office) postRead(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Link string }
	guest, err := o.Guest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	x, err := o.open(body.Link)
	if err != nil {
		return err
	}
	x, walking, err := o.latest(r.Context(), x, guest.ID)
	if err != nil {
		return err
	}
	described, err := o.describe(r, x, guest.ID)
	if err != nil {
		return err
	}
	if walking != "" {
		described.Step, described.Table = walk, walking
	}
	return server.WriteJSON(w, http.StatusOK, described)
}

// latest returns the guest's answer to a letter if they have walked, and else the letter, with the table of a walk that has begun.
func (o *office) latest(ctx context.Context, x *exchange, guest string) (_ *exchange, walking string, err error) {
	if x.complete() {
		return x, "", nil
	}
	id, err := o.tableFor(ctx, x, guest)
	if err != nil || id == "" {
		return x, "", err
	}
	t, err := o.Tables().Get(ctx, id)
	if err != nil || t.Status != table.Over {
		return x, id, err
	}
	answer, _, err := o.answerAt(t)
	return answer, "", err
}

func (o *office) describe(r *http.Request, x *exchange, guest string) (letterJSON, error) {
	maze, err := x.maze()
	if err != nil {
		return letterJSON{}, err
	}
	writer, lang := x.writer(), o.Lang(r)
	own := x.wrote(writer, guest)
	d := letterJSON{
		Code: x.code, Game: x.Game, Cols: maze.Size().Cols, Rows: maze.Size().Rows,
		From: x.Parts[writer].Name, Stranger: !own && !x.wrote(1-writer, guest), Walks: []walkJSON{},
	}
	if walk := x.walks[challenger]; walk != nil && len(x.kind.InForce(walk.View().Header)) > 0 {
		d.Fields = catalog.SettingsOf(walk.View().Header)
	}
	if len(x.Parts) > 1 {
		d.To = x.Parts[1-writer].Name
	}
	if own {
		if d.Link = o.URL(r, "/post#"+x.code); len(d.Link) <= maxQR {
			if d.QR, err = site.DrawQR(d.Link); err != nil {
				return d, err
			}
		}
	}
	switch {
	case x.complete():
		d.Step = compare
		d.Verdict, d.Walks, err = x.compare(lang)
		return d, err
	case own:
		d.Step = send
	case x.Game == duelGame && writer == challenger:
		d.Step = draw
	default:
		d.Step = walk
	}
	if walked := x.describeWalk(lang, writer); walked != nil {
		d.Walks = append(d.Walks, *walked)
	}
	return d, nil
}
