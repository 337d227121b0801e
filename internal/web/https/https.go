// Package https gets and renews a domain's certificate, for a server with no proxy before it.
package https

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io/fs"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/caddyserver/certmagic"
	"github.com/mholt/acmez/v3/acme"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"

	"github.com/igroteka/igroteka/internal/fault"
)

// LetsEncrypt is the usual [Config.Authority].
const LetsEncrypt = certmagic.LetsEncryptProductionCA

// patience is how long a server that has no certificate waits for one.
const patience = 3 * time.Minute

// Config sets up a [Keeper].
type Config struct {
	// Domain comes from [ParseDomain].
	Domain string
	// Folder keeps the certificates, their keys and the account with the authority.
	Folder string
	// Authority is the address of an ACME directory. Roots vouch for it, and by default are the system's.
	Authority string
	Roots     *x509.CertPool
	// Check is how often the certificate's age is looked at. The default is ten minutes.
	Check time.Duration
	// Asking, if set, is called when the start has to wait for the authority.
	Asking func()
	Log    *slog.Logger
}

// Keeper keeps a certificate fresh.
type Keeper struct {
	cfg   Config
	cache *certmagic.Cache
	magic *certmagic.Config
	plain *http.Server
}

// Start returns once there is a valid certificate, or with the cause of the first failure to get one. Later failures
// are logged and tried again. The listener is the domain's port 80, where the authority checks and people are redirected.
func Start(ctx context.Context, cfg Config, plain net.Listener) (*Keeper, error) {
	if cfg.Authority == "" {
		return nil, errors.New("https: no authority is named")
	}
	if err := checkFolder(cfg.Folder); err != nil {
		return nil, err
	}
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	// Until the start is over, its own error says it better.
	level := zap.NewAtomicLevelAt(zap.FatalLevel)
	log := libraryLog(cfg.Log, level)

	k := &Keeper{cfg: cfg}
	configured := make(chan struct{})
	k.cache = certmagic.NewCache(certmagic.CacheOptions{
		RenewCheckInterval: cfg.Check, Logger: log,
		GetConfigForCert: func(certmagic.Certificate) (*certmagic.Config, error) {
			<-configured
			return k.magic, nil
		},
	})
	k.magic = certmagic.New(k.cache, certmagic.Config{
		Storage: &certmagic.FileStorage{Path: cfg.Folder}, Logger: log,
		DefaultServerName: cfg.Domain, OCSP: certmagic.OCSPConfig{DisableStapling: true},
		OnEvent: func(_ context.Context, event string, data map[string]any) error {
			if err, ok := data["error"].(error); ok && event == "cert_failed" {
				fail(err)
			} else if event == "cert_obtained" {
				cfg.Log.Info("got a certificate", "domain", cfg.Domain, "renewal", data["renewal"])
			}
			return nil
		},
	})
	// Told of a port that is taken, the library leaves the challenge to whoever has it.
	at := plain.Addr().(*net.TCPAddr)
	issuer := certmagic.NewACMEIssuer(k.magic, certmagic.ACMEIssuer{
		CA: cfg.Authority, TrustedRoots: cfg.Roots, Agreed: true, Logger: log,
		DisableTLSALPNChallenge: true, ListenHost: hostOf(at), AltHTTPPort: at.Port,
	})
	k.magic.Issuers = []certmagic.Issuer{issuer}
	close(configured)

	k.plain = &http.Server{
		Handler:     issuer.HTTPChallengeHandler(http.HandlerFunc(k.redirect)),
		ReadTimeout: 10 * time.Second, WriteTimeout: 10 * time.Second, MaxHeaderBytes: 32 << 10,
		ErrorLog: slog.NewLogLogger(cfg.Log.Handler(), slog.LevelWarn),
	}
	go k.plain.Serve(plain) //nolint:errcheck // it ends with Close
	if err := k.load(ctx); err != nil {
		return nil, errors.Join(err, k.Close())
	}
	level.SetLevel(zap.ErrorLevel)
	return k, nil
}

// load asks the authority only if the folder has no certificate that is still valid.
func (k *Keeper) load(ctx context.Context) error {
	domain, ask := k.cfg.Domain, k.magic.ObtainCertAsync
	switch cert, err := k.magic.CacheManagedCertificate(ctx, domain); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return errFolder(k.cfg.Folder, err)
	case !cert.Expired():
		return nil
	default:
		k.cache.Remove([]string{cert.Hash()})
		ask = func(ctx context.Context, domain string) error { return k.magic.RenewCertAsync(ctx, domain, false) }
	}
	if k.cfg.Asking != nil {
		k.cfg.Asking()
	}
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if err := ask(ctx, domain); err != nil {
		return k.explain(cmp.Or(context.Cause(ctx), err))
	}
	if _, err := k.magic.CacheManagedCertificate(ctx, domain); err != nil {
		return errFolder(k.cfg.Folder, err)
	}
	return nil
}

func (k *Keeper) explain(err error) error {
	problem, answered := errors.AsType[acme.Problem](err)
	switch {
	case errors.Is(err, context.Canceled):
		return err
	case !answered:
		return fault.New("https.authority", "the certificate authority at %s cannot be reached: %v", k.cfg.Authority, err)
	}
	switch problem.Type {
	case acme.ProblemTypeDNS, acme.ProblemTypeConnection, acme.ProblemTypeUnauthorized, acme.ProblemTypeIncorrectResponse:
		return fault.New("https.unreached", "the certificate authority did not find this server at %s. Check that the domain's A and AAAA records name this machine, and that its firewall lets in ports 80 and 443. The authority said: %s", k.cfg.Domain, problem.Detail)
	default:
		return fault.New("https.refused", "the certificate authority gave no certificate for %s: %s", k.cfg.Domain, problem.Detail)
	}
}

// redirect names the domain itself, whatever host the request does.
func (k *Keeper) redirect(w http.ResponseWriter, r *http.Request) {
	to := url.URL{Scheme: "https", Host: k.cfg.Domain, Path: r.URL.Path, RawPath: r.URL.RawPath, RawQuery: r.URL.RawQuery}
	http.Redirect(w, r, to.String(), http.StatusPermanentRedirect)
}

// Secure returns a listener that speaks TLS, with whatever certificate is the latest.
func (k *Keeper) Secure(listener net.Listener) net.Listener {
	return tls.NewListener(listener, &tls.Config{GetCertificate: k.magic.GetCertificate, NextProtos: []string{"h2", "http/1.1"}})
}

// Close stops renewing and redirecting.
func (k *Keeper) Close() error {
	k.cache.Stop()
	return k.plain.Close()
}

// checkFolder comes before asking, since an authority gives only so many certificates, kept or not.
func checkFolder(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return errFolder(folder, err)
	}
	file, err := os.CreateTemp(folder, "check-")
	if err != nil {
		return errFolder(folder, err)
	}
	return errors.Join(file.Close(), os.Remove(file.Name()))
}

func errFolder(folder string, cause error) error {
	return fault.New("https.folder", "the folder of certificates, %s, cannot be used: %v; name another with --certificates", folder, cause)
}

func hostOf(at *net.TCPAddr) string {
	if at.IP.IsUnspecified() {
		return ""
	}
	return at.IP.String()
}

// libraryLog passes the library's lines on as errors.
func libraryLog(log *slog.Logger, level zap.AtomicLevel) *zap.Logger {
	lines := zapcore.AddSync(slog.NewLogLogger(log.With("part", "certificates").Handler(), slog.LevelError).Writer())
	return zap.New(zapcore.NewCore(zapcore.NewConsoleEncoder(zapcore.EncoderConfig{MessageKey: "message", ConsoleSeparator: " "}), lines, level))
}
