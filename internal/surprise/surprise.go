// Package surprise serves a ready maze to a player who would rather not draw one.
package surprise

import (
	"math/rand/v2"
	"net/http"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/server"
)

// Mount adds the route to a server.
func Mount(s *server.Server) error {
	s.API("POST /games/{game}/surprise", func(w http.ResponseWriter, r *http.Request) error {
		var request struct {
			Size string `json:"size"`
		}
		if err := server.ReadJSON(r, &request); err != nil {
			return err
		}
		g, err := s.Games().Find(r.PathValue("game"))
		if err != nil {
			return server.Refuse(http.StatusNotFound, err)
		}
		if err := s.AllowCreation(r); err != nil {
			return err
		}
		drawing, err := design(g, request.Size, rand.New(rand.NewPCG(rand.Uint64(), rand.Uint64())))
		if err != nil {
			return err
		}
		return server.WriteJSON(w, http.StatusOK, map[string]string{"drawing": drawing})
	})
	return nil
}

// design deals a game for one player, in as hard a maze as the game can draw, and returns the maze.
func design(g catalog.Game, size string, rng *rand.Rand) (string, error) {
	if g.DrawnBy == nil {
		return "", fault.New("surprise.game", "the players of %s draw no mazes", g.Name)
	}
	match, err := g.Deal([]string{"1"}, catalog.Settings{"size": size, "level": string(bot.Strong)}, rng)
	if err != nil {
		return "", err
	}
	maze, err := match.Record().Require(g.MazeKeys[0])
	return maze.Value, err
}
