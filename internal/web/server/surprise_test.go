package server_test

import (
	"net/http"
	"testing"

	"github.com/igroteka/igroteka/duel"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestSurprise(t *testing.T) {
	client := webtest.Start(t, webtest.Options{}).Client()
	seen := map[string]bool{}
	for _, size := range []string{"2x2", "7x5", "7x5", "32x32"} {
		answer := client.Call("POST /games/duel/surprise", map[string]string{"size": size}).Want(http.StatusOK)
		text := webtest.Decode[map[string]string](answer)["drawing"]
		drawing, err := grid.ParseDrawing(text, 1)
		if err == nil {
			_, err = duel.NewMaze(drawing)
		}
		if err != nil || drawing.Size().String() != size || seen[text] {
			t.Errorf("want a new legal %s maze, got (%v):\n%s", size, err, text)
		}
		seen[text] = true
	}
	client.Call("POST /games/duel/surprise", `{"size": "33x33"}`).WantProblem(http.StatusUnprocessableEntity, "grid.size")
	client.Call("POST /games/roaches/surprise", `{}`).WantProblem(http.StatusUnprocessableEntity, "surprise.game")
	client.Call("POST /games/chess/surprise", `{}`).WantProblem(http.StatusNotFound, "catalog.game")
}
