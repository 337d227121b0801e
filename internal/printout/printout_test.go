package printout_test

import (
	"encoding/xml"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/printout"
	"github.com/igroteka/igroteka/internal/server"
	"github.com/igroteka/igroteka/internal/server/servertest"
)

func write(t *testing.T, o printout.Order) string {
	t.Helper()
	var html strings.Builder
	if err := printout.Write(t.Context(), &html, o); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

func TestEverySheetIsWorded(t *testing.T) {
	unworded := regexp.MustCompile(`print\.[a-z]+|<no value>|&lt;no value|ZgotmplZ`)
	for _, sheet := range printout.Sheets() {
		for _, lang := range []i18n.Lang{i18n.English, i18n.Russian} {
			html := write(t, printout.Order{Lang: lang, Sheet: sheet, Seed: 1})
			if found := unworded.FindString(html); found != "" || !strings.Contains(html, "<svg") {
				t.Errorf("%s in %s has %q, or no picture", sheet, lang, found)
			}
		}
	}
}

func TestPuzzlesKeepTheirAnswersForTheKey(t *testing.T) {
	o := printout.Order{Sheet: "puzzles", Seed: 7, Count: 2, Grade: 2}
	puzzles := write(t, o)
	o.Sheet = "key"
	key := write(t, o)
	for _, title := range []string{"Puzzle 7, grade 2", "Puzzle 8, grade 2"} {
		if !strings.Contains(puzzles, title) || !strings.Contains(key, title) {
			t.Errorf("%s is not on both sheets", title)
		}
	}
	if answer := regexp.MustCompile(`</h2><p>([^<]+)</p></div>`).FindStringSubmatch(key); answer == nil || strings.Contains(puzzles, answer[1]) {
		t.Errorf("the answer %q is missing from the key, or stands on the puzzle", answer)
	}
}

func TestBadOrders(t *testing.T) {
	for code, o := range map[string]printout.Order{
		"print.sheet":    {Sheet: "chess"},
		"print.paper":    {Sheet: "map", Paper: "a3"},
		"print.range":    {Sheet: "puzzles", Count: printout.MaxPuzzles + 1},
		"catalog.preset": {Sheet: "host", Preset: "fair"},
	} {
		if err := printout.Write(t.Context(), new(strings.Builder), o); fault.Code(err) != code {
			t.Errorf("got %v, want %s", err, code)
		}
	}
}

func TestPictureWaitsForTheEndAndKeepsNamesAsText(t *testing.T) {
	const name = `</text><script>&`
	node := servertest.Start(t, servertest.Options{Mount: []func(*server.Server) error{printout.Mount}})
	for _, game := range []string{"labyrinth", "duel", "roaches"} {
		ann := node.Guest(name)
		id := ann.Create(map[string]any{"game": game, "seats": 2}).ID
		node.Guest("Boris").Call("POST /tables/"+id+"/join", map[string]any{}).Want(http.StatusOK)
		if early := ann.Fetch("GET /t/"+id+"/picture.svg", nil); early.Status == http.StatusOK {
			t.Fatalf("%s has a picture before the end", game)
		}
		ann.Move(id, 0, "resign").Want(http.StatusOK)
		var svg struct {
			Texts []string `xml:"text"`
		}
		if err := xml.Unmarshal([]byte(ann.Fetch("GET /t/"+id+"/picture.svg", nil).Want(http.StatusOK).Body), &svg); err != nil {
			t.Fatal(err)
		}
		if want := "Boris wins: " + name + " has resigned."; svg.Texts[1] != want {
			t.Errorf("%s is captioned %q, want %q", game, svg.Texts, want)
		}
	}
}
