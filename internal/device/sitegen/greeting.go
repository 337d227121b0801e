package sitegen

import (
	"bytes"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"

	"github.com/igroteka/igroteka/internal/device"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/site"
)

// anyRoot stands for the site's path while the first page is drawn, and then becomes ".".
const anyRoot = "/any-root-of-the-app"

var (
	//go:embed bare.html
	bareTemplate string
	//go:embed signpost.js
	signpostScript string
)

// greeting is what a host serves before the worker is there: the first page as the engine
// would draw it for a newcomer, and in the place of every other page a signpost to it.
func greeting(cfg site.Offline) (files, error) {
	d, err := device.Open(device.Config{Disk: blankDisk{}, Address: &url.URL{Path: anyRoot}, Offline: cfg})
	if err != nil {
		return nil, err
	}
	defer d.Close()
	signpost, err := barePage("oops.no-page", template.JS(signpostScript))
	if err != nil {
		return nil, err
	}
	// GitHub Pages and its like show 404.html for any other path, such as a table's.
	all := files{"404.html": signpost}
	if err := cmp.Or(all.fetch(d, "index.html", "/?lang=en"), all.fetch(d, "index.ru.html", "/?lang=ru")); err != nil {
		return nil, err
	}
	// By now the assets include the messages of those two pages, and of no other.
	for _, path := range append(d.Assets(), offline.InstallFiles()...) {
		name, _, _ := strings.Cut(strings.TrimPrefix(path, "/"), "?")
		if err := all.fetch(d, name, path); err != nil {
			return nil, err
		}
	}
	for _, page := range fixedPages(d.Pages()) {
		if answer := get(d, "/"+page); strings.HasPrefix(answer.Header().Get("Content-Type"), "text/html") {
			all[page+"/index.html"] = signpost
		}
	}
	return all, nil
}

// fetch adds, under a name, what the device answers at a path.
func (all files) fetch(d *device.Device, name, path string) error {
	answer := get(d, path)
	if answer.Code != http.StatusOK {
		return fmt.Errorf("%s answered %d", path, answer.Code)
	}
	all[name] = bytes.ReplaceAll(answer.Body.Bytes(), []byte(anyRoot), []byte("."))
	return nil
}

func get(d *device.Device, path string) *httptest.ResponseRecorder {
	answer := httptest.NewRecorder()
	d.ServeHTTP(answer, httptest.NewRequest(http.MethodGet, anyRoot+path, nil))
	return answer
}

// fixedPages lists the pages whose paths are the same for everybody, such as "rules/duel".
func fixedPages(patterns []string) (pages []string) {
	for _, pattern := range patterns {
		path, ok := strings.CutPrefix(pattern, "GET /")
		for _, name := range games.All().Names() {
			if page := strings.ReplaceAll(path, "{game}", name); ok && page != "" && !strings.ContainsAny(page, "{.") {
				pages = append(pages, page)
			}
		}
	}
	return pages
}

// barePage says one thing in every language, and needs no other file. With a script, it is hidden until that shows it.
func barePage(message string, script template.JS) ([]byte, error) {
	t, err := template.New("").Parse(bareTemplate)
	if err != nil {
		return nil, err
	}
	var page bytes.Buffer
	err = t.Execute(&page, map[string]any{"Langs": []i18n.Lang{i18n.English, i18n.Russian}, "Message": message, "Script": script})
	return page.Bytes(), err
}

// blankDisk is a newcomer's, and forgets what it is given.
type blankDisk struct{}

func (blankDisk) Read() (device.Entries, error) { return nil, nil }
func (blankDisk) Write(device.Entries) error    { return nil }
func (blankDisk) Replace(device.Entries) error  { return nil }
