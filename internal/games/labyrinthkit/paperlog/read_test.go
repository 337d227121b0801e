package paperlog

import (
	"errors"
	"os"
	"strings"
	"testing"

	"golang.org/x/text/encoding/charmap"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/plain"
	"github.com/igroteka/igroteka/internal/i18n"
)

const (
	usual = "igroteka 1\ngame: labyrinth\nplayers: Аня, Боря, Иван\nsize: 6x6\narsenals: 1\nrobbers: 1\npits: 4\nriver: 4\n"
	house = usual + "hospitals: 1\nswamps: 1\nminotaurs: 1\nfalse-treasures: 1\nouter: yes\nride: yes\n"
	alone = "igroteka 1\ngame: labyrinth\nplayers: Ann\nsize: 4x4\narsenals: 0\nrobbers: 0\npits: 0\nriver: 0\n"
)

func TestTypedLogIsTheCleanOne(t *testing.T) {
	typed, err := os.ReadFile("testdata/typed.txt")
	clean, err2 := os.ReadFile("testdata/clean.txt")
	windows, err3 := charmap.Windows1251.NewEncoder().String(strings.NewReplacer("\n", "\r\n", "↑", "вверх").Replace(string(typed)))
	if err := errors.Join(err, err2, err3); err != nil {
		t.Fatal(err)
	}
	for _, text := range []string{string(typed), windows, string(clean)} {
		if view, err := Read(strings.NewReader(text), game.MaxMoves); err != nil || view.String() != string(clean) {
			t.Errorf("got %v\n%v", err, view)
		}
	}
}

func TestPhrases(t *testing.T) {
	const carrying = "moves:\nup: treasure\n"
	for before, lines := range map[string]map[string]string{
		usual + "moves:\n": {
			"1. вверх стена": "1 go up: wall", "игрок 1: вверх, нет": "1 go up: wall", "вверх не прошёл": "1 go up: wall",
			"вверх стены нет": "1 go up: passed", "7) 1 вверх да": "1 go up: passed", "up - a wall": "1 go up: wall",
			"вверх попал в яму": "1 go up: pit", "вверх попала к разбойникам": "1 go up: robbers",
			"вверх устье речки": "1 go up: mouth", "вверх река, снесло к устью": "1 go up: river", "вверх выход без клада": "1 go up: exit",
			"влево выстрел мимо": "1 shoot left: miss", "стреляю влево не попал": "1 shoot left: miss",
			"стреляю влево попал в Ивана, арсенал": "1 shoot left: hit 3, arsenal", "стреляю влево: убил 2": "1 shoot left: hit 2",
			"строю вниз построил": "1 build down: built", "взрываю вниз не взорвалась": "1 blow down: not-blown",
			"Боря предлагает ничью": "2 draw", "Иван сдаётся": "3 resign",

			"стреляю влево попал": "log.victim", "стреляю влево попал в Петю": "log.victim", "Петя вверх стенка": "log.word",
			"вверх не яма": "labyrinth.reply", "вверх стенка свободно": "labyrinth.reply", "вверх кажется стенка": "labyrinth.reply",
			"вверх": "view.no-reply", "вверх мимо": "view.reply", "Боря вверх стенка": "match.turn", "вверх вниз стенка": "plain.two",
			"Аня": "plain.direction", "999 вверх стенка": "log.word", strings.Repeat("вверх ", 200): "log.wordy",
		},
		house + "moves:\n": {
			"вверх болото": "1 go up: swamp", "вверх попал в больницу": "1 go up: hospital", "вверх минотавр!": "1 go up: minotaur",
			"стреляю вверх убил минотавра": "1 shoot up: hit minotaur", "вверх наружная стенка": "1 go up: outer-wall",
		},
		alone + carrying: {"вверх выход": "1 go up: escaped", "вверх вышел с кладом": "1 go up: escaped", "вверх выход без клада": "view.reply"},
		alone + "false-treasures: 1\n" + carrying:            {"вверх ложный клад": "1 go up: false-treasure", "вверх выход": "view.reply"},
		strings.Replace(usual, ", Иван", "", 1) + "moves:\n": {"стреляю вниз попал": "1 shoot down: hit 2"},
	} {
		for line, want := range lines {
			view, err := Read(strings.NewReader(before+line), game.MaxMoves)
			got := fault.Code(err)
			if refusal, ok := errors.AsType[*fault.Error](err); !ok {
				got = view.Lines[len(view.Lines)-1].String()
			} else if refusal.Line != strings.Count(before, "\n")+1 {
				t.Errorf("%q is refused at line %d", line, refusal.Line)
			}
			if got != want {
				t.Errorf("%q gives %q, %v; want %q", line, got, err, want)
			}
		}
	}
}

func TestOwnSentencesAreReadBack(t *testing.T) {
	narrator := labyrinthkit.Game().Narrator
	for seed := range uint64(6) {
		view := playAtRandom(t, seed, nil).View()
		for _, lang := range []i18n.Lang{i18n.English, i18n.Russian} {
			told := []string{view.Header.String() + "moves:"}
			for _, l := range view.Lines {
				told = append(told, narrator.Line(lang.With(ownWords()), view.Header, l))
			}
			text := strings.Join(told, "\n")
			got, err := Read(strings.NewReader(text), game.MaxMoves)
			if got.Result = view.Result; err != nil || got.String() != view.String() {
				t.Fatalf("seed %d: %v\n%s\nis read as\n%v", seed, err, text, got)
			}
		}
	}
}

// A vocabulary is a map, so a word with two meanings would be read at random.
func TestNoWordHasTwoMeanings(t *testing.T) {
	for _, vocabulary := range []plain.Vocabulary{keys, replyWords} {
		for meant, spellings := range vocabulary {
			for word := range strings.FieldsSeq(strings.ReplaceAll(spellings, "*", "")) {
				for other := range vocabulary {
					if _, also := (plain.Vocabulary{other: vocabulary[other]}).Meaning(word); also && other != meant {
						t.Errorf("%q means both %q and %q", word, meant, other)
					}
				}
			}
		}
	}
}
