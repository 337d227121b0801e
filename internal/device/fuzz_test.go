package device_test

import (
	"compress/gzip"
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/device"
	"github.com/igroteka/igroteka/internal/gametest"
)

// FuzzBackup puts its text under one key of a real backup's disk, or with no key in the place of the
// whole file. A refusal must change nothing, and what is restored must not bring the app down.
func FuzzBackup(f *testing.F) {
	var stored struct{ Disk device.Entries }
	file, err := gzip.NewReader(strings.NewReader(gametest.Texts(f, "app/format-1.igroteka")[0]))
	if err == nil {
		err = json.NewDecoder(file).Decode(&stored)
	}
	if err != nil {
		f.Fatal(err)
	}
	const begins = `{"kind":"igroteka backup","disk":`
	f.Add("", begins+`{"format":"1","cookie/theme":"dark"},"saved":1,"prefs":{"level":"\"easy\""}}`)
	for key, text := range stored.Disk {
		f.Add(key, text)
	}
	const id = "rdxwztrbg6uhgvou3yr5c43rp2"
	for _, head := range []string{`"version":0`, `"version":71,"revision":0`, `"version":71,"revision":1,"turn":9`} {
		f.Add("row/heads/"+id, `{"table":"`+id+`",`+head+"}")
	}
	d := new(disk)
	dev := start(f, d, time.Hour)
	f.Fuzz(func(t *testing.T, key, text string) {
		if key != "" {
			entries := maps.Clone(stored.Disk)
			entries[key] = text
			changed, _ := json.Marshal(entries)
			text = begins + string(changed) + "}"
		}
		before := d.replaced
		if answer := ask(dev, "PUT /backup/restore", packed(text)); answer.Code != http.StatusOK {
			if answer.Code != http.StatusUnprocessableEntity || d.replaced != before {
				t.Errorf("status %d, with the disk replaced %d times: %s", answer.Code, d.replaced-before, answer.Body)
			}
			return
		}
		for _, route := range readersOf(key) {
			// A damaged row may fail its own pages, and no others.
			ask(dev, route, `{"seq": 0, "action": "pass"}`)
		}
		for _, route := range []string{"GET /", "PUT /backup/save"} {
			if answer := ask(dev, route, "{}"); answer.Code != http.StatusOK {
				t.Errorf("%s: status %d: %s", route, answer.Code, answer.Body)
			}
		}
	})
}

// readersOf lists the routes that use a row.
func readersOf(key string) []string {
	collection, row, _ := strings.Cut(strings.TrimPrefix(key, "row/"), "/")
	id, _, _ := strings.Cut(row, " ")
	if collection == "designs" {
		return []string{"GET /api/v1/library", "GET /api/v1/library/" + id}
	} else if strings.HasPrefix(collection, "daily") {
		return []string{"GET /api/v1/daily/past"}
	}
	table := "/api/v1/tables/" + id
	return []string{"GET /api/v1/me/tables", "GET " + table + "/scene", "GET " + table + "/record", "GET " + table + "/notebook", "POST " + table + "/moves"}
}

func ask(dev *device.Device, route, body string) *httptest.ResponseRecorder {
	method, path, _ := strings.Cut(route, " ")
	request, answer := httptest.NewRequest(method, "https://example.org/", strings.NewReader(body)), httptest.NewRecorder()
	request.URL.Path = "/games" + path
	dev.ServeHTTP(answer, request)
	return answer
}
