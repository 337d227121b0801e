package catalog

import (
	"maps"
	"slices"
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

var (
	yesOrNo     = []string{"yes", "no"}
	limitOption = Option{Key: "limit", Min: 1, Max: game.MaxMoves}
)

// With returns the preset's settings for that many seats, with the changes on top.
func (p Preset) With(seats int, changes Settings) Settings {
	settings := Settings{}
	if p.MovesEach > 0 {
		settings["limit"] = strconv.Itoa(min(p.MovesEach*seats, game.MaxMoves))
	}
	maps.Copy(settings, p.Settings)
	maps.Copy(settings, changes)
	return settings
}

// squares lists square sizes by their sides.
func squares(sides ...int) []string {
	sizes := make([]string, len(sides))
	for i, side := range sides {
		sizes[i] = grid.Size{Cols: side, Rows: side}.String()
	}
	return sizes
}

// sizeSetting reads the size to draw, which is traditionally 6×6.
func sizeSetting(h game.Header) (grid.Size, error) {
	if !has(h, "size") {
		return grid.Size{Cols: 6, Rows: 6}, nil
	}
	return h.Size("size")
}

func has(h game.Header, key string) bool {
	_, ok := h.Field(key)
	return ok
}

func without(h game.Header, keys ...string) game.Header {
	h.Fields = slices.DeleteFunc(slices.Clone(h.Fields), func(f game.Field) bool { return slices.Contains(keys, f.Key) })
	return h
}
