package lab

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/stats"
)

// reportVersion goes up only if a field of the JSON changes its meaning.
const reportVersion = 1

// Report is what a study found.
type Report struct {
	Version int    `json:"version"`
	Game    string `json:"game"`
	Seats   int    `json:"seats"`
	// Settings are those that all the versions share, and Swept the keys in which they differ.
	Settings catalog.Settings `json:"settings"`
	Swept    []string         `json:"swept"`

	Level   bot.Level `json:"level"`
	ThinkMS float64   `json:"think_ms"`
	// Seed is a string in JSON, where a number would lose its last digits.
	Seed       uint64   `json:"seed,string"`
	SkillGames int      `json:"skill_games"`
	Results    []Result `json:"results"`
}

// Result is what a study found of one version.
type Result struct {
	Swept catalog.Settings `json:"swept"`
	Outcome
	// Skill is a strong bot's share of the decided games against normal ones.
	Skill   *stats.Estimate `json:"skill,omitempty"`
	Roaches *RoachFindings  `json:"roaches,omitempty"`
	// Verdict is [Good] or [Unsure] alone, or the version's flaws.
	Verdict []Verdict `json:"verdict"`
}

// Outcome is how games between equal bots ended.
type Outcome struct {
	Games int `json:"games"`
	// Wins has a share for each seat, from 1.
	Wins []Share `json:"wins"`
	// Draws came by the rules, and Unfinished games reached the move limit.
	Draws      Share  `json:"draws"`
	Unfinished Share  `json:"unfinished"`
	Length     Length `json:"length"`
}

// Share is a number of games, and its part of all with a 95% interval.
type Share struct {
	Count int `json:"count"`
	stats.Estimate
}

func shareOf(count, games int) Share { return Share{count, stats.Wilson(count, games)} }

// Length counts the moves of all the seats together, in every game. Skipped turns are no moves.
type Length struct {
	Mean   stats.Estimate `json:"mean"`
	P10    float64        `json:"p10"`
	Median float64        `json:"median"`
	P90    float64        `json:"p90"`
	// Histogram[i] counts the games of more than i×Step moves, up to (i+1)×Step.
	Step      int   `json:"histogram_step"`
	Histogram []int `json:"histogram"`
}

// ending is what an outcome needs of a game.
type ending struct {
	result     game.Result
	moves      int
	unfinished bool
}

func endingOf(match *game.Match) ending {
	limit, _ := match.Record().Limit() // the match has judged it
	return ending{result: match.Result(), moves: match.Seq(), unfinished: match.Result() == game.Draw && match.Seq() >= limit}
}

func sumUp(endings []ending, seats int) Outcome {
	wins, moves := make([]int, seats), make([]int, len(endings))
	var draws, unfinished int
	for i, e := range endings {
		moves[i] = e.moves
		switch {
		case e.unfinished:
			unfinished++
		case e.result == game.Draw:
			draws++
		default:
			wins[e.result.Winner()-1]++
		}
	}
	games := len(endings)
	o := Outcome{Games: games, Draws: shareOf(draws, games), Unfinished: shareOf(unfinished, games), Length: measure(moves)}
	for _, won := range wins {
		o.Wins = append(o.Wins, shareOf(won, games))
	}
	return o
}

func measure(moves []int) Length {
	const mostBars = 30
	l := Length{Mean: stats.Mean(moves), P10: stats.Quantile(moves, 0.1), Median: stats.Quantile(moves, 0.5), P90: stats.Quantile(moves, 0.9)}
	longest := slices.Max(moves)
	for _, l.Step = range []int{1, 2, 5, 10, 20, 50, 100, 200, 500} {
		if longest <= mostBars*l.Step {
			break
		}
	}
	l.Histogram = make([]int, (longest-1)/l.Step+1)
	for _, n := range moves {
		l.Histogram[(n-1)/l.Step]++
	}
	return l
}

// Verdict answers "is this version a good game?". Its words are the message "lab.verdict.VERDICT".
type Verdict string

// The verdicts. A flaw is named only when the whole interval shows it.
const (
	Good Verdict = "good"
	// Unsure is a figure that is out of bounds by less than its interval.
	Unsure Verdict = "unsure"
	// Lopsided is a seat whose share of the wins is more than 5 points from even.
	Lopsided Verdict = "lopsided"
	// Stalls is more than 1% of games unfinished.
	Stalls Verdict = "stalls"
	// Lottery is a strong bot that wins less than 5 points more than an even share.
	Lottery Verdict = "lottery"
	// Short and Long are a median game of Roaches outside 40 to 90 moves.
	Short Verdict = "short"
	Long  Verdict = "long"
)

const (
	// Tolerance is how far from even a fair share of the wins may be.
	Tolerance                 = 0.05
	mostUnfinished            = 0.01
	shortestGood, longestGood = 40, 90
	// The fewest games that can show a flaw, and that can show a version to be good.
	fewestToBlame, fewestToPraise = 20, 100
)

func (r *Result) judge() {
	unsure := false
	demand := func(e stats.Estimate, least, most float64, flaw Verdict) {
		const rounding = 1e-9
		least, most = least-rounding, most+rounding
		if (e.High < least || e.Low > most) && !slices.Contains(r.Verdict, flaw) {
			r.Verdict = append(r.Verdict, flaw)
		}
		unsure = unsure || e.Value < least || e.Value > most
	}
	even, decided := 1/float64(len(r.Wins)), r.Games-r.Draws.Count-r.Unfinished.Count
	for _, won := range r.Wins {
		demand(stats.Wilson(won.Count, decided), even-Tolerance, even+Tolerance, Lopsided)
	}
	demand(r.Unfinished.Estimate, 0, mostUnfinished, Stalls)
	if r.Skill != nil {
		demand(*r.Skill, even+Tolerance, 1, Lottery)
	}
	if r.Roaches != nil && r.Length.Median < shortestGood {
		r.Verdict = append(r.Verdict, Short)
	}
	if r.Roaches != nil && r.Length.Median > longestGood {
		r.Verdict = append(r.Verdict, Long)
	}
	switch {
	case len(r.Verdict) > 0 && r.Games >= fewestToBlame:
	case unsure || r.Games < fewestToPraise:
		r.Verdict = []Verdict{Unsure}
	default:
		r.Verdict = []Verdict{Good}
	}
}
