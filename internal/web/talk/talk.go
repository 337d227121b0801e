// Package talk lets the players at a table say set phrases to each other. Children play here, so there is no free text.
package talk

import (
	"cmp"
	"embed"
	"net/http"
	"slices"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// phrase has its words in the message "phrase.ID". One with a picture is a reaction.
type phrase struct {
	ID      string `json:"id"`
	Text    string `json:"text"`
	Picture string `json:"picture,omitzero"`
}

// phrases has none that mocks, hurries, or tells anything of a position.
var phrases = []phrase{
	{ID: "hello"}, {ID: "luck"},
	{ID: "nice"}, {ID: "oops"},
	{ID: "thinking"}, {ID: "soon"},
	{ID: "thanks"}, {ID: "played"},
	{ID: "again"}, {ID: "bye"},
	{ID: "like", Picture: "❤️"}, {ID: "smile", Picture: "😊"}, {ID: "wow", Picture: "😮"}, {ID: "sad", Picture: "😢"},
}

//go:embed *.js *.css
var files embed.FS

// Feature is the table's button for talk, and its routes.
func Feature() site.Feature {
	return site.Feature{
		Folder: "talk", Files: files,
		Mount: func(s *site.Site) {
			t := talk{s}
			s.API("GET /talk", t.list)
			s.API("POST /tables/{id}/talk", t.say)
		},
	}
}

type talk struct{ *site.Site }

func (t talk) list(w http.ResponseWriter, r *http.Request) error {
	worded, lang := slices.Clone(phrases), t.Lang(r)
	for i, p := range worded {
		worded[i].Text = lang.T("phrase." + p.ID)
	}
	return server.WriteJSON(w, http.StatusOK, map[string]any{"phrases": worded})
}

func (t talk) say(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Phrase string }
	actor, err := t.Actor(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	if !slices.ContainsFunc(phrases, func(p phrase) bool { return p.ID == body.Phrase }) {
		return fault.New("talk.phrase", "only the set phrases can be said, and %q is none of them", fault.Clip(body.Phrase))
	}
	if err := t.Tables().Say(r.Context(), r.PathValue("id"), actor, body.Phrase); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}
