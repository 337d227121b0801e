package server

import (
	"net/http"
	"net/netip"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table/ration"
)

// DefaultRateLimit is the requests a second from one address.
const DefaultRateLimit = 200

// The limits on one address. They leave room for a class of 40, all pressing at the same moment.
const (
	burstSeconds = 25

	creationBurst = 600
	creationEvery = 2 * time.Second

	// At this pace, trying one in a hundred of the short codes takes three years.
	guessBurst = 200
	guessEvery = 10 * time.Second

	maxConnections = 500

	// forgetAfter is long enough for every allowance to have filled up again.
	forgetAfter = time.Hour
	maxClients  = 100_000
)

func tooMany(err error) error { return Refuse(http.StatusTooManyRequests, err) }

var (
	errTooFast     = tooMany(fault.New("http.too-fast", "too many requests from your address; wait a moment"))
	errCreations   = tooMany(fault.New("http.creations", "too many new tables and guests from your address; wait a minute"))
	errGuesses     = tooMany(fault.New("http.guesses", "too many wrong codes from your address; wait a minute, or use the link"))
	errConnections = tooMany(fault.New("http.connections", "too many open games from your address; close some tabs"))
)

// limits are the allowances of each address. A nil *limits allows everything.
type limits struct {
	perSecond int

	mu      sync.Mutex
	clients map[netip.Addr]*client
	swept   time.Time
}

type client struct {
	requests, creations *allowance
	guesses             *rate.Limiter
	connections         int
	seen                time.Time
}

func newLimits(perSecond int) *limits {
	if perSecond == 0 {
		return nil
	}
	return &limits{perSecond: perSecond, clients: map[netip.Addr]*client{}}
}

// with reports what f says of an address's allowances.
func (l *limits) with(address netip.Addr, f func(*client) bool) bool {
	if l == nil {
		return true
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	c := l.clients[address]
	if c == nil {
		l.forget(now)
		c = &client{
			requests:  newAllowance(rate.Limit(l.perSecond), l.perSecond*burstSeconds),
			creations: newAllowance(rate.Every(creationEvery), creationBurst),
			guesses:   rate.NewLimiter(rate.Every(guessEvery), guessBurst),
		}
		l.clients[address] = c
	}
	c.seen = now
	return f(c)
}

// forget drops the addresses that have long been silent, and any others that it must to make room.
func (l *limits) forget(now time.Time) {
	crowded := len(l.clients) >= maxClients
	if !crowded && now.Sub(l.swept) < time.Minute {
		return
	}
	l.swept = now
	for address, c := range l.clients {
		if c.connections == 0 && (now.Sub(c.seen) > forgetAfter || crowded && len(l.clients) > maxClients/2) {
			delete(l.clients, address)
		}
	}
}

// request charges an address, where who tells one of its guests from another.
func (l *limits) request(address netip.Addr, who string) bool {
	return l.with(address, func(c *client) bool { return c.requests.allow(who) })
}

// connect counts a socket or a long wait until done is called.
func (l *limits) connect(address netip.Addr) (done func(), err error) {
	allowed := l.with(address, func(c *client) bool {
		if c.connections == maxConnections {
			return false
		}
		c.connections++
		return true
	})
	if !allowed {
		return nil, errConnections
	}
	return func() { l.with(address, func(c *client) bool { c.connections--; return true }) }, nil
}

// AllowCreation charges the client for something that takes room or much work, such as a table, or refuses it.
func (s *Server) AllowCreation(r *http.Request) error {
	if s.limits == nil {
		return nil
	}
	guest := ration.AskerOf(r.Context()).Guest
	if !s.limits.with(s.address(r), func(c *client) bool { return c.creations.allow(guest) }) {
		return errCreations
	}
	return nil
}

// withAsker has the heavy work of a request count against its address and its guest.
func (s *Server) withAsker(r *http.Request) *http.Request {
	return r.WithContext(ration.For(r.Context(), sync.OnceValue(func() ration.Asker {
		guest, _ := s.Guest(r) // one who cannot be looked up counts among the nameless
		return ration.Asker{Address: s.address(r), Guest: guest.ID}
	})))
}

// address returns the client's. Only a proxy that was announced, and is on
// this machine or its private network, is believed about whom it speaks for.
func (s *Server) address(r *http.Request) netip.Addr {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr().Unmap()
	if s.cfg.PublicURL != nil && !s.cfg.NoProxy {
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		// The last hop is the one that the proxy itself wrote.
		hop, err := netip.ParseAddr(strings.TrimSpace(hops[len(hops)-1]))
		if err == nil && (address.IsLoopback() || address.IsPrivate()) {
			address = hop.Unmap()
		}
	}
	if address.Is6() {
		// One household has a whole /64.
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
