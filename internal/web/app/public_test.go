package app_test

import (
	"errors"
	"net/http"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/lobby"
	"github.com/igroteka/igroteka/internal/web/push"
	"github.com/igroteka/igroteka/internal/web/site"
)

// public is the features of a server with a public address, but with no way out.
func public(t *testing.T) site.Features {
	return func(db store.Store) []site.Feature {
		notifier := push.New("https://example.org", noNetwork{})
		t.Cleanup(notifier.Close)
		return append(app.Everything(db), notifier.Feature(db), lobby.Feature(db, time.Now))
	}
}

type noNetwork struct{}

func (noNetwork) RoundTrip(*http.Request) (*http.Response, error) {
	return nil, errors.New("a test has no network")
}
