package paperlog

import (
	"os"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/gametest"
)

func FuzzPaperLog(f *testing.F) {
	typed, err := os.ReadFile("testdata/typed.txt")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(string(typed))
	f.Add(usual + "moves:\n1. вверх стенка\nБоря стреляю влево попал в Ивана, арсенал\nИван сдаётся\nитог: open\n")
	f.Add(house + "ходы:\nвверх болото\nстреляю вверх убил минотавра\n3 pass\nАня предлагает ничью\n")
	f.Add(alone + "moves:\nup: treasure\n# a note\nbuild left built\nвверх вышел с кладом\nresult: 1\n")
	f.Fuzz(func(t *testing.T, text string) {
		view, err := Read(strings.NewReader(text), game.MaxMoves)
		if gametest.Refused(t, err) {
			return
		}
		log, err := New(view)
		if gametest.Refused(t, err) {
			return
		}
		clean := log.View().String()
		if again, err := Read(strings.NewReader(clean), game.MaxMoves); err != nil || again.String() != clean {
			t.Errorf("the log\n%s\nreads back as\n%v%v", clean, again, err)
		}
	})
}
