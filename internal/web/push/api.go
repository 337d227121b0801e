package push

import (
	"cmp"
	"crypto/ecdh"
	"encoding/base64"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/site"
)

// inViewFor is how long a page counts as in view after it has said so. Pages repeat it every 20 seconds.
const inViewFor = 45 * time.Second

var (
	errKeys     = fault.New("push.keys", "the subscription's keys are damaged")
	errSighting = fault.New("push.sighting", "a page and its subject are each named by 1 to 64 Latin letters, digits, hyphens and underscores")
)

func (n *Notifier) describe(w http.ResponseWriter, r *http.Request) error {
	guest, err := n.site.Guest(r)
	if err != nil {
		return err
	}
	keys, err := n.ownKeys(r.Context())
	if err != nil {
		return err
	}
	subscriptions, err := n.db.Subscriptions(r.Context(), guest.ID)
	if err != nil {
		return err
	}
	languages := map[string]string{}
	for _, s := range subscriptions {
		languages[s.Endpoint] = s.Lang
	}
	return server.WriteJSON(w, http.StatusOK, map[string]any{"key": keys.public, "subscriptions": languages})
}

func (n *Notifier) subscribe(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Endpoint string
		Keys     struct{ P256dh, Auth string }
	}
	guest, err := n.site.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	if _, err := serviceOf(body.Endpoint); err != nil {
		return err
	}
	s := store.Subscription{
		Endpoint: body.Endpoint, Guest: guest.ID, Lang: n.site.Lang(r).String(), Updated: time.Now().UnixMilli(),
		Key: strings.TrimRight(body.Keys.P256dh, "="), Auth: strings.TrimRight(body.Keys.Auth, "="),
	}
	if err := cmp.Or(checkKeys(s), n.site.AllowCreation(r)); err != nil {
		return err
	}
	return server.WriteDone(w, n.db.Subscribe(r.Context(), s))
}

// checkKeys wants a point of P-256 and a secret of 16 bytes, as RFC 8291 does.
func checkKeys(s store.Subscription) error {
	const keyLength, authLength = 87, 22
	point, badKey := base64.RawURLEncoding.DecodeString(s.Key)
	secret, badAuth := base64.RawURLEncoding.DecodeString(s.Auth)
	_, badPoint := ecdh.P256().NewPublicKey(point)
	if cmp.Or(badKey, badAuth, badPoint) != nil || len(secret) != 16 || len(s.Key) != keyLength || len(s.Auth) != authLength {
		return errKeys
	}
	return nil
}

func (n *Notifier) unsubscribe(w http.ResponseWriter, r *http.Request) error {
	var body struct{ Endpoint string }
	guest, err := n.site.RequireGuest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	if _, err := serviceOf(body.Endpoint); err != nil {
		return err
	}
	return server.WriteDone(w, n.db.Unsubscribe(r.Context(), guest.ID, body.Endpoint))
}

var plainName = regexp.MustCompile(`^[\w-]{1,64}$`)

// noteSighting keeps nothing about a guest who has not asked for notifications.
func (n *Notifier) noteSighting(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		Subject string
		InView  bool
	}
	guest, err := n.site.Guest(r)
	if err = cmp.Or(err, server.ReadJSON(r, &body)); err != nil {
		return err
	}
	now := time.Now().UnixMilli()
	s := store.Sighting{Guest: guest.ID, Page: r.PathValue("page"), Subject: body.Subject, Seen: now, Expires: now}
	if !plainName.MatchString(s.Page) || !plainName.MatchString(s.Subject) {
		return errSighting
	}
	if body.InView {
		s.Expires += inViewFor.Milliseconds()
	}
	subscriptions, err := n.db.Subscriptions(r.Context(), guest.ID)
	if len(subscriptions) > 0 {
		err = n.db.NoteSighting(r.Context(), s)
	}
	return server.WriteDone(w, err)
}

// markOf stands for a table in a notification, since its id would let anybody watch.
func markOf(table string) string { return store.Hash(table)[:22] }

// open leads from a notification to its table, if that is one of the guest's.
func (n *Notifier) open(r *http.Request) (site.Page, error) {
	guest, err := n.site.Guest(r)
	if err != nil {
		return site.Page{}, err
	}
	tables, err := n.db.TableIDsOf(r.Context(), guest.ID)
	for _, id := range slices.Backward(tables) {
		if markOf(id) == r.PathValue("mark") {
			return site.Page{Redirect: "/t/" + id}, nil
		}
	}
	return site.Page{Redirect: "/"}, err
}
