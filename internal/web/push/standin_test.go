package push_test

import (
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdh"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"io"
	"math/big"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

var base64url = base64.RawURLEncoding

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// standIn is every push service at once. As the notifier's transport it takes all requests, and dials nothing.
type standIn struct {
	t *testing.T

	mu      sync.Mutex
	devices map[string]device
	// answers are given in turn, and after them 201.
	answers []func(http.ResponseWriter)
	got     []delivery
}

// device is a browser's side of a subscription.
type device struct {
	key  *ecdh.PrivateKey
	auth []byte
}

// delivery is a request, decrypted and with its signature checked.
type delivery struct {
	Title, Body, Lang, Mark   string
	endpoint, text, serverKey string
}

// enrol makes a device, and returns its subscription as a browser gives it.
func (s *standIn) enrol(endpoint string) map[string]any {
	s.mu.Lock()
	defer s.mu.Unlock()
	d := device{must(ecdh.P256().GenerateKey(rand.Reader)), []byte(rand.Text()[:16])}
	s.devices[endpoint] = d
	keys := map[string]string{"p256dh": base64url.EncodeToString(d.key.PublicKey().Bytes()), "auth": base64url.EncodeToString(d.auth)}
	return map[string]any{"endpoint": endpoint, "keys": keys}
}

// answer queues an answer, with pairs of a header's name and value.
func (s *standIn) answer(status int, header ...string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.answers = append(s.answers, func(w http.ResponseWriter) {
		if header != nil {
			w.Header().Set(header[0], header[1])
		}
		w.WriteHeader(status)
	})
}

// take returns what has come since it was last called.
func (s *standIn) take() (got []delivery) {
	s.mu.Lock()
	defer s.mu.Unlock()
	got, s.got = s.got, nil
	return got
}

func (s *standIn) RoundTrip(r *http.Request) (*http.Response, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	got := delivery{endpoint: r.URL.String()}
	if d, known := s.devices[got.endpoint]; known {
		body := must(io.ReadAll(r.Body))
		if len(body) > 1024 || r.Header.Get("Content-Encoding") != "aes128gcm" || r.Header.Get("TTL") == "0" {
			s.t.Errorf("%d bytes with %v", len(body), r.Header)
		}
		got.text, got.serverKey = d.decrypt(body), s.checkSender(r)
		if err := json.Unmarshal([]byte(got.text), &got); err != nil {
			s.t.Error(err)
		}
	}
	s.got = append(s.got, got)
	w := httptest.NewRecorder()
	if len(s.answers) > 0 {
		s.answers[0](w)
		s.answers = s.answers[1:]
	} else {
		w.WriteHeader(http.StatusCreated)
	}
	return w.Result(), nil
}

// decrypt follows RFC 8291.
func (d device) decrypt(body []byte) string {
	salt, sender, sealed := body[:16], body[21:21+body[20]], body[21+body[20]:]
	shared := must(d.key.ECDH(must(ecdh.P256().NewPublicKey(sender))))
	material := must(hkdf.Key(sha256.New, shared, d.auth, "WebPush: info\x00"+string(d.key.PublicKey().Bytes())+string(sender), 32))
	key := must(hkdf.Key(sha256.New, material, salt, "Content-Encoding: aes128gcm\x00", 16))
	nonce := must(hkdf.Key(sha256.New, material, salt, "Content-Encoding: nonce\x00", 12))
	padded := must(must(cipher.NewGCM(must(aes.NewCipher(key)))).Open(nil, nonce, sealed, nil))
	return strings.TrimSuffix(strings.TrimRight(string(padded), "\x00"), "\x02")
}

// checkSender follows RFC 8292, and returns the key that signed.
func (s *standIn) checkSender(r *http.Request) string {
	token, key, _ := strings.Cut(strings.TrimPrefix(r.Header.Get("Authorization"), "vapid t="), ", k=")
	parts := strings.Split(token, ".")
	signed, signature := sha256.Sum256([]byte(parts[0]+"."+parts[1])), must(base64url.DecodeString(parts[2]))
	public := must(ecdsa.ParseUncompressedPublicKey(elliptic.P256(), must(base64url.DecodeString(key))))
	if !ecdsa.Verify(public, signed[:], new(big.Int).SetBytes(signature[:32]), new(big.Int).SetBytes(signature[32:])) {
		s.t.Error("the signature is not that of the key")
	}
	var claims struct {
		Aud, Sub string
		Exp      int64
	}
	err := json.Unmarshal(must(base64url.DecodeString(parts[1])), &claims)
	if life := time.Until(time.Unix(claims.Exp, 0)); err != nil || claims.Sub != address || claims.Aud != "https://"+r.URL.Host || life <= 0 || life > 24*time.Hour {
		s.t.Errorf("the claims are %+v: %v", claims, err)
	}
	return key
}
