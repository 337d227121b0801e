package cli

import (
	"os"
	"path/filepath"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/site"
)

// shippedApp returns the folder of the offline app that came with the program, or "" if none did.
func shippedApp() string {
	self, err := os.Executable()
	if err == nil {
		self, err = filepath.EvalSymlinks(self)
	}
	if dir := filepath.Join(filepath.Dir(self), "app"); err == nil && offline.IsApp(os.DirFS(dir)) {
		return dir
	}
	return ""
}

// withApp adds the offer of the offline app in a folder, if one is named.
func withApp(features site.Features, dir string) (site.Features, error) {
	if dir == "" {
		return features, nil
	}
	app := os.DirFS(dir)
	if !offline.IsApp(app) {
		return nil, fault.New("serve.app", "%s does not hold the offline app; --app takes the folder \"app\" of a release, or one that igroteka-site wrote", dir)
	}
	return func(db store.Store) []site.Feature {
		return append(features(db), offline.Offer(app))
	}, nil
}
