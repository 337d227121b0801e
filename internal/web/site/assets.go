package site

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"path"
	"regexp"
	"slices"
	"sync"
)

const assetRoute = "GET /static/{version}/{file...}"

// contentTypes has the kinds of file that are served. The system's own table
// may call a script plain text, which no browser runs as a module.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".png":  "image/png",
	".svg":  "image/svg+xml",
}

// ContentType returns the type of the files with an extension, or "" if the site has no such files.
func ContentType(extension string) string { return contentTypes[extension] }

// Assets lists the paths of all scripts, styles and pictures, and of the messages of the pages that have been served.
func (s *Site) Assets() (paths []string) {
	for file := range s.bundle.files {
		if contentTypes[path.Ext(file)] != "" {
			paths = append(paths, s.bundle.path(file))
		}
	}
	for _, script := range s.messages.Range {
		paths = append(paths, script.(messageScript).path)
	}
	return paths
}

type asset struct {
	plain  []byte
	packed func() []byte
	// imports are the modules that a module cannot start without. Searching
	// all modules at once would take a tenth of the offline app's start.
	imports func() []string
}

func newAsset(file string, plain []byte) asset {
	return asset{
		plain:   plain,
		packed:  sync.OnceValue(func() []byte { return pack(&tightPackers, new(bytes.Buffer), plain) }),
		imports: sync.OnceValue(func() []string { return importsOf(file, plain) }),
	}
}

var staticImport = regexp.MustCompile(`(?m)^(?:import|import .* from|\} from) "([^"]+)";$`)

func importsOf(module string, source []byte) (files []string) {
	for _, match := range staticImport.FindAllSubmatch(source, -1) {
		files = append(files, path.Join(path.Dir(module), string(match[1])))
	}
	return files
}

// bundle is the templates and the assets of all features, by their paths under web.
type bundle struct {
	files map[string]asset
	// version changes with any file. It is a folder in every asset's path, so
	// modules import each other by relative paths and are still cached for good.
	version string
}

// readBundle joins folders, each under its path.
func readBundle(folders map[string]fs.FS) (*bundle, error) {
	b, sum := &bundle{files: map[string]asset{}}, sha256.New()
	for _, folder := range slices.Sorted(maps.Keys(folders)) {
		err := fs.WalkDir(folders[folder], ".", func(name string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			plain, err := fs.ReadFile(folders[folder], name)
			file := path.Join(folder, name)
			fmt.Fprintln(sum, file, len(plain))
			sum.Write(plain)
			b.files[file] = newAsset(file, plain)
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("reading the files of %s: %w", folder, err)
		}
	}
	b.version = versionOf(sum.Sum(nil))
	return b, nil
}

func versionOf(hash []byte) string { return hex.EncodeToString(hash[:5]) }

func assetPath(version, file string) string { return "/static/" + version + "/" + file }

// path returns the path at which a file is served.
func (b *bundle) path(file string) string { return assetPath(b.version, file) }

// glob lists the files that match a pattern, in order.
func (b *bundle) glob(pattern string) (files []string) {
	for file := range b.files {
		if matches, _ := path.Match(pattern, file); matches { // only a malformed pattern fails
			files = append(files, file)
		}
	}
	slices.Sort(files)
	return files
}

// withImports lists modules and all that they import. A page that names them
// all gets them in one round trip, not in one for each level of imports.
func (b *bundle) withImports(modules ...string) []string {
	all := slices.Clone(modules)
	for i := 0; i < len(all); i++ {
		module, ok := b.files[all[i]]
		if !ok {
			continue
		}
		for _, file := range module.imports() {
			if !slices.Contains(all, file) {
				all = append(all, file)
			}
		}
	}
	return all
}

// ServeHTTP answers the assetRoute.
func (b *bundle) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	file := r.PathValue("file")
	a, ok := b.files[file]
	if !ok || contentTypes[path.Ext(file)] == "" {
		http.NotFound(w, r)
		return
	}
	a.serve(w, r, file, b.version)
}

func (a asset) serve(w http.ResponseWriter, r *http.Request, file, version string) {
	// A page that was opened before an upgrade still gets its files, but must not keep them.
	caching := "no-cache"
	if r.PathValue("version") == version {
		caching = "public, max-age=31536000, immutable"
	}
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("Content-Type", contentTypes[path.Ext(file)])
	send(w, r, http.StatusOK, a)
}
