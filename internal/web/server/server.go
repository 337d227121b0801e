// Package server is the HTTP API and the WebSocket, with the guards that every
// request passes. Pages and further routes are mounted on it from outside.
package server

import (
	"cmp"
	"context"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/table/ration"
)

const (
	apiPrefix = "/api/v1"

	contentPolicy = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)

// Store is what the server needs of the storage.
type Store interface {
	store.Health
	store.Guests
	store.Codes
	store.Rulesets
}

// Config sets up a [Server].
type Config struct {
	Store  Store
	Tables *table.Service
	// Games are those that new tables may play.
	Games catalog.List
	// Words are the messages. The default is those of the tables' games.
	Words *i18n.Words
	// PublicURL is where the world sees the server, or nil. Unless NoProxy is set, that is through a reverse proxy.
	PublicURL *url.URL
	NoProxy   bool
	// LANHost is the HOST:PORT that invitations name when they are made on the server's own machine.
	LANHost string
	// RateLimit is the requests a second from one address. 0 turns all limits on addresses off, and on a site those on heavy work.
	RateLimit int
	// Heartbeat is the silence after which a socket is pinged. The default is 15 seconds.
	Heartbeat time.Duration
	Log       *slog.Logger
	// Middleware, if set, wraps every request once the base is off its path. Afterwards the request has its Pattern.
	Middleware func(http.Handler) http.Handler
}

// Server is an [http.Handler]. Mount everything before it serves.
type Server struct {
	cfg        Config
	base       string
	words      *i18n.Words
	handler    http.Handler
	api, pages *http.ServeMux
	routes     []string
	pageRoutes []string
	origins    *http.CrossOriginProtection
	limits     *limits
	readiness  readiness
	galleries  galleries
	pushers    pushers

	// draining ends when the server shuts down, and with it every socket and wait.
	draining context.Context
	drain    context.CancelFunc
	sockets  sync.WaitGroup
}

// Handler answers a request to the API, or returns the error to send as a problem.
type Handler func(w http.ResponseWriter, r *http.Request) error

// New returns a server with the API and no pages.
func New(cfg Config) *Server {
	cfg.Log = cmp.Or(cfg.Log, slog.Default())
	cfg.Heartbeat = cmp.Or(cfg.Heartbeat, 15*time.Second)
	s := &Server{
		cfg: cfg, words: cmp.Or(cfg.Words, cfg.Tables.Games().Words()), api: http.NewServeMux(), pages: http.NewServeMux(),
		origins: http.NewCrossOriginProtection(), pushers: make(pushers), limits: newLimits(cfg.RateLimit),
	}
	s.draining, s.drain = context.WithCancel(context.Background())
	if cfg.PublicURL != nil {
		s.base = strings.TrimRight(cfg.PublicURL.Path, "/")
	}
	s.handler = http.HandlerFunc(s.route)
	if cfg.Middleware != nil {
		s.handler = cfg.Middleware(s.handler)
	}
	s.api.Handle("/", s.adapt(s.noRoute))
	s.healthRoutes()
	s.guestRoutes()
	s.preferenceRoutes()
	s.gameRoutes()
	s.tableRoutes()
	s.actionRoutes()
	s.codeRoutes()
	return s
}

// API adds a route under /api/v1, such as "POST /rooms/{id}/end". api/openapi.yaml must describe it.
func (s *Server) API(pattern string, h Handler) {
	method, path, _ := strings.Cut(pattern, " ")
	s.api.Handle(method+" "+apiPrefix+path, s.adapt(h))
	s.routes = append(s.routes, pattern)
}

// Page adds a page or an asset. The pattern and the request's path leave out the [Server.Base].
func (s *Server) Page(pattern string, h http.Handler) {
	s.pages.Handle(pattern, h)
	s.pageRoutes = append(s.pageRoutes, pattern)
}

// Routes lists the patterns given to [Server.API].
func (s *Server) Routes() []string { return slices.Clone(s.routes) }

// Pages lists the patterns given to [Server.Page].
func (s *Server) Pages() []string { return slices.Clone(s.pageRoutes) }

// Tables returns the tables.
func (s *Server) Tables() *table.Service { return s.cfg.Tables }

// Queue returns the scheduler that all heavy work goes through. A request's context tells it who asks.
func (s *Server) Queue() *ration.Queue { return s.cfg.Tables.Queue() }

// Games returns the games that are offered.
func (s *Server) Games() catalog.List { return s.cfg.Games }

// Words returns the messages, for wording something with no request at hand.
func (s *Server) Words() *i18n.Words { return s.words }

// Log returns the server's log. Tokens, ids of tables and mazes stay out of it.
func (s *Server) Log() *slog.Logger { return s.cfg.Log }

// Base returns the path that every link must begin with: "" or, say, "/games".
func (s *Server) Base() string { return s.base }

// URL returns the address under which another device reaches a path.
func (s *Server) URL(r *http.Request, path string) string {
	if public := s.cfg.PublicURL; public != nil {
		return public.Scheme + "://" + public.Host + s.base + path
	}
	name := (&url.URL{Host: r.Host}).Hostname()
	if ip, _ := netip.ParseAddr(name); s.cfg.LANHost != "" && (name == "localhost" || ip.IsLoopback() || ip.IsUnspecified()) {
		return "http://" + s.cfg.LANHost + path
	}
	return "http://" + r.Host + path
}

// ServeHTTP takes the path with or without the base, as proxies differ in what they pass on.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", contentPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	r = s.withAsker(withReadablePath(r))
	switch {
	case s.base != "" && r.URL.Path == s.base:
		http.Redirect(w, r, s.base+"/", http.StatusFound)
	case s.base != "" && strings.HasPrefix(r.URL.Path, s.base+"/"):
		http.StripPrefix(s.base, s.handler).ServeHTTP(w, r)
	default:
		s.handler.ServeHTTP(w, r)
	}
}

func (s *Server) route(w http.ResponseWriter, r *http.Request) {
	switch {
	// The cookies stand for the guest unchecked, since a refusal must not cost a query.
	case !s.limits.request(s.address(r), r.Header.Get("Cookie")):
		s.turnAway(w, r, errTooFast)
	case !s.fromPublicOrigin(r) && s.origins.Check(r) != nil:
		s.turnAway(w, r, errOrigin)
	case isAPI(r):
		w.Header().Set("Cache-Control", "no-store")
		r.Body = http.MaxBytesReader(w, r.Body, MaxUpload)
		s.api.ServeHTTP(w, r)
	default:
		if r.URL.Path == "/" {
			s.renewCookie(w, r)
			s.renewPreferences(w, r)
		}
		r.Body = http.MaxBytesReader(w, r.Body, MaxUpload)
		s.pages.ServeHTTP(w, r)
	}
}

func isAPI(r *http.Request) bool { return strings.HasPrefix(r.URL.Path, "/api/") }

// turnAway refuses a request before any route sees it: a program with a problem, and a reader with a sentence.
func (s *Server) turnAway(w http.ResponseWriter, r *http.Request, err error) {
	if isAPI(r) {
		s.WriteProblem(w, r, err)
	} else {
		AdviseRetry(w, Status(err))
		http.Error(w, s.Lang(r).Refusal(err), Status(err))
	}
}

func (s *Server) fromPublicOrigin(r *http.Request) bool {
	public := s.cfg.PublicURL
	return public != nil && strings.EqualFold(r.Header.Get("Origin"), public.Scheme+"://"+public.Host)
}

func (s *Server) adapt(h Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if err := h(w, r); err != nil {
			s.WriteProblem(w, r, err)
		}
	})
}

// noRoute answers as the mux would, but with a problem.
func (s *Server) noRoute(w http.ResponseWriter, r *http.Request) error {
	var allowed []string
	for _, method := range []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete} {
		if _, pattern := s.api.Handler(&http.Request{Method: method, URL: r.URL}); pattern != "/" {
			allowed = append(allowed, method)
		}
	}
	if len(allowed) == 0 {
		return ErrNotFound
	}
	w.Header().Set("Allow", strings.Join(allowed, ", "))
	return errMethod
}
