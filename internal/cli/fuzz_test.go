package cli

import (
	"fmt"
	"maps"
	"testing"

	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/web/https"
)

// FuzzFlags takes its input as the value of --set, --witness and --domain. It connects to nothing.
func FuzzFlags(f *testing.F) {
	for _, value := range []string{" size = 5x5 ", "2 = C3", "https://Games.Example.org/", "игры.example.org."} {
		f.Add(value)
	}
	keys := []string{"size"}
	f.Fuzz(func(t *testing.T, value string) {
		if settings, err := parseSettings(keys, []string{value}); !gametest.Refused(t, err) {
			if again, err := parseSettings(keys, []string{"size=" + settings["size"]}); err != nil || !maps.Equal(again, settings) {
				t.Errorf("%q reads back as %q, %v", settings, again, err)
			}
		}
		if seat, cell, err := parseWitness(value); !gametest.Refused(t, err) {
			if sameSeat, sameCell, err := parseWitness(fmt.Sprintf("%d=%v", seat, cell)); err != nil || sameSeat != seat || sameCell != cell {
				t.Errorf("%d=%v reads back as %d=%v, %v", seat, cell, sameSeat, sameCell, err)
			}
		}
		if domain, err := https.ParseDomain(value); !gametest.Refused(t, err) {
			if again, err := https.ParseDomain(domain); err != nil || again != domain {
				t.Errorf("%q reads back as %q, %v", domain, again, err)
			}
		}
	})
}
