package printing_test

import (
	"encoding/xml"
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestTheLastPuzzleOnScreenCanBePrinted(t *testing.T) {
	const last = "4294967295"
	ann := webtest.Start(t, webtest.Options{Features: app.Everything}).Guest("Ann")
	for _, path := range []string{"/puzzles?number=", "/print/sheets?sheet=puzzles&first="} {
		if page := ann.Fetch("GET "+path+last, nil).Want(http.StatusOK); !strings.Contains(page.Body, "Puzzle "+last+", grade 1") {
			t.Errorf("%s%s shows another puzzle", path, last)
		}
	}
}

func TestPictureWaitsForTheEndAndKeepsNamesAsText(t *testing.T) {
	const name = `</text><script>&`
	node := webtest.Start(t, webtest.Options{Features: app.Everything})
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
