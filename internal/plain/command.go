package plain

import (
	"strings"
	"unicode"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/text"
	"github.com/igroteka/igroteka/roaches"
)

// The commands that are not moves.
const (
	askHelp    = "help"
	askStatus  = "status"
	askRules   = "rules"
	askMoves   = "moves"
	askMap     = "map"
	askHistory = "history"
	askAwards  = "awards"
	askQuit    = "quit"
	sayYes     = "yes"
	sayNo      = "no"
)

// vocabulary gives the spellings of each word of a record, and of each command.
// A star stands for any ending. The meaning "" is for words that add nothing.
var vocabulary = map[string]string{
	"up":            "u north вверх наверх верх выше сверху север*",
	"down":          "d south вниз низ ниже снизу юг*",
	"left":          "l west влево налево лево левее слева запад*",
	"right":         "r east вправо направо право правее справа восток*",
	"go":            "walk move step run хожу ход ходит ходить иду иди идет идти пойду шаг* бегу бежит бежать",
	"shoot":         "fire shot стрел* выстрел*",
	"build":         "sack стро* постро* став* постав* мешок",
	"blow":          "blast bomb grenade взрыв* взорв* гранат* подрыв*",
	"husband":       "h муж*",
	"wife":          "w жена жену женой",
	"mother-in-law": "m mil mother motherinlaw тещ*",
	"spray":         "sprays remedy брызг* опрыск* побрызг* пшик* средств* спрей трав*",
	"breed":         "breeds new плод* размнож* рожа* приплод потомств* нов*",
	game.Pass:       "skip wait пас пасую пропус*",
	game.Resign:     "surrender сдаюсь сдаться сдаемся",
	game.OfferDraw:  "ничья ничью",
	askHelp:         "? помощь помоги* справка команды",
	askStatus:       "look score статус положение состояние где счет",
	askRules:        "правила",
	askMoves:        "actions options ходы варианты",
	askMap:          "board flat карта карту поле план квартира",
	askHistory:      "log история журнал",
	askAwards:       "награды",
	askQuit:         "q exit stop bye выход выйти стоп хватит",
	sayYes:          "y ok да д ага",
	sayNo:           "n нет н",
	"":              "i a an the to at on and with please in law offer roach wall я на в во и с со за пожалуйста предлагаю стен* таракан* бросаю кидаю",
}

// meaning translates a word of either language into a record's.
func meaning(word string) (string, bool) {
	if _, ok := vocabulary[word]; ok {
		return word, true
	}
	for meant, spellings := range vocabulary {
		for spelling := range strings.FieldsSeq(spellings) {
			if stem, open := strings.CutSuffix(spelling, "*"); word == spelling || open && strings.HasPrefix(word, stem) {
				return meant, true
			}
		}
	}
	if c, err := grid.ParseCell(latinColumns.Replace(word)); err == nil {
		return c.String(), true
	}
	return "", false
}

// latinColumns lets a cell be typed without leaving the Russian layout.
var latinColumns = strings.NewReplacer("а", "a", "б", "b", "с", "c", "ц", "c", "д", "d", "е", "e", "ф", "f", "г", "g", "и", "i", "к", "k", "л", "l", "м", "m", "о", "o")

var respell = strings.NewReplacer("ё", "е", "↑", " up ", "↓", " down ", "←", " left ", "→", " right ", "give up", game.Resign)

// words splits a line, leaving out case and punctuation.
func words(line string) []string {
	if strings.TrimSpace(line) == "?" {
		return []string{"?"}
	}
	return strings.FieldsFunc(respell.Replace(strings.ToLower(line)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}

// command is a typed line in a record's words, whatever their order.
type command struct {
	// verb is a move's verb, a command, or "".
	verb       string
	piece, dir string
	cells      []string
	spray      bool
}

func parseCommand(line string) (c command, err error) {
	for _, word := range words(line) {
		meant, known := meaning(word)
		if !known {
			return command{}, fault.New("plain.word", "I do not know the word %q; type help for the commands", fault.Clip(word))
		}
		if !c.take(meant) {
			return command{}, fault.New("plain.two", "that is more than one command; give one on each line")
		}
	}
	return c, nil
}

// take files a word, and reports whether it agrees with the earlier ones.
func (c *command) take(word string) bool {
	slot := &c.verb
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

// action writes a move for the referee, who has the last word on it.
func (c command) action(gameName string) (string, error) {
	if c.verb == game.Pass {
		return game.Pass, nil
	}
	if c.dir == "" {
		return "", fault.New("plain.direction", "say which way: up, down, left or right")
	}
	parts := []string{c.verb, c.piece}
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
	return text.Fold(strings.Join(parts, " ")), nil
}
