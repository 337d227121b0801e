package player_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestAGameForOneIsNeitherWonNorDrawn(t *testing.T) {
	const maze = "+-+-+\n|S K|\n+ + +\n|   |\n+-+-+"
	ann := webtest.Start(t, webtest.Options{Features: app.Everything}).Guest("Ann")
	for _, move := range []string{"go right", "resign"} {
		id := ann.Create(map[string]any{"game": "duel", "seats": 1, "settings": map[string]string{"maze 1": maze}}).ID
		ann.Move(id, 0, move).Want(http.StatusOK)
	}
	page := ann.Fetch("GET /player", nil).Want(http.StatusOK).Body
	for _, want := range []string{"Duel</th><td>0</td><td>0</td><td>0</td>", "Solved alone", "Not solved"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %q:\n%s", want, page)
		}
	}
}
