package session

import (
	"os"
	"reflect"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
)

func TestFilesOfTheSecondReleaseOpenWhole(t *testing.T) {
	st := &Store{Dir: t.TempDir(), Games: games.All()}
	if err := os.CopyFS(st.Dir, os.DirFS(gametest.Data(t, "release-0.2/terminal")[0])); err != nil {
		t.Fatal(err)
	}
	saves, damaged := st.Unfinished()
	if len(saves) != 1 || len(damaged) > 0 {
		t.Fatalf("%d saves, damaged: %v", len(saves), damaged)
	}
	s, err := st.Resume(saves[0])
	if err != nil {
		t.Fatal(err)
	}
	want := heading{
		Plan{Game: "labyrinth", Preset: "terra", MapHelp: catalog.Scribe, Seed: 7, Players: []Player{
			{Name: "Аня", Help: catalog.Cartographer}, {Name: "Mouse", Bot: bot.Gentle}, {Name: "Boris", Help: catalog.Paper},
		}},
		aids{Hinted: []game.Seat{1}, TakenBack: 1},
	}
	if got, lines := (heading{s.Plan, s.aids}), s.View().Lines; !reflect.DeepEqual(got, want) || len(lines) != 3 || !lines[0].Hinted {
		t.Errorf("it opens as %+v\n%v", got, s.View())
	}

	seat, err := st.readTicket("http://127.0.0.1:34027/t/kcsqtykvqds4hf2aegmqfvf6u5", "Ann")
	if err != nil || seat.Token != "fch2wjed2otbgl6ataobcpn7im" {
		t.Errorf("the online seat opens as %+v: %v", seat, err)
	}
}
