//go:build js

// Engine is the program that the service worker runs: a [device.Device], joined to the worker's host object.
package main

import (
	"bytes"
	"log"
	"net/http"
	"net/http/httptest"
	"net/url"
	"runtime/debug"
	"syscall/js"

	"github.com/igroteka/igroteka/internal/device"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/site"
)

func main() {
	host := js.Global().Get("host")
	address, err := url.Parse(host.Get("scope").String())
	if err != nil {
		log.Fatal(err)
	}
	d, err := device.Open(device.Config{
		Disk:    disk{host.Get("disk")},
		Address: address,
		Offline: site.Offline{ProgramURL: host.Get("programURL").String()},
		Tables:  table.Config{BotPause: table.UsualBotPause},
	})
	if err != nil {
		log.Fatal(err)
	}
	host.Call("ready", js.FuncOf(func(_ js.Value, args []js.Value) any {
		// A callback that blocked would stop the event loop, on which the disk's answers depend.
		go func() { args[1].Invoke(serve(d, args[0])) }()
		return nil
	}))
	select {}
}

// serve answers the worker's Question with its Answer. A panic ends the one request, as it does on a server.
func serve(h http.Handler, question js.Value) (answer any) {
	defer func() {
		if cause := recover(); cause != nil {
			log.Printf("panic: %v\n%s", cause, debug.Stack())
			answer = map[string]any{"status": http.StatusInternalServerError, "headers": []any{}}
		}
	}()
	body := make([]byte, question.Get("body").Length())
	js.CopyBytesToGo(body, question.Get("body"))
	r, err := http.NewRequest(question.Get("method").String(), question.Get("url").String(), bytes.NewReader(body))
	if err != nil {
		return map[string]any{"status": http.StatusBadRequest, "headers": []any{}}
	}
	headers := question.Get("headers")
	for i := range headers.Length() {
		r.Header.Add(headers.Index(i).Index(0).String(), headers.Index(i).Index(1).String())
	}
	w := httptest.NewRecorder()
	h.ServeHTTP(w, r)

	var pairs []any
	for name, values := range w.Header() {
		for _, value := range values {
			pairs = append(pairs, []any{name, value})
		}
	}
	content := js.Global().Get("Uint8Array").New(w.Body.Len())
	js.CopyBytesToJS(content, w.Body.Bytes())
	return map[string]any{"status": w.Code, "headers": pairs, "body": content}
}
