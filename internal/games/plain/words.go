// Package plain reads moves as people type them, in Russian or English and in
// any order of words. It serves plain play in the terminal, and the logs of games on paper.
package plain

import (
	"strings"
	"unicode"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
)

// Vocabulary gives the spellings of each meaning, which is one of them itself.
// A star stands for any ending. The meaning "" is for words that add nothing.
type Vocabulary map[string]string

// moves has the words of a record's actions.
var moves = Vocabulary{
	"up":            "u north above вверх наверх верх выше сверху север*",
	"down":          "d south below вниз низ ниже снизу юг*",
	"left":          "l west влево налево лево левее слева запад*",
	"right":         "r east вправо направо право правее справа восток*",
	"go":            "goes went walk move step run хожу ход ходит ходить иду иди идет идти пойду пошел пошла шаг* бегу бежит бежать",
	"shoot":         "shoots fire shot стрел* выстрел*",
	"build":         "builds sack стро* постро* став* постав* мешок",
	"blow":          "blows blast bomb grenade взрыв* взорв* гранат* подрыв*",
	"husband":       "h муж*",
	"wife":          "w жена жену женой",
	"mother-in-law": "m mil mother motherinlaw тещ*",
	"spray":         "sprays remedy брызг* опрыск* побрызг* пшик* средств* спрей трав*",
	"breed":         "breeds new плод* размнож* рожа* приплод потомств* нов*",
	game.Pass:       "passes skip wait пас пасую пасует пропус*",
	game.Resign:     "resigns surrender сдаюсь сдаться сдаемся сдается сдался сдалась",
	game.OfferDraw:  "ничья ничью",
	"":              "i a an the to at on and with please in law offer* throw* roach wall я на в во и с со за пожалуйста предлага* стен* таракан* брос* кида* кину*",
}

// Meaning translates one of the [Words] of a line.
func (v Vocabulary) Meaning(word string) (meant string, known bool) {
	if _, ok := v[word]; ok {
		return word, true
	}
	for meant, spellings := range v {
		for spelling := range strings.FieldsSeq(spellings) {
			if stem, open := strings.CutSuffix(spelling, "*"); word == spelling || open && strings.HasPrefix(word, stem) {
				return meant, true
			}
		}
	}
	return "", false
}

// Meaning translates a word of a move into a record's.
func Meaning(word string) (meant string, known bool) {
	if meant, known := moves.Meaning(word); known {
		return meant, true
	}
	if c, err := grid.ParseCell(latinColumns.Replace(word)); err == nil {
		return c.String(), true
	}
	return "", false
}

// latinColumns lets a cell be typed without leaving the Russian layout.
var latinColumns = strings.NewReplacer("а", "a", "б", "b", "с", "c", "ц", "c", "д", "d", "е", "e", "ф", "f", "г", "g", "и", "i", "к", "k", "л", "l", "м", "m", "о", "o")

var respell = strings.NewReplacer("ё", "е", "↑", " up ", "↓", " down ", "←", " left ", "→", " right ", "give up", game.Resign)

// Words splits a line, leaving out case and punctuation.
func Words(line string) []string {
	if strings.TrimSpace(line) == "?" {
		return []string{"?"}
	}
	return strings.FieldsFunc(respell.Replace(strings.ToLower(line)), func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r)
	})
}
