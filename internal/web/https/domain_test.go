package https_test

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/https"
)

func TestParseDomain(t *testing.T) {
	for text, want := range map[string]string{
		"example.org": "example.org", " HTTPS://Games.Example.org/ ": "games.example.org", "example.org.": "example.org",
		"Пример.РФ": "xn--e1afmkfd.xn--p1ai",

		"": "", "example": "", "localhost": "", "games.local": "", "203.0.113.7": "", "*.example.org": "", "a..org": "",
		"example.org:8443": "", "example.org/games": "", "../example.org": "", "two words.org": "", strings.Repeat("a", 64) + ".org": "",
	} {
		if got, err := https.ParseDomain(text); got != want || (err != nil) != (want == "") {
			t.Errorf("%q gives %q and %v, want %q", text, got, err, want)
		}
	}
}
