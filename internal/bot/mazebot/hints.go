package mazebot

// hints carry over from one move's belief to the next. They change which worlds
// are found, and not what those weigh.
type hints struct {
	// trouble counts how often a sheet has fitted no world.
	trouble map[sheetName]int
	// favourites holds where a few of the last worlds had each sheet. Thinning
	// spares their heirs, so that a rare world, once found, is not lost by chance.
	favourites map[sheetName]*[maxFavourites]uint8
}

const maxFavourites = 8

// heirs has a bit for each favourite that a world agrees with.
type heirs uint8

const allHeirs = ^heirs(0)

func (h *hints) learn(n *notes, misfits []*sheet, worlds []*world) {
	trouble := map[sheetName]int{}
	h.favourites = make(map[sheetName]*[maxFavourites]uint8, len(n.sheets))
	for _, s := range n.sheets {
		if times := h.trouble[s.name]; times > 0 {
			trouble[s.name] = times
		}
		origins := new([maxFavourites]uint8)
		for i := range origins {
			origins[i] = worlds[i%len(worlds)].origins[s.id]
		}
		h.favourites[s.name] = origins
	}
	for _, s := range misfits {
		trouble[s.name]++
	}
	h.trouble = trouble
}

// favoured returns, by origin, the favourites that agree with a sheet laid there.
func (h *hints) favoured(s *sheet) (agree [maxSpots]heirs) {
	origins := h.favourites[s.name]
	for _, origin := range s.origins {
		for i := range maxFavourites {
			if origins == nil || origins[i] == 0 || int(origins[i]) == origin {
				agree[origin] |= 1 << i
			}
		}
	}
	return agree
}
