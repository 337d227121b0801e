package session_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/games/roachkit/award"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newStore(t *testing.T) *session.Store {
	return &session.Store{Dir: t.TempDir(), Games: games.All()}
}

// deal seats a person against a bot of the level, or against another person for "".
func deal(st *session.Store, name string, level bot.Level) *session.Session {
	g := must(st.Games.Find(name))
	plan := session.NewPlan(g, g.Presets[0], level).Named(i18n.English)
	plan.Seed = 1
	return must(st.Deal(plan))
}

func play(t *testing.T, s *session.Session, seat game.Seat, action string) {
	t.Helper()
	if err := s.Play(seat, action); err != nil {
		t.Fatal(err)
	}
}

func pass(t *testing.T, s *session.Session, times int) {
	t.Helper()
	for range times {
		play(t, s, s.Turn(), game.Pass)
	}
}

func resumeLatest(t *testing.T, st *session.Store) *session.Session {
	t.Helper()
	saves, damaged := st.Unfinished()
	if len(saves) == 0 || len(damaged) > 0 {
		t.Fatalf("%d saves, damaged: %v", len(saves), damaged)
	}
	return must(st.Resume(saves[0]))
}

func TestEveryMoveIsSaved(t *testing.T) {
	for _, name := range games.All().Names() {
		st := newStore(t)
		s := deal(st, name, bot.Easy)
		for range 6 {
			play(t, s, s.Turn(), s.Actions()[0])
			if again := resumeLatest(t, st); again.View().String() != s.View().String() || !reflect.DeepEqual(again.Plan, s.Plan) {
				t.Fatalf("%s resumes as\n%v\nnot as\n%v", name, again.View(), s.View())
			}
		}
		if _, told := s.Record(); told {
			t.Errorf("%s gives its secrets away before the end", name)
		}
	}
}

func TestResumingRollsTheSameDice(t *testing.T) {
	st := newStore(t)
	deal(st, "roaches", "")
	unbroken := deal(newStore(t), "roaches", "")
	for range 10 {
		pass(t, unbroken, 1)
		pass(t, resumeLatest(t, st), 1)
	}
	if got, want := resumeLatest(t, st).View().String(), unbroken.View().String(); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestTwoTerminalsInOneGameLoseNothing(t *testing.T) {
	st := newStore(t)
	first, second := deal(st, "labyrinth", ""), resumeLatest(t, st)
	pass(t, first, 3)
	pass(t, second, 1)
	saves, _ := st.Unfinished()
	if len(saves) != 2 || saves[0].Moves+saves[1].Moves != 4 {
		t.Errorf("saves: %+v", saves)
	}
}

func TestDamagedSaveIsReportedAndKept(t *testing.T) {
	st := newStore(t)
	s := deal(st, "labyrinth", bot.Easy)
	pass(t, s, 2)
	whole := string(must(os.ReadFile(s.Path())))
	for want, damagedText := range map[string]string{
		":1: this is not a saved game":       "",
		":1: the file has format version 2":  strings.Replace(whole, "save 1", "save 2", 1),
		":2: the line that says who plays":   strings.Replace(whole, `"easy"`, `"wizard"`, 1),
		"who plays is damaged":               strings.Replace(whole, `{"name":"Player"},`, "", 1),
		"the save is cut short":              strings.TrimSuffix(whole, "2 pass\nresult: open\n"),
		"the result is open, not 2; the fil": strings.Replace(whole, "result: open", "result: 2", 1),
	} {
		if err := os.WriteFile(s.Path(), []byte(damagedText), 0o600); err != nil {
			t.Fatal(err)
		}
		deal(st, "roaches", bot.Easy)
		saves, damaged := st.Unfinished()
		if len(saves) == 0 || len(damaged) != 1 || !strings.Contains(damaged[0].Error(), want) {
			t.Errorf("%d saves, damaged: %v; want %q", len(saves), damaged, want)
		}
		if string(must(os.ReadFile(s.Path()))) != damagedText {
			t.Errorf("%s: the file was changed", want)
		}
	}
}

func TestPlayGoesOnWhenSavingFails(t *testing.T) {
	st := newStore(t)
	obstacle := filepath.Join(st.Dir, "saves")
	if err := os.WriteFile(obstacle, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	s := deal(st, "roaches", "")
	if pass(t, s, 2); s.SaveError() == nil {
		t.Fatal("no error, though the folder cannot be made")
	}
	os.Remove(obstacle)
	if pass(t, s, 1); s.SaveError() != nil || resumeLatest(t, st).Moves() != 3 {
		t.Errorf("not saved once it could be: %v", s.SaveError())
	}
}

func TestBotsAgreeToADrawOnlyInALongGame(t *testing.T) {
	s := deal(newStore(t), "roaches", bot.Easy)
	pass(t, s, 2*bot.Patience-1)
	if play(t, s, 1, game.OfferDraw); s.Over() {
		t.Fatal("agreed too soon")
	}
	pass(t, s, 1)
	if play(t, s, 1, game.OfferDraw); s.View().Result != game.Draw {
		t.Errorf("result: %v", s.View().Result)
	}
}

func TestWinWaitsForADamagedProfile(t *testing.T) {
	st := newStore(t)
	path := filepath.Join(st.Dir, "profile.json")
	if err := os.WriteFile(path, []byte("{oops"), 0o600); err != nil {
		t.Fatal(err)
	}
	s := deal(st, "roaches", "")
	pass(t, s, award.EarlyMoves)
	if play(t, s, 2, game.Resign); s.SaveError() == nil || string(must(os.ReadFile(path))) != "{oops" {
		t.Fatalf("the profile was not reported and kept: %v", s.SaveError())
	}
	os.Remove(path)
	if got := resumeLatest(t, st).Credit().Earned; !slices.Equal(got, []award.Award{award.SecondFlower}) {
		t.Errorf("earned %v", got)
	}
	if saves, _ := st.Unfinished(); len(saves) != 0 {
		t.Errorf("the finished game is still listed")
	}
}

func TestFilesOfTheFirstReleaseOpenWhole(t *testing.T) {
	st := newStore(t)
	if err := os.CopyFS(st.Dir, os.DirFS(filepath.Join(gametest.Root(t), "testdata", "release-0.1", "terminal"))); err != nil {
		t.Fatal(err)
	}
	want := map[string]session.Plan{
		"labyrinth": {
			Game: "labyrinth", Preset: "river", Changes: catalog.Settings{"lives": "5"}, MapHelp: catalog.Cartographer, Seed: 7,
			Players: []session.Player{{Name: "Аня"}, {Name: "Bolt", Bot: bot.Normal}, {Name: "Boris"}},
		},
		"duel":    {Game: "duel", Preset: "even", MapHelp: catalog.Scribe, Seed: 3, Players: []session.Player{{Name: "Player"}, {Name: "Bolt", Bot: bot.Easy}}},
		"roaches": {Game: "roaches", Preset: "fair", MapHelp: catalog.Scribe, Seed: 3, Players: []session.Player{{Name: "Игрок"}, {Name: "Болтик", Bot: bot.Strong}}},
	}
	lastLines := map[string]string{"labyrinth": "3 go right: passed", "duel": "1 go right: passed", "roaches": "dice 4"}
	lineCounts := map[string]int{"labyrinth": 4, "duel": 7, "roaches": 9}
	saves, damaged := st.Unfinished()
	if len(saves) != len(want) || len(damaged) > 0 {
		t.Fatalf("%d saves, damaged: %v", len(saves), damaged)
	}
	for _, saved := range saves {
		s, name := must(st.Resume(saved)), saved.Plan.Game
		lines := s.View().Lines
		if !reflect.DeepEqual(s.Plan, want[name]) || len(lines) != lineCounts[name] || lines[len(lines)-1].String() != lastLines[name] {
			t.Errorf("%s opens as %+v\n%v", name, s.Plan, s.View())
		}
		if pass(t, s, 1); s.SaveError() != nil {
			t.Error(s.SaveError())
		}
	}
	profile := must(st.Profile())
	win, _ := profile.Earned(award.ThirdFlower)
	if profile.Tally() != (award.Wins{Tenants: 1, Roaches: 3}) || win.Name != "Boris" || win.Time.Unix() != 1798201964 {
		t.Errorf("profile: %+v", profile)
	}
}

func TestContestMazesAreDuelPractice(t *testing.T) {
	played := 0
	for _, path := range gametest.Shared(t, "mazes/contest/*.txt") {
		content := string(must(os.ReadFile(path)))
		_, refused := must(games.All().Find("duel")).OpenMaze(strings.NewReader(content))
		if refused != nil {
			continue
		}
		played++
		if b, err := games.All().OpenBoard("", strings.NewReader(content)); err != nil || b.Game.Name != "duel" || b.Seats != 1 {
			t.Errorf("%s: %s for %d, %v", path, b.Game.Name, b.Seats, err)
		}
	}
	if played == 0 {
		t.Error("no maze was read")
	}
}
