package paperlog

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/deduce"
	"github.com/igroteka/igroteka/labyrinth"
)

func logOf(t testing.TB, text string) *Log {
	t.Helper()
	view, err := Read(strings.NewReader(text), game.MaxMoves)
	if err != nil {
		t.Fatal(err)
	}
	log, err := New(view)
	if err != nil {
		t.Fatal(err)
	}
	return log
}

// playAtRandom logs a refereed game with house rules at random, and shows each line to the caller before it is added.
func playAtRandom(t testing.TB, seed uint64, before func(*Log, game.Line)) *Log {
	t.Helper()
	rng := rand.New(rand.NewPCG(seed, 0))
	settings := catalog.Settings{"size": "5x5", "pits": "2", "river": "4", "limit": "200", "lives": "9"}
	for rule := range strings.FieldsSeq("hospitals=1 swamps=1 minotaurs=1 false-treasures=2 wounds=yes ride=yes outer=yes quick=yes current=2 exits=2") {
		if key, value, _ := strings.Cut(rule, "="); rng.IntN(2) == 0 {
			settings[key] = value
		}
	}
	match, err := labyrinthkit.Game().Deal([]string{"Аня", "Боря", "Иван"}, settings, rng)
	if err != nil {
		t.Fatal(err)
	}
	log := logOf(t, match.View().String())
	for choices := log.Choices(); len(choices) > 0; choices = log.Choices() {
		l, err := match.Play(log.Turn(), choices[rng.IntN(len(choices))].Action.String())
		if err != nil {
			t.Fatal(err)
		}
		if before != nil {
			before(log, l)
		}
		if err := log.Add(l); err != nil {
			t.Fatal(err)
		}
	}
	if got, want := log.View().String(), match.View().String(); got != want {
		t.Fatalf("seed %d: the log is\n%s\nand the view\n%s", seed, got, want)
	}
	return log
}

func TestEveryTrueReplyIsOffered(t *testing.T) {
	for seed := range uint64(40) {
		playAtRandom(t, seed, func(log *Log, l game.Line) {
			offers := func(c Choice) bool {
				return c.Action.String() == l.Action && slices.ContainsFunc(c.Replies, func(r labyrinth.Reply) bool { return r.String() == l.Reply })
			}
			if !slices.ContainsFunc(log.Choices(), offers) {
				t.Fatalf("seed %d: %q is not offered after\n%v", seed, l, log.View())
			}
		})
	}
}

func TestOnlySensibleRepliesAreOffered(t *testing.T) {
	for _, c := range []struct{ text, action, want string }{
		{alone, "go up", "[passed wall treasure exit]"},
		{alone + "moves:\nup treasure", "go up", "[passed wall escaped]"},
		{alone, "shoot up", "[miss]"},
		{house, "pass", "[]"},
		{house + "moves:\nup pit\npass\npass", "pass", "[ pit]"},
		{alone + "wounds: yes\nhospitals: 1\n", "go up", "[passed wall hospital treasure exit]"},
	} {
		choices := logOf(t, c.text).Choices()
		i := slices.IndexFunc(choices, func(choice Choice) bool { return choice.Action.String() == c.action })
		if got := fmt.Sprint(choices[i].Replies); got != c.want {
			t.Errorf("%s to %s: got %s, want %s", c.text, c.action, got, c.want)
		}
	}
}

func TestCheck(t *testing.T) {
	const moves = alone + "moves:\nup wall\nleft wall\n"
	if found := logOf(t, moves).Check(t.Context(), deduce.Quick); found.Verdict != Fits {
		t.Errorf("a true log: %+v", found)
	}
	found := logOf(t, moves+"up passed").Check(t.Context(), deduce.Quick)
	if found.Verdict != Clash || len(found.Lines) != 2 || found.Lines[0].Number != 1 || found.Lines[1].Number != 3 {
		t.Errorf("a slip: %+v", found)
	}
	if found := logOf(t, strings.Replace(usual, "6x6", "12x12", 1)+"moves:\nup pit\nleft river\nup treasure").Check(t.Context(), 1); found.Verdict != Unsettled {
		t.Errorf("with no effort: %+v", found)
	}
}

func TestCorrectionKeepsWhatStillFollows(t *testing.T) {
	log := logOf(t, usual+"moves:\nup wall\nleft wall\nup pit\nup treasure\ndown wall")
	if c, err := log.Correct(1, "go down", "pit"); err != nil || c.Lost != nil || len(c.Log.View().Lines) != 5 {
		t.Errorf("a harmless one: %+v, %v", c, err)
	}
	c, err := log.Correct(2, "go left", "treasure")
	if err != nil || len(c.Lost) != 2 || c.Lost[0].Number != 4 || fault.Code(c.Cause) != "view.reply" || len(c.Log.View().Lines) != 3 {
		t.Errorf("a treasure that is taken earlier: %+v, %v", c, err)
	}
	if _, err := log.Correct(6, "pass", ""); fault.Code(err) != "log.no-move" {
		t.Errorf("a move that is not there: %v", err)
	}
	if got := log.View().Lines[1].String(); got != "2 go left: wall" {
		t.Errorf("the log itself has become %q", got)
	}
}

// BenchmarkCheck checks true logs, with each house rule on or off at random, after 5 to 100 moves.
func BenchmarkCheck(b *testing.B) {
	var times []time.Duration
	verdicts := map[Verdict]float64{}
	for seed := uint64(0); b.Loop(); seed++ {
		log := playAtRandom(b, seed, nil)
		log, _ = log.Before(min(6+int(seed%20)*5, len(log.View().Lines)))
		began := time.Now()
		verdicts[log.Check(b.Context(), deduce.Quick).Verdict]++
		times = append(times, time.Since(began))
	}
	if verdicts[Clash] > 0 {
		b.Errorf("%v true logs clash", verdicts[Clash])
	}
	slices.Sort(times)
	b.ReportMetric(times[len(times)*95/100].Seconds()*1000, "p95-ms")
	b.ReportMetric(100*verdicts[Unsettled]/float64(len(times)), "%unsettled")
}
