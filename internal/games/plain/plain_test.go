package plain

import (
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/fault"
)

func understand(line, gameName string) (string, error) {
	typed, err := Parse(Words(line), nil)
	if err != nil {
		return "", err
	}
	return typed.Action(gameName)
}

func TestTypedMoves(t *testing.T) {
	for gameName, lines := range map[string]map[string]string{
		"labyrinth": {
			"go up": "go up", "UP!": "go up", "↓": "go down", "хожу вверх": "go up", "Я иду налево.": "go left", "на север": "go up",
			"стреляю влево": "shoot left", "вправо стреляй": "shoot right", "fire to the west": "shoot left",
			"ставлю стену снизу": "build down", "взрываю стену справа": "blow right", "бросаю гранату вверх": "blow up",
			"blow up": "blow up", "пропускаю ход": "pass",
			"shoot": "plain.direction", "up down": "plain.two", "up up": "plain.two", "shoot build up": "plain.two", "xyzzy": "plain.word",
		},
		"roaches": {
			"тёща влево": "mother-in-law left", "ТЕЩА НАЛЕВО": "mother-in-law left", "mother in law left": "mother-in-law left",
			"mother-in-law left": "mother-in-law left", "жена бежит вверх": "wife up", "муж вниз брызгает": "husband down spray",
			"a1 down": "a1 down", "таракан с а1 вниз": "a1 down", "с1 вниз, плодится на е2": "c1 down breed e2",
			"b1 down breed a1": "b1 down breed a1", "b1 down a1": "b1 down breed a1",
			"up": "plain.piece", "a1 b1 c1 up": "plain.two",
		},
	} {
		for line, want := range lines {
			if got, err := understand(line, gameName); got+fault.Code(err) != want {
				t.Errorf("%s: %q gives %q, %v; want %s", gameName, line, got, err, want)
			}
		}
	}
}

// The vocabulary is a map, so a word with two meanings would be read at random.
func TestNoWordHasTwoMeanings(t *testing.T) {
	for meant, spellings := range moves {
		for word := range strings.FieldsSeq(meant + " " + spellings) {
			for other, others := range moves {
				for spelling := range strings.FieldsSeq(other + " " + others) {
					stem, open := strings.CutSuffix(spelling, "*")
					if other != meant && (word == spelling || open && strings.HasPrefix(word, stem)) {
						t.Errorf("%q means both %q and %q", word, meant, other)
					}
				}
			}
		}
	}
}
