package push

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	webpush "github.com/SherClockHolmes/webpush-go"
	"golang.org/x/sync/errgroup"

	"github.com/igroteka/igroteka/internal/device/yield"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/store"
)

const (
	sendLimit = 15 * time.Second
	attempts  = 3
	// recordSize is what every message is padded to. The library's own is more than Firefox on Android takes.
	recordSize = 512
)

// shelfLife is how long a service keeps a message for a device that is off.
var shelfLife = map[occasion]time.Duration{yourTurn: 24 * time.Hour, roundBegins: time.Hour}

// message is what the worker shows. It has no name, no move and no id.
type message struct {
	Title string `json:"title"`
	Body  string `json:"body"`
	Lang  string `json:"lang"`
	Mark  string `json:"mark"`
}

func (n *Notifier) sendAll(ctx context.Context, c *call, game string, subscriptions []store.Subscription) error {
	var group errgroup.Group
	for _, s := range subscriptions {
		lang, _ := i18n.Parse(s.Lang)
		lang = lang.With(n.site.Words())
		m := message{Title: lang.T("notice." + string(c.occasion)), Body: lang.T("game." + game), Lang: lang.String(), Mark: markOf(c.table)}
		group.Go(func() error { return n.deliver(ctx, c, m, s) })
	}
	return group.Wait()
}

// deliver waits whenever the service asks for that. Its errors name the service, and never the endpoint.
func (n *Notifier) deliver(ctx context.Context, c *call, m message, s store.Subscription) error {
	service, err := serviceOf(s.Endpoint)
	if err != nil {
		return err
	}
	for range attempts {
		if wanted, err := n.awaitService(ctx, c, s, service); !wanted {
			return err
		}
		status, retryAfter, err := n.post(ctx, m, s, shelfLife[c.occasion])
		switch {
		case err != nil:
			n.site.Log().Warn("a push service cannot be reached", "service", service, "cause", err)
			yield.Sleep(ctx, usualPause)
		case status < http.StatusMultipleChoices:
			return nil
		case status == http.StatusNotFound, status == http.StatusGone:
			return n.db.Unsubscribe(ctx, s.Guest, s.Endpoint)
		case status == http.StatusTooManyRequests, status >= http.StatusInternalServerError:
			n.pauses.begin(service, retryAfter)
		default:
			return fmt.Errorf("%s answered with status %d", service, status)
		}
	}
	return fmt.Errorf("%s did not take it in %d attempts", service, attempts)
}

// awaitService sits out a service's pause, and reports whether the browser is then still to be told.
func (n *Notifier) awaitService(ctx context.Context, c *call, s store.Subscription, service string) (bool, error) {
	for time.Now().Before(n.pauses.end(service)) {
		if !yield.Sleep(ctx, time.Until(n.pauses.end(service))) {
			return false, nil
		}
	}
	if snap, _, err := n.weigh(ctx, c); snap == nil {
		return false, err
	}
	subscriptions, err := n.db.Subscriptions(ctx, c.guest)
	return slices.ContainsFunc(subscriptions, func(now store.Subscription) bool { return now.Endpoint == s.Endpoint }), err
}

func (n *Notifier) post(ctx context.Context, m message, s store.Subscription, life time.Duration) (status int, retryAfter string, err error) {
	keys, err := n.ownKeys(ctx)
	if err != nil {
		return 0, "", err
	}
	text, err := json.Marshal(m)
	if err != nil {
		return 0, "", err
	}
	to := &webpush.Subscription{Endpoint: s.Endpoint, Keys: webpush.Keys{P256dh: s.Key, Auth: s.Auth}}
	response, err := webpush.SendNotificationWithContext(ctx, text, to, &webpush.Options{
		HTTPClient: n.client, Subscriber: n.contact, VAPIDPublicKey: keys.public, VAPIDPrivateKey: keys.private,
		RecordSize: recordSize, TTL: int(life.Seconds()), Urgency: webpush.UrgencyHigh,
	})
	if withAddress, ok := errors.AsType[*url.Error](err); ok {
		return 0, "", withAddress.Err
	} else if err != nil {
		return 0, "", err
	}
	defer response.Body.Close()
	return response.StatusCode, response.Header.Get("Retry-After"), nil
}
