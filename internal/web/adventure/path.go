package adventure

import (
	"net/http"
	"slices"

	levels "github.com/igroteka/igroteka/internal/games/adventure"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// pathJSON is the path as the adventurer at this device has it. api/openapi.yaml explains each field.
type pathJSON struct {
	Adventurer adventurerJSON   `json:"adventurer"`
	Party      []adventurerJSON `json:"party"`
	Pictures   []string         `json:"pictures"`
	Chapters   []chapterJSON    `json:"chapters"`
	Next       *levelJSON       `json:"next"`
	Begun      bool             `json:"begun"`
	Stars      int              `json:"stars"`
	MaxStars   int              `json:"maxStars"`
}

type adventurerJSON struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Label   string `json:"label"`
	Picture string `json:"picture"`
	Chosen  bool   `json:"chosen"`
}

type chapterJSON struct {
	Game  string     `json:"game"`
	Title string     `json:"title"`
	Stops []stopJSON `json:"levels"`
}

type levelJSON struct {
	ID     string `json:"id"`
	Number int    `json:"number"`
	Title  string `json:"title"`
	Goal   string `json:"goal"`
	Icon   string `json:"icon"`
}

// stopJSON is a level with how the adventurer stands there.
type stopJSON struct {
	levelJSON
	Open       bool `json:"open"`
	Unfinished bool `json:"unfinished"`
	Stars      int  `json:"stars"`
}

func describeLevel(l *levels.Level, lang i18n.Lang) levelJSON {
	return levelJSON{ID: l.ID, Number: l.Number, Title: l.Title.In(lang), Goal: l.Goal.In(lang), Icon: l.Icon}
}

func (a *adventure) describePath(r *http.Request) (pathJSON, error) {
	guest, err := a.Guest(r)
	if err != nil {
		return pathJSON{}, err
	}
	party, err := a.party(r.Context(), guest.ID)
	if err != nil {
		return pathJSON{}, err
	}
	p, err := a.progressOf(r.Context(), party.chosen(r))
	if err != nil {
		return pathJSON{}, err
	}
	lang := a.Lang(r)
	described := pathJSON{
		Pictures: pictures, Chapters: p.describeChapters(lang), Begun: len(p.attempts) > 0,
		Stars: p.stars(), MaxStars: levels.MaxStars * len(p.path.Levels()),
	}
	for _, one := range party {
		member := adventurerJSON{ID: one.ID, Name: one.Name, Label: nameOf(one, lang), Picture: one.Picture, Chosen: one == p.who}
		if described.Party = append(described.Party, member); member.Chosen {
			described.Adventurer = member
		}
	}
	if next := p.next(); next != nil {
		described.Next = new(describeLevel(next, lang))
	}
	return described, nil
}

func (p progress) describeChapters(lang i18n.Lang) []chapterJSON {
	chapters := make([]chapterJSON, len(p.path.Chapters))
	for i, c := range p.path.Chapters {
		chapters[i] = chapterJSON{Game: c.Game, Title: c.Title.In(lang)}
		for _, l := range c.Levels {
			attempt := p.attempt(l.ID)
			stop := stopJSON{describeLevel(l, lang), p.open(l), !attempt.Judged, attempt.Stars}
			chapters[i].Stops = append(chapters[i].Stops, stop)
		}
	}
	return chapters
}

// Games lists the games that have chapters, in the order of the path.
func (p pathJSON) Games() (games []string) {
	for _, c := range p.Chapters {
		if !slices.Contains(games, c.Game) {
			games = append(games, c.Game)
		}
	}
	return games
}

func (a *adventure) getPath(w http.ResponseWriter, r *http.Request) error {
	path, err := a.describePath(r)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusOK, path)
}

func (a *adventure) page(r *http.Request) (site.Page, error) {
	path, err := a.describePath(r)
	if err == nil && len(path.Chapters) == 0 {
		err = server.ErrNotFound
	}
	return site.Page{
		Live: true, Compact: true,
		Template: "adventure/path.html", Title: a.Lang(r).T("nav.adventure"), Data: path, JSON: path,
		Styles:  []string{"boards/paper.css", "adventure/pictures.css", "adventure/party.css", "adventure/path.css"},
		Scripts: []string{"adventure/path.js"}, Messages: []string{"path."},
	}, err
}

// lead is the main button of the first page.
func (a *adventure) lead(r *http.Request) (site.Inset, error) {
	path, err := a.describePath(r)
	if err != nil || len(path.Chapters) == 0 {
		return site.Inset{}, err
	}
	return site.Inset{
		Part: "adventure-lead", Data: path,
		Styles: []string{"adventure/party.css", "adventure/lead.css"}, Scripts: []string{"adventure/lead.js"},
	}, nil
}
