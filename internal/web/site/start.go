package site

import (
	"io/fs"
	"slices"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web"
	"github.com/igroteka/igroteka/internal/web/server"
)

// Config sets up a [Site].
type Config struct {
	Store store.Store
	// Tables and Server get their storage, and each other, from [Start]. Tables.Games
	// are all that can be played, and Server.Games, by default the same, those on offer.
	Tables table.Config
	Server server.Config
	// Offline is nil on a server.
	Offline *Offline
}

// Offline marks a site that runs inside one browser. Its pages offer nothing that needs another device.
// Templates get it from the function "offline", and scripts have offline in lib/api.js.
type Offline struct {
	// ProgramURL, if known, is where to get the program that runs a server.
	ProgramURL string
}

// Features lists the features of a site in the order of the menu, and hands each what it needs.
type Features func(db store.Store) []Feature

// Start returns a site with its tables running. The program, the tests and the
// browser's own build all start here. The caller closes the site, and then the store.
func Start(cfg Config, features Features) (*Site, error) {
	cfg.Tables.Store, cfg.Tables.Log = cfg.Store, cfg.Server.Log
	cfg.Tables.Queue.Limited = cfg.Server.RateLimit != 0
	cfg.Server.Store, cfg.Server.Tables = cfg.Store, table.Start(cfg.Tables)
	if cfg.Server.Games == nil {
		cfg.Server.Games = cfg.Tables.Games
	}
	s := &Site{Server: server.New(cfg.Server), offline: cfg.Offline}
	if err := s.mount(append([]Feature{core()}, features(cfg.Store)...)); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// Offline returns nil on a server.
func (s *Site) Offline() *Offline { return s.offline }

// Close stops the bots and the clocks.
func (s *Site) Close() { s.Tables().Close() }

func (s *Site) mount(features []Feature) (err error) {
	folders := map[string]fs.FS{".": web.Files}
	for _, f := range features {
		if f.Files != nil {
			folders[f.Folder] = f.Files
		}
		for _, place := range f.Menu {
			onOffer := place.Game == "" || slices.Contains(s.Games().Names(), place.Game)
			if onOffer && (s.offline == nil || !place.NeedsServer) {
				s.menu = append(s.menu, place)
			}
		}
	}
	if s.bundle, err = readBundle(folders); err != nil {
		return err
	}
	s.addOns = findAddOns(s.bundle)
	for _, f := range features {
		if f.Mount != nil {
			f.Mount(s)
		}
	}
	return nil
}
