// Package web holds the browser's side of the product: templates, styles and
// ES modules. They are embedded as they are written, with no build step.
package web

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"fmt"
	"io/fs"
	"net/http"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
)

// Templates holds the pages as templates/NAME.html, and what all of them may
// call in templates/shared.
//
//go:embed templates
var Templates embed.FS

//go:embed static
var static embed.FS

// Route is the pattern under which [ServeAsset] is mounted.
const Route = "GET /static/{version}/{file...}"

// The system's own table may call a script plain text, which no browser runs as a module.
var contentTypes = map[string]string{
	".css":  "text/css; charset=utf-8",
	".js":   "text/javascript; charset=utf-8",
	".json": "application/json",
	".png":  "image/png",
	".svg":  "image/svg+xml",
}

type asset struct {
	plain  []byte
	packed func() []byte
	// imports are the modules that a module cannot start without.
	imports []string
}

var staticImport = regexp.MustCompile(`(?m)^(?:import|import .* from|\} from) "([^"]+)";$`)

func newAsset(file string, plain []byte) asset {
	a := asset{plain: plain, packed: sync.OnceValue(func() []byte { return pack(plain) })}
	if path.Ext(file) == ".js" {
		for _, match := range staticImport.FindAllSubmatch(plain, -1) {
			a.imports = append(a.imports, path.Join(path.Dir(file), string(match[1])))
		}
	}
	return a
}

type bundle struct {
	// version changes with any file. It is a folder in every asset's path, so
	// modules import each other by relative paths and are still cached for good.
	version string
	assets  map[string]asset
}

var assets = sync.OnceValue(func() bundle {
	b := bundle{assets: map[string]asset{}}
	sum := sha256.New()
	err := fs.WalkDir(static, "static", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		plain, err := static.ReadFile(name)
		fmt.Fprintln(sum, name, len(plain))
		sum.Write(plain)
		file := strings.TrimPrefix(name, "static/")
		b.assets[file] = newAsset(file, plain)
		return err
	})
	if err != nil {
		panic(fmt.Sprintf("web: reading the embedded files: %v", err))
	}
	b.version = hex.EncodeToString(sum.Sum(nil)[:5])
	return b
})

// AssetPath returns the path at which a file of static/ is served.
func AssetPath(file string) string { return "/static/" + assets().version + "/" + file }

// Glob lists the files of static/ that match a pattern, in order.
func Glob(pattern string) []string {
	files, _ := fs.Glob(static, "static/"+pattern) // only a malformed pattern fails
	for i, file := range files {
		files[i] = strings.TrimPrefix(file, "static/")
	}
	return files
}

// WithImports lists modules and all that they import. A page that names them
// all gets them in one round trip, not in one for each level of imports.
func WithImports(modules ...string) []string {
	all := slices.Clone(modules)
	for i := 0; i < len(all); i++ {
		for _, file := range assets().assets[all[i]].imports {
			if !slices.Contains(all, file) {
				all = append(all, file)
			}
		}
	}
	return all
}

// ServeAsset answers [Route].
func ServeAsset(w http.ResponseWriter, r *http.Request) {
	file := r.PathValue("file")
	a, ok := assets().assets[file]
	if !ok {
		http.NotFound(w, r)
		return
	}
	// A page that was opened before an upgrade still gets its files, but must not keep them.
	caching := "no-cache"
	if r.PathValue("version") == assets().version {
		caching = "public, max-age=31536000, immutable"
	}
	w.Header().Set("Cache-Control", caching)
	w.Header().Set("Content-Type", contentTypes[path.Ext(file)])
	send(w, r, http.StatusOK, a)
}

// Send answers with a body, compressed if the client accepts that.
func Send(w http.ResponseWriter, r *http.Request, status int, body []byte) {
	send(w, r, status, newAsset("", body))
}

func send(w http.ResponseWriter, r *http.Request, status int, a asset) {
	body := a.plain
	w.Header().Add("Vary", "Accept-Encoding")
	if acceptsGzip(r.Header.Get("Accept-Encoding")) {
		w.Header().Set("Content-Encoding", "gzip")
		body = a.packed()
	}
	w.Header().Set("Content-Length", strconv.Itoa(len(body)))
	w.WriteHeader(status)
	_, _ = w.Write(body) // a reader who has left needs no answer
}

func acceptsGzip(header string) bool {
	for coding := range strings.SplitSeq(header, ",") {
		name, weight, _ := strings.Cut(strings.ReplaceAll(coding, " ", ""), ";q=")
		if strings.EqualFold(name, "gzip") {
			q, err := strconv.ParseFloat(weight, 64)
			return err != nil || q > 0
		}
	}
	return false
}

var packers = sync.Pool{New: func() any { return gzip.NewWriter(nil) }}

func pack(plain []byte) []byte {
	var packed bytes.Buffer
	packer := packers.Get().(*gzip.Writer)
	defer packers.Put(packer)
	packer.Reset(&packed)
	// Writing to memory cannot fail.
	_, _ = packer.Write(plain)
	_ = packer.Close()
	return packed.Bytes()
}
