package server

import (
	"context"
	"net/http"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/table/ration"
)

func (s *Server) gameRoutes() {
	s.API("GET /games", s.listGames)
	s.API("POST /games/{game}/surprise", s.surprise)
	s.rulesetRoutes()
}

func (s *Server) listGames(w http.ResponseWriter, _ *http.Request) error {
	type object = map[string]any
	games := make([]object, len(s.cfg.Games))
	for i, g := range s.cfg.Games {
		options, presets := []object{}, []object{}
		for _, o := range g.Options {
			options = append(options, object{"key": o.Key, "choices": list(o.Choices), "min": o.Min, "max": o.Max, "default": o.Default, "house": o.House})
		}
		for _, p := range g.Presets {
			presets = append(presets, object{"name": p.Name, "seats": p.Seats, "settings": p.With(p.Seats, nil)})
		}
		games[i] = object{
			"name": g.Name, "minSeats": g.MinSeats, "maxSeats": g.MaxSeats, "die": g.Die, "draws": g.DrawnBy != nil,
			"options": options, "presets": presets,
		}
	}
	return WriteJSON(w, http.StatusOK, games)
}

// surprise draws as hard a maze as it can, for a player who would rather not draw one.
func (s *Server) surprise(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Size string `json:"size"`
	}
	if err := ReadJSON(r, &body); err != nil {
		return err
	}
	g, err := s.cfg.Games.Find(r.PathValue("game"))
	if err != nil {
		return Refuse(http.StatusNotFound, err)
	}
	if err := s.AllowCreation(r); err != nil {
		return err
	}
	drawing, err := ration.Get(r.Context(), s.Queue(), ration.Brief, func(ctx context.Context) (string, error) {
		return g.DrawMaze(body.Size, bot.Strong, ration.Random(ctx, catalog.SecretSource()))
	})
	if err != nil {
		return err
	}
	return WriteJSON(w, http.StatusOK, map[string]string{"drawing": drawing})
}
