package plain

import (
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
	"github.com/igroteka/igroteka/roaches"
)

// Command is a typed line in a record's words, whatever their order.
type Command struct {
	// Verb is a move's verb, one of the caller's own commands, or "".
	Verb       string
	piece, dir string
	cells      []string
	spray      bool
}

// Parse reads the [Words] of a move, or of one of the caller's own commands.
func Parse(words []string, own Vocabulary) (c Command, err error) {
	for _, word := range words {
		meant, known := own.Meaning(word)
		if !known {
			meant, known = Meaning(word)
		}
		if !known {
			return Command{}, fault.New("plain.word", "I do not know the word %q; type help for the commands", fault.Clip(word))
		}
		if !c.take(meant) {
			return Command{}, fault.New("plain.two", "that is more than one command; give one on each line")
		}
	}
	return c, nil
}

// take files a word, and reports whether it agrees with the earlier ones.
func (c *Command) take(word string) bool {
	slot := &c.Verb
	switch word {
	case "", "go", "breed":
		return true
	case "spray":
		c.spray = true
		return true
	case "up", "down", "left", "right":
		slot = &c.dir
	case "husband", "wife", "mother-in-law":
		slot = &c.piece
	default:
		if _, err := grid.ParseCell(word); err == nil {
			c.cells = append(c.cells, word)
			return len(c.cells) <= 2
		}
	}
	free := *slot == "" || *slot == word && slot != &c.dir
	*slot = word
	return free
}

// Action writes a move for the referee, who has the last word on it.
func (c Command) Action(gameName string) (string, error) {
	if c.Verb == game.Pass || c.Verb == game.Resign || c.Verb == game.OfferDraw {
		return c.Verb, nil
	}
	if c.dir == "" {
		return "", fault.New("plain.direction", "say which way: up, down, left or right")
	}
	parts := []string{c.Verb, c.piece}
	if len(c.cells) > 0 && c.piece == "" {
		parts, c.cells = append(parts, c.cells[0]), c.cells[1:]
	}
	if strings.Join(parts, "") == "" {
		if gameName == roaches.Rules().Name {
			return "", fault.New("plain.piece", "say who runs: the husband, the wife, the mother-in-law, or a roach's cell")
		}
		parts = []string{"go"}
	}
	parts = append(parts, c.dir)
	if c.spray {
		parts = append(parts, "spray")
	}
	if len(c.cells) > 0 {
		parts = append(append(parts, "breed"), c.cells...)
	}
	return textfile.Fold(strings.Join(parts, " ")), nil
}
