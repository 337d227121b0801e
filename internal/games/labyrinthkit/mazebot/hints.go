package mazebot

// hints carry over from one move's belief to the next. They change which worlds
// are found, and not what those weigh.
type hints struct {
	// trouble counts how often a piece has fitted no world.
	trouble map[pieceName]int
	// favourites holds where a few of the last worlds had each piece. Thinning
	// spares their heirs, so that a rare world, once found, is not lost by chance.
	favourites map[pieceName]*[maxFavourites]uint8
}

const maxFavourites = 8

// heirs has a bit for each favourite that a world agrees with.
type heirs uint8

const allHeirs = ^heirs(0)

func (h *hints) learn(n *notes, misfits []*piece, worlds []*world) {
	trouble := map[pieceName]int{}
	h.favourites = make(map[pieceName]*[maxFavourites]uint8, len(n.pieces))
	for _, pc := range n.pieces {
		if times := h.trouble[pc.name]; times > 0 {
			trouble[pc.name] = times
		}
		origins := new([maxFavourites]uint8)
		for i := range origins {
			origins[i] = worlds[i%len(worlds)].origins[pc.id]
		}
		h.favourites[pc.name] = origins
	}
	for _, pc := range misfits {
		trouble[pc.name]++
	}
	h.trouble = trouble
}

// favoured returns, by origin, the favourites that agree with a piece laid there.
func (h *hints) favoured(pc *piece) (agree [maxSpots]heirs) {
	origins := h.favourites[pc.name]
	for _, origin := range pc.origins {
		for i := range maxFavourites {
			if origins == nil || origins[i] == 0 || int(origins[i]) == origin {
				agree[origin] |= 1 << i
			}
		}
	}
	return agree
}
