package puzzles

import (
	"html"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/printing"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func visit(t *testing.T, cfg server.Config) *webtest.Client {
	features := func(_ store.Store) []site.Feature {
		return []site.Feature{Feature(), printing.Feature()}
	}
	return webtest.Start(t, webtest.Options{Server: cfg, Features: features}).Client()
}

func TestANumberGivesThePuzzleAndTheKeyThatArePrinted(t *testing.T) {
	c := visit(t, server.Config{})
	// listed returns the items of a printed sheet's list.
	listed := func(page string) (items []string) {
		for _, item := range regexp.MustCompile(`<li>(.*?)</li>`).FindAllStringSubmatch(page, -1) {
			items = append(items, html.UnescapeString(item[1]))
		}
		return items
	}
	for _, grade := range []string{"1", "2", "3"} {
		onScreen, onPaper := "?lang=ru&number=4711&grade="+grade, "GET /print/sheets?lang=ru&first=4711&grade="+grade
		var moves []string
		for _, text := range regexp.MustCompile(`"reply":"\w+","text":"(.*?)"`).FindAllStringSubmatch(c.Fetch("GET /puzzles"+onScreen, nil).Want(http.StatusOK).Body, -1) {
			moves = append(moves, text[1])
		}
		if printed := listed(c.Fetch(onPaper+"&sheet=puzzles", nil).Body); len(moves) == 0 || !slices.Equal(moves, printed) {
			t.Errorf("grade %s: the moves are %q on screen, and %q on paper", grade, moves, printed)
		}

		key := c.Fetch(onPaper+"&sheet=key", nil).Body
		answer := regexp.MustCompile(`<p>Борис стоит на (\w+)`).FindStringSubmatch(key)[1]
		for _, cell := range []string{"", answer, "a1", "b2"} {
			told := webtest.Decode[reasonsJSON](c.Fetch("GET /puzzles/reasons"+onScreen+"&cell="+cell, nil).Want(http.StatusOK))
			var steps []string
			for _, step := range told.Steps {
				steps = append(steps, step.Text)
			}
			if solved := cell == "" || cell == answer; told.Solved != solved || solved != slices.Equal(steps, listed(key)) ||
				!solved && !strings.HasPrefix(steps[len(steps)-1], "Допустим, Борис стоит на "+cell) {
				t.Errorf("grade %s: the answer is %s, and %q is told %v: %q", grade, answer, cell, told.Solved, steps)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	c := visit(t, server.Config{})
	for query, code := range map[string]string{
		"grade=4": "worksheet.grade", "grade=0": "worksheet.grade", "number=0": "puzzles.number", "number=4294967296": "puzzles.number",
		"cell=e1": "puzzles.cell", "cell=%3Cb%3E": "puzzles.cell",
	} {
		c.Fetch("GET /puzzles/reasons?"+query, nil).WantProblem(http.StatusUnprocessableEntity, code)
	}
	c.Fetch("GET /puzzles?number=x", nil).Want(http.StatusBadRequest)
	c.Fetch("GET /puzzles", nil).Want(http.StatusOK)

	duel, _ := games.All().Find("duel")
	c = visit(t, server.Config{Games: catalog.List{duel}})
	for _, path := range []string{"/puzzles", "/puzzles?grade=1", "/puzzles/reasons"} {
		c.Fetch("GET "+path, nil).Want(http.StatusNotFound)
	}
}
