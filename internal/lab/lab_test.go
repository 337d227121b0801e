package lab

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/stats"
	"github.com/igroteka/igroteka/roaches"
)

func studyOf(t *testing.T, name string, settings catalog.Settings) Study {
	t.Helper()
	g, err := games.All().Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return Study{Version: Version{Game: g, Seats: 2, Settings: settings}, Games: 4, SkillGames: 2, Level: bot.Normal, Think: time.Microsecond}
}

func TestWatcherCountsWhatHappened(t *testing.T) {
	record, err := game.ReadRecord(strings.NewReader(`igroteka 1
game: roaches
players: A, B
rules: master
mother-in-law: k2
wife: d3
treated: j2 i2 h2 b2
roaches: b1 b1 c1 a1
moves:
dice 1
1 mother-in-law left
dice 2
2 b1 down
dice 1
1 pass
dice 1
2 b1 down
dice 1
1 pass
dice 1
2 pass
dice 1
1 pass
dice 2
2 c1 down breed e1
dice 1
1 mother-in-law left
dice 1
2 mother-in-law right
`))
	if err != nil {
		t.Fatal(err)
	}
	setup, err := roaches.ReadSetup(record.Header)
	if err != nil {
		t.Fatal(err)
	}
	w := watcherOf(setup)
	if err := w.watch(0, game.View{Lines: record.Lines}); err != nil {
		t.Fatal(err)
	}
	found, got := w.findings(), map[string]float64{}
	for _, e := range found.Events {
		if e.Games.Count > 0 {
			got[e.Name] = e.PerGame
		}
	}
	want := map[string]float64{"rage": 2, "arrest": 1, "poisoned": 2, "worn_off": 1, "wife_dines_alone": 1, "tenants_pass": 3, "roaches_pass": 1}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if births := found.Heat[2]; births.Name != "births" || births.Rows[0][4] != 1 {
		t.Errorf("the birth on e1 is not on the map: %v", births)
	}
}

func TestSwings(t *testing.T) {
	for _, c := range []struct {
		chances  []float32
		changes  int
		comeback bool
	}{
		{[]float32{0.5, 0.53, 0.47, 0.53, 1}, 0, false},
		{[]float32{0.5, 0.6, 0.5, 0.4, 1}, 2, false},
		{[]float32{0.4, 0.2, 1}, 1, true},
	} {
		if changes, comeback := swings(c.chances, game.Win(roaches.Tenants)); changes != c.changes || comeback != c.comeback {
			t.Errorf("%v: got %d and %v", c.chances, changes, comeback)
		}
	}
}

func TestVerdict(t *testing.T) {
	for _, c := range []struct {
		first, second, unfinished, moves, skill int
		want                                    []Verdict
	}{
		{550, 450, 0, 60, 700, []Verdict{Good}},
		{560, 440, 0, 60, 700, []Verdict{Unsure}},
		{10, 0, 0, 60, 700, []Verdict{Unsure}},
		{700, 300, 0, 30, 700, []Verdict{Lopsided, Short}},
		{450, 450, 100, 100, 700, []Verdict{Stalls, Long}},
		{500, 500, 0, 60, 500, []Verdict{Lottery}},
	} {
		endings := slices.Concat(
			slices.Repeat([]ending{{result: game.Win(1), moves: c.moves}}, c.first),
			slices.Repeat([]ending{{result: game.Win(2), moves: c.moves}}, c.second),
			slices.Repeat([]ending{{result: game.Draw, moves: 300, unfinished: true}}, c.unfinished))
		r := Result{Outcome: sumUp(endings, 2), Skill: new(stats.Wilson(c.skill, 1000)), Roaches: &RoachFindings{}}
		if r.judge(); !slices.Equal(r.Verdict, c.want) {
			t.Errorf("%+v: got %v", c, r.Verdict)
		}
	}
}

func TestSkillFollowsTheStrongSeatAndLeavesDrawsOut(t *testing.T) {
	endings := []ending{{result: game.Win(1)}, {result: game.Win(2)}, {result: game.Draw}, {result: game.Win(1)}, {result: game.Win(1)}}
	if got := skillIn(endings, 2).Value; got != 0.75 {
		t.Errorf("got %v, want 3 of 4", got)
	}
}

func TestSkillInDuelCountsTheMazesThatTheBotsDraw(t *testing.T) {
	for level, ahead := range map[string]bool{"": true, "normal": false} {
		s := studyOf(t, "duel", catalog.Settings{"size": "5x5", "level": level})
		s.SkillGames = 100
		report, err := s.Run(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if skill := report.Results[0].Skill; (skill.Low > 0.5) != ahead {
			t.Errorf("with the level %q, skill is %+v", level, skill)
		}
	}
}

func TestParseSweep(t *testing.T) {
	got, err := ParseSweep(" Swarm = 12, 16 .. 18")
	if want := (Sweep{"swarm", []string{"12", "16", "17", "18"}}); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for spec, code := range map[string]string{
		"swarm": "lab.sweep", "=1": "lab.sweep", "swarm=1,,2": "lab.sweep", "swarm=9..3": "lab.sweep", "swarm=a..b": "lab.sweep",
		"limit=0..2000000000": "lab.versions", "limit=" + strings.Repeat("1,", 200): "lab.versions",
	} {
		if _, err := ParseSweep(spec); fault.Code(err) != code {
			t.Errorf("%.20s: got %v, want %s", spec, err, code)
		}
	}
}

func TestTryKeepsTheGamesThatEndedInTime(t *testing.T) {
	v := studyOf(t, "duel", catalog.Settings{"size": "3x3"}).Version
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	newBot, seated := v.Game.NewBot, 0
	v.Game.NewBot = func(seat game.Seat, o bot.Options) bot.Player {
		if seated++; seated > 3*v.Seats {
			cancel()
		}
		return newBot(seat, o)
	}
	if o, err := v.Try(ctx, 10); err != nil || o.Games != 3 || o.Wins[0].Count+o.Wins[1].Count != 3 {
		t.Errorf("got %+v, %v; want three games won", o, err)
	}
	if _, err := v.Try(ctx, 10); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v with no time for a game", err)
	}
}

func TestADrawingIsReadTheSameWithTrailingSpaces(t *testing.T) {
	const maze = "+---+---+\n| S     |\n+---+   +\n| K     |\n+---+---+\n"
	header := "igroteka 1\ngame: duel\nplayers: A\nmaze 1:\n" + maze
	v, err := ReadVersion(games.All(), strings.NewReader(strings.ReplaceAll(header, "\n", "  \n")))
	if err != nil || v.Settings["maze 1"] != maze {
		t.Errorf("got %q, %v", v.Settings, err)
	}
}
