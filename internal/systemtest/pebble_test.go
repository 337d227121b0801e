//go:build linux

package systemtest

import (
	"crypto/x509"
	"encoding/pem"
	"io"
	"log"
	"net"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/letsencrypt/pebble/v2/ca"
	"github.com/letsencrypt/pebble/v2/db"
	"github.com/letsencrypt/pebble/v2/va"
	"github.com/letsencrypt/pebble/v2/wfe"
	"github.com/miekg/dns"
)

// domain is the one name that Pebble's resolver knows. It leads to loopback.
const domain = "games.example.org"

// pebble is a certificate authority on loopback.
type pebble struct {
	*httptest.Server
	directory string
	// own vouches for the authority's server, as does ownFile; and issued for what it issues.
	own, issued *x509.CertPool
	ownFile     string
}

// startPebble checks challenges on a port, and issues certificates for so many seconds.
func startPebble(t *testing.T, port int, seconds uint64) *pebble {
	t.Setenv("PEBBLE_VA_NOSLEEP", "1")
	t.Setenv("PEBBLE_WFE_NONCEREJECT", "0")
	t.Setenv("PEBBLE_AUTHZREUSE", "0")
	quiet, memory := log.New(io.Discard, "", 0), db.NewMemoryStore()
	issuer := ca.New(quiet, memory, "", "ecdsa", 0, 1, map[string]ca.Profile{"default": {ValidityPeriod: seconds}})
	front := wfe.New(quiet, memory, va.New(quiet, port, 0, false, startResolver(t), memory), issuer, nil, false, false, 0, 0)
	p := &pebble{Server: httptest.NewTLSServer(front.Handler()), own: x509.NewCertPool(), issued: x509.NewCertPool()}
	t.Cleanup(p.Close)
	p.directory, p.ownFile = p.URL+wfe.DirectoryPath, filepath.Join(t.TempDir(), "pebble.pem")
	p.own.AddCert(p.Certificate())
	p.issued.AddCert(issuer.GetRootCert(0).Cert)
	must(os.WriteFile(p.ownFile, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: p.Certificate().Raw}), 0o600))
	return p
}

// startResolver returns the address of a name server that asks no other.
func startResolver(t *testing.T) string {
	listener := listenOnLoopback(t)
	server := &dns.Server{Listener: listener, Handler: dns.HandlerFunc(func(w dns.ResponseWriter, question *dns.Msg) {
		answer := new(dns.Msg).SetReply(question)
		if q := question.Question[0]; q.Name == domain+"." && q.Qtype == dns.TypeA {
			answer.Answer = []dns.RR{&dns.A{Hdr: dns.RR_Header{Name: q.Name, Rrtype: dns.TypeA, Class: dns.ClassINET}, A: net.IPv4(127, 0, 0, 1)}}
		}
		_ = w.WriteMsg(answer) // Pebble reports a silence
	})}
	go server.ActivateAndServe() //nolint:errcheck // it ends with its listener
	return listener.Addr().String()
}

func listenOnLoopback(t *testing.T) net.Listener {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(err)
	t.Cleanup(func() { listener.Close() })
	return listener
}

func portOf(listener net.Listener) int { return listener.Addr().(*net.TCPAddr).Port }
