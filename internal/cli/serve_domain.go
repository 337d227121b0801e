package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"syscall"

	"github.com/spf13/cobra"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
	"github.com/igroteka/igroteka/internal/web/https"
)

// domainFlags are for a server that speaks HTTPS itself.
type domainFlags struct{ domain, httpAddr, certificates, authority string }

func (a *program) addDomainFlags(cmd *cobra.Command, f *domainFlags) {
	flags := cmd.Flags()
	flags.StringVar(&f.domain, "domain", "", a.lang.T("cli.serve.domain"))
	flags.StringVar(&f.httpAddr, "http-addr", ":80", a.lang.T("cli.serve.http-addr"))
	flags.StringVar(&f.certificates, "certificates", "", a.lang.T("cli.serve.certificates"))
	flags.StringVar(&f.authority, "acme", https.LetsEncrypt, a.lang.T("cli.serve.acme"))
}

// followDomain judges --domain, if it is given, and sets all that follows from it.
func (f *serveFlags) followDomain() (err error) {
	if f.domain == "" {
		return nil
	}
	if f.lan || f.publicURL != "" {
		return fault.New("serve.domain-alone", "--domain does not go with --lan or --public-url; behind a proxy, use --public-url alone")
	}
	if f.domain, err = https.ParseDomain(f.domain); err != nil {
		return err
	}
	if _, _, err := net.SplitHostPort(f.httpAddr); err != nil {
		return fault.New("serve.http-addr", "--http-addr is HOST:PORT, such as :80; not %q", fault.Clip(f.httpAddr))
	}
	if u, err := url.Parse(f.authority); err != nil || u.Scheme != "https" || u.Host == "" {
		return fault.New("serve.acme", "--acme is the https address of an ACME directory; not %q", fault.Clip(f.authority))
	}
	if !f.addrGiven {
		f.addr = ":443"
	}
	beside := f.db
	if sqlstore.IsPostgres(f.db) {
		beside = defaultDB()
	}
	f.publicURL, f.certificates = "https://"+f.domain, cmp.Or(f.certificates, filepath.Join(filepath.Dir(beside), "certificates"))
	return nil
}

// listen opens the players' port.
func (f serveFlags) listen() (net.Listener, error) {
	if f.domain != "" {
		return listenForDomain(f.addr)
	}
	return listen(f.addresses(), f.lan)
}

// listenForDomain offers no other port, as browsers and the authority would not look there.
func listenForDomain(addr string) (net.Listener, error) {
	listener, err := net.Listen("tcp", addr)
	switch {
	case err == nil:
		return listener, nil
	case errors.Is(err, os.ErrPermission):
		self, _ := os.Executable()
		return nil, fault.New("serve.port-denied", "this user may not listen on %s; start the server with sudo, or allow it once: sudo setcap cap_net_bind_service=+ep %s", addr, cmp.Or(self, "igroteka"))
	case errors.Is(err, syscall.EADDRINUSE):
		return nil, fault.New("serve.port-taken", "another program, perhaps nginx or Apache, is listening on %s; stop it, or put Igroteka behind it with --public-url in place of --domain", addr)
	default:
		return nil, fault.New("serve.port", "the server cannot listen on %s: %v", addr, err)
	}
}

// secure puts TLS over the players' port of a server with a domain, and keeps its certificate fresh until stop is called.
func (a *program) secure(ctx context.Context, f domainFlags, listener net.Listener, log *slog.Logger) (_ net.Listener, stop func() error, _ error) {
	if f.domain == "" {
		return listener, func() error { return nil }, nil
	}
	plain, err := listenForDomain(f.httpAddr)
	if err != nil {
		return nil, nil, err
	}
	keeper, err := https.Start(ctx, https.Config{
		Domain: f.domain, Folder: f.certificates, Authority: f.authority, Log: log,
		Asking: func() { fmt.Fprintln(a.stderr, a.lang.T("serve.asking", "Domain", f.domain)) },
	}, plain)
	if err != nil {
		plain.Close()
		return nil, nil, err
	}
	return keeper.Secure(listener), keeper.Close, nil
}
