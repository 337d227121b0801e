package linemode

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/games/plain"
)

// A command is looked up first, so it would hide a word of a move.
func TestCommandsHaveWordsOfTheirOwn(t *testing.T) {
	seen := map[string]bool{}
	for command, spellings := range commands {
		for word := range strings.FieldsSeq(strings.ReplaceAll(command+" "+spellings, "*", "")) {
			if _, inMove := plain.Meaning(word); inMove || seen[word] {
				t.Errorf("%q means more than %q", word, command)
			}
			seen[word] = true
		}
	}
}
