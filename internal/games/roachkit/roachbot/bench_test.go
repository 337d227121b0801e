package roachbot

import (
	"math"
	"testing"
	"time"

	"github.com/igroteka/igroteka/roaches"
)

// BenchmarkStrength plays strong at 20 ms against one-ply players of different
// tastes, none of which it has trained against. An iteration is two games.
func BenchmarkStrength(b *testing.B) {
	standard := setupOf(b, "rules: master; swarm: 18")
	for _, c := range []struct {
		name       string
		taste      taste
		otherFlats bool
	}{
		{name: "normal", taste: normalTaste},
		{name: "racer", taste: taste{roach: 100, breed: 100, crush: 50, walk: 35, crawl: 5, turn: 50}},
		{name: "hunter", taste: taste{roach: 100, excess: 50, breed: 200, crush: 110, walk: 12, crawl: 15, turn: 90, upset: 50}},
		{name: "normal-on-other-flats", taste: normalTaste, otherFlats: true},
	} {
		b.Run(c.name, func(b *testing.B) {
			wins, pairs := 0, 0
			for ; b.Loop(); pairs++ {
				setup := standard
				if c.otherFlats {
					setup = onUnseenFlat(setup, pairs)
				}
				wins += winsOfTwo(setup, pairs, strong(setup, 20*time.Millisecond), onePlyWith(setup, c.taste))
			}
			b.ReportMetric(50*float64(wins)/float64(pairs), "%wins")
		})
	}
}

// BenchmarkMove times strong's moves at 20 ms over the positions of whole games.
func BenchmarkMove(b *testing.B) {
	setup := setupOf(b, fairKeys)
	var positions []roaches.State
	for number := range 5 {
		playOut(setup, number, strong(setup, 0), strong(setup, 0), func(s *roaches.State) { positions = append(positions, *s) })
	}
	player := strong(setup, 20*time.Millisecond)
	for i := 0; b.Loop(); i++ {
		player.choose(b.Context(), &positions[i%len(positions)], 1+i%roaches.Die, 0)
	}
}

// BenchmarkCalibration sorts the positions of games between strong bots into
// tenths by their stated chance, and reports by how many points the outcomes
// differ from it: in the worst tenth, and on average. An iteration is a game.
func BenchmarkCalibration(b *testing.B) {
	for _, c := range []struct {
		name, keys string
		// Without time to think the bots do not search, which keeps long games cheap.
		think      time.Duration
		otherFlats bool
	}{
		{name: "fair", keys: fairKeys, think: time.Millisecond},
		{name: "swarm-18", keys: "rules: master; swarm: 18"},
		{name: "classic", keys: "rules: classic"},
		{name: "master", keys: "rules: master"},
		{name: "other-flats", keys: fairKeys, otherFlats: true},
		{name: "other-flats-master", keys: "rules: master", otherFlats: true},
	} {
		b.Run(c.name, func(b *testing.B) {
			setup := setupOf(b, c.keys)
			var tenths calibration
			number, unfinished := 0, 0
			for ; b.Loop(); number++ {
				if c.otherFlats {
					setup = onUnseenFlat(setup, number)
				}
				unfinished += btoi(!tenths.addGame(NewOdds(setup), number, c.think))
			}
			worst, mean := tenths.gaps()
			b.ReportMetric(100*worst, "worst-points")
			b.ReportMetric(100*mean, "mean-points")
			b.ReportMetric(100*float64(unfinished)/float64(number), "%unfinished")
		})
	}
}

// gaps leaves a tenth with under 0.5% of the positions out of the worst: its gap is mostly noise.
func (c *calibration) gaps() (worst, mean float64) {
	total := 0.0
	for _, tenth := range c {
		total += tenth.positions
	}
	for _, tenth := range c {
		gap := math.Abs(tenth.stated - tenth.won)
		mean += gap / total
		if tenth.positions >= 0.005*total {
			worst = max(worst, gap/tenth.positions)
		}
	}
	return worst, mean
}
