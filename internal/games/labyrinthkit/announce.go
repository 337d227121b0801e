package labyrinthkit

import (
	"strconv"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/labyrinth"
)

// Announce turns a header of settings into that of a view, as a host who has drawn such a maze would tell it.
func Announce(h game.Header) (game.Header, error) {
	brief, err := briefOf(h)
	if err != nil {
		return h, err
	}
	h = h.Without(labyrinth.Rules().ViewKeys...).With(catalog.SizeKey, brief.Size.String())
	for _, kind := range labyrinth.Kinds() {
		if n := brief.Count(kind.Reply); kind.Key != "" && (n > 0 || !kind.House) {
			h = h.With(kind.Key, strconv.Itoa(n))
		}
	}
	return h, nil
}
