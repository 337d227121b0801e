package app_test

import (
	"io/fs"
	"net/http"
	"os"
	"path"
	"regexp"
	"testing"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/offline"
	"github.com/igroteka/igroteka/internal/web/site"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// With no build step, nothing else notices a file that its feature forgot to embed, or a mistyped import in a module that is seldom loaded.
func TestEveryScriptAndStyleIsServedWithItsImports(t *testing.T) {
	client := webtest.Start(t, webtest.Options{Features: func(db store.Store) []site.Feature {
		return append(public(t)(db), offline.Feature())
	}}).Client()
	imports := regexp.MustCompile(`(?:from |import[ (])"([^"]+)"`)
	served := 0
	err := fs.WalkDir(os.DirFS(".."), ".", func(file string, _ fs.DirEntry, err error) error {
		if kind := path.Ext(file); kind == ".js" || kind == ".css" {
			served++
			text := client.Fetch("GET /static/any/"+file, nil).Want(http.StatusOK).Body
			for _, match := range imports.FindAllStringSubmatch(text, -1) {
				client.Fetch("GET /static/any/"+path.Join(path.Dir(file), match[1]), nil).Want(http.StatusOK)
			}
		}
		return err
	})
	if err != nil || served == 0 {
		t.Errorf("%d files: %v", served, err)
	}
}
