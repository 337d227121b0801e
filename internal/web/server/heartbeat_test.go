package server

import (
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/coder/websocket"
)

// An update may still be on its way when the client goes. A heartbeat that it set going would keep the socket for ever.
func TestAWriteToAClosedSocketStartsNoHeartbeat(t *testing.T) {
	c := &socket{Server: &Server{cfg: Config{Heartbeat: time.Hour}, pushers: make(pushers)}}
	c.draining = t.Context()
	c.viewer.form = bare
	ended := make(chan struct{})
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		defer close(ended)
		var err error
		if c.conn, err = websocket.Accept(upgrading{w, &c.line}, r, nil); err == nil {
			c.run()
		}
	}))
	defer site.Close()
	client, _, err := websocket.Dial(t.Context(), site.URL, nil) //nolint:bodyclose // Dial closes it
	if err != nil {
		t.Fatal(err)
	}
	_ = client.CloseNow()
	<-ended

	c.send(typed{"update"})
	if c.heartbeat.Stop() {
		t.Error("the heartbeat goes on after the socket has ended")
	}
}
