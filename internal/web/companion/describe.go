package companion

import (
	"net/http"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/paperlog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/labyrinth"
)

// logJSON is a log as its page shows it. api/openapi.yaml explains each field.
type logJSON struct {
	ID        string            `json:"id"`
	Version   int64             `json:"version"`
	Help      string            `json:"help"`
	Corrected bool              `json:"corrected"`
	Result    string            `json:"result"`
	Fields    map[string]string `json:"fields"`
	Choices   []choiceJSON      `json:"choices"`
	Scene     *scene.Scene      `json:"scene"`
}

type choiceJSON struct {
	Action  string      `json:"action"`
	Label   string      `json:"label"`
	Replies []replyJSON `json:"replies"`
}

type replyJSON struct {
	Reply string `json:"reply"`
	Label string `json:"label"`
}

func (c companion) get(r *http.Request, k kept) (any, error) {
	lang, view := c.Lang(r), k.log.View()
	described := logJSON{
		ID: k.row.ID, Version: k.row.Version, Help: k.row.Help, Corrected: k.row.Uncorrected != "",
		Result: c.kind.Narrator.Result(lang, view), Fields: catalog.SettingsOf(view.Header), Choices: c.choices(k.log, lang),
	}
	var err error
	viewer := scene.Viewer{Seat: k.log.Turn(), Lang: lang, Unaided: catalog.Help(k.row.Help) == catalog.Paper}
	described.Scene, err = c.kind.Scenes().Build(view, viewer)
	return described, err
}

func (c companion) choices(log *paperlog.Log, lang i18n.Lang) []choiceJSON {
	choices := []choiceJSON{}
	for _, choice := range log.Choices() {
		action := choice.Action.String()
		described := choiceJSON{Action: action, Label: c.kind.Narrator.Action(lang, action)}
		for _, reply := range choice.Replies {
			described.Replies = append(described.Replies, replyJSON{reply.String(), replyLabel(lang, log.View().Header, reply)})
		}
		choices = append(choices, described)
	}
	return choices
}

// replyLabel is a reply in a word or two, for a button.
func replyLabel(lang i18n.Lang, h game.Header, r labyrinth.Reply) string {
	word := func(o labyrinth.Outcome) string {
		switch {
		case o == labyrinth.Silence:
			return lang.T("companion.reply.none")
		case o.Marks() != "":
			return lang.T("board.mark." + o.String())
		default:
			return lang.T("companion.reply."+o.String(), "Victim", narrate.Name(h, r.Victim))
		}
	}
	label := i18n.Capital(word(r.Outcome))
	if r.Then != labyrinth.Silence {
		label += ", " + word(r.Then)
	}
	return label
}

// entries words some of a log's lines.
func (c companion) entries(r *http.Request, h game.Header, lines []game.Line) []scene.Entry {
	lang, entries := c.Lang(r), []scene.Entry{}
	for _, l := range lines {
		entries = append(entries, scene.Entry{Seq: l.Number, Seat: l.Seat, Action: l.Action, Reply: l.Reply, Text: c.kind.Narrator.Line(lang, h, l)})
	}
	return entries
}
