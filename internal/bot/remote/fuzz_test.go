package remote

import (
	"strings"
	"testing"
	"unicode"

	"github.com/igroteka/igroteka/internal/gametest"
)

// FuzzInvitation takes its input as a pasted link and as a server's answer. It connects to nothing.
func FuzzInvitation(f *testing.F) {
	f.Add("https://games.example.org/play/t/7qkepo6e?seat=2#x")
	f.Add(" http://[::1]:8080/api/v1/tables/a-b/ ")
	f.Add("https://игры.example/наши игры/")
	f.Add(`{"name": "Ann\u001b[2J", "seats": [{"name": "\u202e"}], "fields": {"maze": "+---+\n| K"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		if table, err := ParseTable(text); !gametest.Refused(t, err) {
			if again, err := ParseTable(table.Link()); err != nil || again != table {
				t.Errorf("the link %q reads back as %q, %v", table.Link(), again.Link(), err)
			}
		}
		if server, err := ParseServer(text); !gametest.Refused(t, err) {
			if table, err := ParseTable(server.Page("/t/id")); err != nil || table.Server != server {
				t.Errorf("a table of %q is at %q, %v", server.Page(""), table.Link(), err)
			}
		}
		var answer struct{ Name string }
		if err := decode([]byte(text), &answer); !gametest.Refused(t, err) && strings.ContainsFunc(answer.Name, unicode.IsControl) {
			t.Errorf("a terminal would be sent %q", answer.Name)
		}
	})
}
