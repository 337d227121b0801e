package cli

import (
	"net/http"
	"net/url"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/push"
	"github.com/igroteka/igroteka/internal/web/site"
)

// withPush adds notifications, until stop is called, to a server with a public https address.
// Browsers offer them to no other, and the push services want that address as a contact.
func withPush(features site.Features, public *url.URL) (all site.Features, stop func()) {
	if public == nil || public.Scheme != "https" {
		return features, func() {}
	}
	notifier := push.New(public.String(), http.DefaultTransport)
	return func(db store.Store) []site.Feature {
		return append(features(db), notifier.Feature(db))
	}, notifier.Close
}
