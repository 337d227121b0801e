package adventure

import (
	"cmp"
	"net/http"
	"slices"

	levels "github.com/igroteka/igroteka/internal/games/adventure"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// What a level does with the notebook.
const (
	notebookUntaught = "untaught"
	notebookTaught   = "taught"
	notebookKnown    = "known"
)

// tryJSON is a level's table as its player has it. api/openapi.yaml explains each field.
type tryJSON struct {
	Adventurer string       `json:"adventurer"`
	Picture    string       `json:"picture"`
	Level      levelJSON    `json:"level"`
	Verbs      []string     `json:"verbs"`
	Notebook   string       `json:"notebook"`
	Seq        int          `json:"seq"`
	Tip        string       `json:"tip"`
	Do         string       `json:"do"`
	Verdict    *verdictJSON `json:"verdict"`
}

type verdictJSON struct {
	Stars   int        `json:"stars"`
	Reason  string     `json:"reason"`
	Chapter string     `json:"chapter"`
	Ends    string     `json:"ends"`
	Next    *levelJSON `json:"next"`
}

// coach dresses the table of a level for its player. To anybody else it is a plain table.
func (a *adventure) coach(r *http.Request, t *table.Snapshot) (site.Inset, error) {
	described, err := a.describeTry(r, t)
	if described == nil {
		return site.Inset{}, err
	}
	return site.Inset{
		Part: "adventure-coach", Data: described, JSON: described,
		Title:   a.Lang(r).T("level-page.title", "Number", described.Level.Number, "Title", described.Level.Title),
		Scripts: []string{"adventure/level.js"}, Messages: []string{"level-page."},
		Styles: []string{"css/coach.css", "adventure/pictures.css", "adventure/level.css", "adventure/verdict.css"},
	}, nil
}

func (a *adventure) getTry(w http.ResponseWriter, r *http.Request) error {
	t, _, err := a.Table(r, r.PathValue("id"))
	if err != nil {
		return err
	}
	described, err := a.describeTry(r, t)
	if described == nil {
		return cmp.Or(err, server.ErrNotFound)
	}
	return server.WriteJSON(w, http.StatusOK, described)
}

// describeTry gives nil for a table that is no try of the request's guest.
func (a *adventure) describeTry(r *http.Request, snap *table.Snapshot) (*tryJSON, error) {
	if !snap.Unlisted {
		return nil, nil
	}
	guest, err := a.Guest(r)
	if err != nil {
		return nil, err
	}
	t, ok, err := a.tryAt(snap, guest.ID)
	if !ok {
		return nil, err
	}
	who, err := a.member(r, t.adventurer)
	if err != nil {
		return nil, err
	}
	lang := a.Lang(r)
	described := &tryJSON{
		Adventurer: who.ID, Picture: who.Picture, Level: describeLevel(t.level, lang), Verbs: append([]string{}, t.level.Verbs...),
		Notebook: t.notebook(), Seq: t.Seq,
	}
	if t.Status == table.Over {
		if described.Verdict, err = a.describeVerdict(r, t); err != nil {
			return nil, err
		}
		return described, nil
	}
	joined, err := a.hasJoined(r.Context(), t)
	if err != nil {
		return nil, err
	}
	tip := t.level.Coach(t.View, joined)
	described.Tip, described.Do = tip.In(lang), tip.Do
	return described, nil
}

func (a *adventure) describeVerdict(r *http.Request, t try) (*verdictJSON, error) {
	verdict, err := a.judge(r.Context(), t)
	if err != nil {
		return nil, err
	}
	lang := a.Lang(r)
	described := &verdictJSON{Stars: verdict.Stars, Reason: verdict.Reason.In(lang), Chapter: t.level.Chapter.Title.In(lang)}
	if verdict.State != levels.Passed {
		return described, nil
	}
	p, err := a.progressOf(r.Context(), store.Adventurer{ID: t.adventurer, Guest: t.guest})
	if err != nil {
		return nil, err
	}
	next, ends := p.after(t.level)
	if described.Ends = ends; next != nil {
		described.Next = new(describeLevel(next, lang))
	}
	return described, nil
}

// notebook says where the level stands to the one that teaches the notebook.
func (t try) notebook() string {
	taughtBefore := func(l *levels.Level) bool { return l.Join && l.Number < t.level.Number }
	switch {
	case t.level.Join:
		return notebookTaught
	case slices.ContainsFunc(t.path.Levels(), taughtBefore):
		return notebookKnown
	default:
		return notebookUntaught
	}
}
