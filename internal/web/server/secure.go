package server

import (
	"net/http"
	"net/netip"
	"net/url"
)

// Secure reports whether a request's browser trusts the way that it came by: HTTPS, or its own machine.
func (s *Server) Secure(r *http.Request) bool {
	address := s.cfg.PublicURL
	if address == nil {
		address = &url.URL{Host: r.Host}
	}
	ip, _ := netip.ParseAddr(address.Hostname())
	return address.Scheme == "https" || address.Hostname() == "localhost" || ip.IsLoopback()
}
