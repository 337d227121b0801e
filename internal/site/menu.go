package site

import "slices"

// place is an entry of the menu. Its label is the message "nav.NAME".
type place struct {
	Name, Path, Icon string
	// game, if set, must be on offer for the place to be listed.
	game string
}

var places = []place{
	{Name: "home", Path: "/", Icon: "play"},
	{Name: "join", Path: "/join", Icon: "people"},
	{Name: "daily", Path: "/daily", Icon: "calendar", game: "labyrinth"},
	{Name: "phone", Path: "/phone", Icon: "phone"},
	{Name: "mazes", Path: "/mazes", Icon: "maze", game: "labyrinth"},
	{Name: "flats", Path: "/flats", Icon: "flat", game: "roaches"},
	{Name: "print", Path: "/print", Icon: "print"},
	{Name: "class", Path: "/class", Icon: "class"},
	{Name: "player", Path: "/player", Icon: "award"},
	{Name: "open", Path: "/open", Icon: "upload"},
	{Name: "me", Path: "/me", Icon: "person"},
}

func (s *Site) menu() []place {
	offered := s.server.Games().Names()
	return slices.DeleteFunc(slices.Clone(places), func(p place) bool {
		return p.game != "" && !slices.Contains(offered, p.game)
	})
}
