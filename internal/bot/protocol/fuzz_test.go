package protocol

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/gametest"
)

// FuzzProtocol takes its input as all that the package reads: a referee's lines, a program's answer and an entrant.
func FuzzProtocol(f *testing.F) {
	f.Add(opening + "1 go up: wall\nyour-move\n# a note\nresult: 1\n" + opening + "dice 4\nyour-move")
	f.Add("\ufeff" + strings.ReplaceAll(opening+"your-move\n", "\n", "\r\n"))
	f.Add(`{"action": "go up"}`)
	f.Add("json:python3 bot.py")
	f.Fuzz(func(t *testing.T, text string) {
		serve := func(in io.Reader) string {
			var out strings.Builder
			if err := Serve(t.Context(), in, &out, parrot, time.Second, time.Now()); gametest.Refused(t, err) {
				out.WriteString(err.Error())
			}
			return out.String()
		}
		// A pipe may cut its bytes anywhere.
		if whole, dripped := serve(strings.NewReader(text)), serve(iotest.OneByteReader(strings.NewReader(text))); whole != dripped {
			t.Errorf("at once the answers are %q, and byte by byte %q", whole, dripped)
		}
		if action, err := (jsonDialect{}).action(text); !gametest.Refused(t, err) {
			if again, err := (jsonDialect{}).action(message("move", object{"action": action})); err != nil || again != action {
				t.Errorf("the action %q comes back as %q, %v", action, again, err)
			}
		}
		if e, err := ParseEntrant(text); !gametest.Refused(t, err) && game.CheckName(e.Name()) != nil {
			t.Errorf("an entrant is called %q: %v", e.Name(), game.CheckName(e.Name()))
		}
	})
}
