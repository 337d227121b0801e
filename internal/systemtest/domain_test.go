// Other systems do not let SSL_CERT_FILE vouch for Pebble.
//go:build linux

package systemtest

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/coder/websocket"

	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/https"
)

const ninetyDays = 90 * 24 * 60 * 60

// rented stands for a machine with a domain: its ports 80 and 443 are two on loopback, and its authority is Pebble.
type rented struct {
	*pebble
	plain, secure string
	// deadEnd is the proxy for all that is not on loopback.
	deadEnd string
}

func rent(t *testing.T) rented {
	plain, secure := listenOnLoopback(t), listenOnLoopback(t)
	defer plain.Close()
	defer secure.Close()
	deadEnd := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("the server tried to reach %s", r.Host)
		w.WriteHeader(http.StatusBadGateway)
	}))
	t.Cleanup(deadEnd.Close)
	return rented{startPebble(t, portOf(plain), ninetyDays), plain.Addr().String(), secure.Addr().String(), deadEnd.URL}
}

func (m rented) env() []string {
	return []string{
		"IGROTEKA_DOMAIN=" + domain, "IGROTEKA_ADDR=" + m.secure, "IGROTEKA_HTTP_ADDR=" + m.plain,
		"IGROTEKA_ACME=" + m.directory, "SSL_CERT_FILE=" + m.ownFile, "HTTPS_PROXY=" + m.deadEnd, "HTTP_PROXY=" + m.deadEnd,
	}
}

// browser reaches the machine's two ports, and nothing else.
func (m rented) browser(t *testing.T) *http.Client {
	transport := &http.Transport{
		TLSClientConfig: &tls.Config{RootCAs: m.issued}, ForceAttemptHTTP2: true,
		DialContext: func(ctx context.Context, network, addr string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, map[string]string{domain + ":80": m.plain, domain + ":443": m.secure}[addr])
		},
	}
	t.Cleanup(transport.CloseIdleConnections)
	return &http.Client{Transport: transport, Timeout: patience}
}

// visited is an answer, with its body read.
type visited struct {
	*http.Response
	text string
}

// visit asks by plain HTTP, and follows where that leads.
func visit(t *testing.T, browser *http.Client, route, body string) visited {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequest(method, "http://"+domain+path, strings.NewReader(body))
	must(err)
	response, err := browser.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	text, err := io.ReadAll(response.Body)
	must(err)
	return visited{response, string(text)}
}

func TestADomainIsOneCommand(t *testing.T) {
	machine, source := rent(t), sqltest.SQLite(t)
	n, browser := startNode(t, source, machine.env()...), machine.browser(t)
	if got := *n.address.Load(); got != "https://"+domain {
		t.Errorf("the address is %s", got)
	}
	signed := visit(t, browser, "PUT /api/v1/me?lang=ru", `{"name": "Ann"}`)
	if at := signed.Request.URL.String(); at != "https://"+domain+"/api/v1/me?lang=ru" || signed.ProtoMajor != 2 || !signed.Cookies()[0].Secure {
		t.Errorf("%s answers by %s with %v", at, signed.Proto, signed.Header)
	}
	var ticket table.Ticket
	must(json.Unmarshal([]byte(visit(t, browser, "POST /api/v1/tables", `{"game": "duel", "name": "Ann"}`).text), &ticket))
	id := ticket.ID
	if page := visit(t, browser, "GET /t/"+id, "").text; !strings.Contains(page, `value="https://`+domain+"/t/"+id) || !strings.Contains(page, "push.addon.js") {
		t.Errorf("the page lacks its invitation or its notifications:\n%s", page)
	}
	socket, _, err := websocket.Dial(t.Context(), "wss://"+domain+"/api/v1/tables/"+id+"/socket", &websocket.DialOptions{HTTPClient: browser}) //nolint:bodyclose // Dial sees to it
	if err == nil {
		_, _, err = socket.Read(t.Context())
	}
	if err != nil {
		t.Fatal(err)
	}

	keys, _ := filepath.Glob(filepath.Join(filepath.Dir(source), "certificates/certificates/*", domain, "*.key"))
	if len(keys) != 1 {
		t.Fatalf("the keys beside the database are %v", keys)
	}
	if key, err := os.Stat(keys[0]); err != nil || key.Mode().Perm() != 0o600 {
		t.Errorf("the key is %v: %v", key, err)
	}

	n.signal(syscall.SIGTERM)
	if err := n.process.Wait(); err != nil {
		t.Fatalf("%v\n%s", err, n.log())
	}
	machine.Close()
	n.start()
	again := visit(t, machine.browser(t), "GET /", "")
	if !again.TLS.PeerCertificates[0].Equal(signed.TLS.PeerCertificates[0]) {
		t.Error("a restart has changed the certificate")
	}
}

func TestACertificateIsRenewedWhileRunningAndAfterAnOutage(t *testing.T) {
	plain := listenOnLoopback(t)
	authority, folder, oldFolder := startPebble(t, portOf(plain), 4), t.TempDir(), t.TempDir()
	start := func(folder string, check time.Duration) *https.Keeper {
		keeper, err := https.Start(t.Context(), https.Config{
			Domain: domain, Folder: folder, Authority: authority.directory, Roots: authority.own, Check: check, Log: slog.New(slog.DiscardHandler),
		}, plain)
		if err != nil {
			t.Fatal(err)
		}
		return keeper
	}
	restart := func(keeper *https.Keeper, folder string, check time.Duration) *https.Keeper {
		must(keeper.Close())
		plain.Close()
		var err error
		plain, err = net.Listen("tcp", plain.Addr().String())
		must(err)
		return start(folder, check)
	}

	keeper := start(oldFolder, time.Hour)
	first := authority.servedBy(t, keeper)
	must(os.CopyFS(folder, os.DirFS(oldFolder)))
	keeper = restart(keeper, folder, 250*time.Millisecond)
	await(t, "a later certificate", func() bool { return authority.servedBy(t, keeper).NotAfter.After(first.NotAfter) })

	time.Sleep(time.Until(first.NotAfter.Add(time.Second)))
	keeper = restart(keeper, oldFolder, time.Hour)
	defer keeper.Close()
	if !authority.servedBy(t, keeper).NotAfter.After(first.NotAfter) {
		t.Error("the server starts with a certificate that has expired")
	}
}

// servedBy returns the certificate of a handshake. As it may live for seconds, it is judged as at its beginning.
func (p *pebble) servedBy(t *testing.T, keeper *https.Keeper) *x509.Certificate {
	secure := keeper.Secure(listenOnLoopback(t))
	defer secure.Close()
	go http.Serve(secure, http.NotFoundHandler()) //nolint:errcheck // it ends with its listener
	conn, err := tls.Dial("tcp", secure.Addr().String(), &tls.Config{ServerName: domain, InsecureSkipVerify: true})
	must(err)
	defer conn.Close()
	chain, links := conn.ConnectionState().PeerCertificates, x509.NewCertPool()
	links.AddCert(chain[1])
	_, err = chain[0].Verify(x509.VerifyOptions{DNSName: domain, Roots: p.issued, Intermediates: links, CurrentTime: chain[0].NotBefore})
	must(err)
	return chain[0]
}

func TestADomainsTroublesAreNamed(t *testing.T) {
	machine, source := rent(t), sqltest.SQLite(t)
	serve := func(flags ...string) *exec.Cmd {
		cmd := program(t, source, append([]string{"serve"}, flags...)...)
		cmd.Env = append(cmd.Env, machine.env()...)
		return cmd
	}
	taken := listenOnLoopback(t).Addr().String()
	refused(t, serve("--addr", taken), "another program", taken)
	refused(t, serve("--http-addr", taken, "--lang", "ru"), "занят другой программой", taken)
	refused(t, serve("--certificates", filepath.Join(machine.ownFile, "folder")), "folder of certificates", "not a directory")
	refused(t, serve("--domain", "unknown.example.org"), "did not find this server at unknown.example.org", "A and AAAA")
	machine.Close()
	refused(t, serve(), machine.directory+" cannot be reached")
}

func TestALowPortNeedsPermission(t *testing.T) {
	if lowest, _ := os.ReadFile("/proc/sys/net/ipv4/ip_unprivileged_port_start"); string(lowest) != "1024\n" {
		t.Skip("any user may be able to listen on any port here")
	}
	source := sqltest.SQLite(t)
	dir := filepath.Dir(source)
	must(errors.Join(os.Chmod(filepath.Dir(dir), 0o755), os.Chmod(dir, 0o777)))
	serve := program(t, source, "serve", "--addr", "127.0.0.1:443")
	serve.Env = append(append(serve.Env, rent(t).env()...), ordinaryEnv+"=1")
	refused(t, serve, "may not listen on 127.0.0.1:443", "setcap")
}
