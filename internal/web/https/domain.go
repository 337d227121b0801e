package https

import (
	"strings"

	"github.com/caddyserver/certmagic"
	"golang.org/x/net/idna"

	"github.com/igroteka/igroteka/internal/fault"
)

var domainRules = idna.New(idna.MapForLookup(), idna.VerifyDNSLength(true), idna.BidiRule())

// ParseDomain returns a domain as certificates and browsers spell it. It takes
// one in any alphabet or case, and one that was copied from a browser's address bar.
func ParseDomain(text string) (string, error) {
	name := strings.ToLower(strings.TrimSpace(text))
	name = strings.TrimPrefix(strings.TrimPrefix(name, "https://"), "http://")
	name, err := domainRules.ToASCII(strings.TrimSuffix(strings.TrimSuffix(name, "/"), "."))
	if err != nil || !strings.Contains(name, ".") || certmagic.SubjectIsIP(name) || !certmagic.SubjectQualifiesForPublicCert(name) {
		return "", fault.New("https.domain", "--domain is a public name such as games.example.org, with no port or path; not %q", fault.Clip(text))
	}
	return name, nil
}
