// Package push tells a guest, by Web Push, that it is their turn or that their round begins.
//
// It is no part of package app, which the offline app links: the program adds it to a server with a public address.
package push

import (
	"context"
	"embed"
	"net/http"
	"strings"
	"sync"

	webpush "github.com/SherClockHolmes/webpush-go"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/site"
)

// Store is what the feature needs of the storage.
type Store interface {
	store.Pushes
	store.TableLists
}

// Notifier sends one node's notifications.
type Notifier struct {
	// contact is where a push service can find out who sends.
	contact string
	client  *http.Client
	site    *site.Site
	db      Store

	// life ends with Close, which waits for the work.
	life context.Context
	stop context.CancelFunc
	work sync.WaitGroup

	mu sync.Mutex
	// pending are the calls that are not yet made or given up.
	pending map[purpose]*call
	pauses  pauses

	keysMu sync.Mutex
	keys   keys
}

// keys identify the server to the push services. A subscription works only with those that it was made for.
type keys struct{ public, private string }

// New returns a notifier for the server with a public https address. It reaches the push services by the transport.
func New(address string, transport http.RoundTripper) *Notifier {
	n := &Notifier{contact: address, pending: map[purpose]*call{}}
	n.client = &http.Client{
		Transport: transport, Timeout: sendLimit,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
	n.life, n.stop = context.WithCancel(context.Background())
	return n
}

// Close gives up the calls that are pending. The store must be open until it returns.
func (n *Notifier) Close() {
	n.mu.Lock()
	n.stop()
	n.mu.Unlock()
	n.work.Wait()
}

//go:embed *.html *.js worker/*.js
var files embed.FS

// Feature is the button that asks for notifications, with its routes. It is for one site.
func (n *Notifier) Feature(db Store) site.Feature {
	return site.Feature{
		Folder: "push", Files: files,
		Mount: func(s *site.Site) {
			n.site, n.db = s, db
			s.API("GET /push", n.describe)
			s.API("PUT /push/subscription", n.subscribe)
			s.API("DELETE /push/subscription", n.unsubscribe)
			s.API("PUT /push/pages/{page}", n.noteSighting)
			s.Page("GET /push/worker.js", http.HandlerFunc(serveWorker))
			s.Handle("GET /push/open/{mark}", n.open)
			s.Tables().OnTurn(n.callToMove)
			s.CallToRoundsWith(n.callToRound)
		},
	}
}

// serveWorker keeps the worker's address the same in every release. Its scope
// is then /push/, so it controls no page, and leaves the offline app's to their own.
func serveWorker(w http.ResponseWriter, r *http.Request) {
	w.Header().Set("Content-Type", site.ContentType(".js"))
	w.Header().Set("Cache-Control", "no-cache")
	http.ServeFileFS(w, r, files, "worker/worker.js")
}

// ownKeys makes the keys when the first of all nodes needs them.
func (n *Notifier) ownKeys(ctx context.Context) (keys, error) {
	n.keysMu.Lock()
	defer n.keysMu.Unlock()
	if n.keys != (keys{}) {
		return n.keys, nil
	}
	private, public, err := webpush.GenerateVAPIDKeys()
	if err != nil {
		return keys{}, err
	}
	pair, err := n.db.PushKeys(ctx, public+" "+private)
	if err == nil {
		n.keys.public, n.keys.private, _ = strings.Cut(pair, " ")
	}
	return n.keys, err
}
