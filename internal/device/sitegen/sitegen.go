// Package sitegen writes the offline app as files for any static host: the engine, the
// service worker that runs it, and just enough pages to greet a first visit.
package sitegen

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"

	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/site"
)

// files are contents by their paths under the site's root.
type files map[string][]byte

// Write builds the app into a folder that is new, empty, or holds an earlier build.
// It runs the go command, so the working directory must be inside this module.
func Write(ctx context.Context, dir string, cfg site.Offline) error {
	stale, err := earlierBuild(dir)
	if err != nil {
		return err
	}
	all, err := greeting(cfg)
	if err != nil {
		return err
	}
	worker, err := buildWorker(ctx, cfg)
	if err != nil {
		return err
	}
	maps.Copy(all, worker)
	for _, path := range stale {
		if err := os.RemoveAll(path); err != nil {
			return err
		}
	}
	for name, content := range all {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, content, 0o644)); err != nil {
			return err
		}
	}
	return nil
}

// earlierBuild lists what of an earlier build a new one would not write over.
func earlierBuild(dir string) (stale []string, err error) {
	entries, err := os.ReadDir(dir)
	if errors.Is(err, fs.ErrNotExist) || err == nil && len(entries) == 0 {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	if !offline.IsApp(os.DirFS(dir)) {
		return nil, fmt.Errorf("%s holds other files; name a new or empty folder", dir)
	}
	for _, entry := range entries {
		if engine, _ := filepath.Match(engineName("*"), entry.Name()); engine || entry.Name() == "static" {
			stale = append(stale, filepath.Join(dir, entry.Name()))
		}
	}
	return stale, nil
}
