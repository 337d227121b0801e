// Package glicko is Mark Glickman's Glicko-2 rating system, with a ceiling on volatility.
package glicko

import "math"

const (
	// scale turns points into the units of the formulas.
	scale = 400 / math.Ln10
	// tau limits how fast volatility changes.
	tau = 0.5
	// MaxVolatility keeps a player who loses on purpose from buying larger gains with it.
	MaxVolatility = 0.09
	// MaxDeviation is that of a player of whom nothing is known.
	MaxDeviation = 350
	// leastChance keeps the formulas finite however far apart two ratings are.
	leastChance = 1e-9
	tolerance   = 1e-6
)

// Rating is an estimate of a player's strength.
type Rating struct {
	Points float64 `json:"points"`
	// Deviation is the standard deviation of the points.
	Deviation float64 `json:"deviation"`
	// Volatility is how much the strength is expected to change in one period.
	Volatility float64 `json:"volatility,omitzero"`
}

// Newcomer returns the rating of one who has not played.
func Newcomer() Rating { return Rating{Points: 1500, Deviation: MaxDeviation, Volatility: 0.06} }

// The scores.
const (
	Loss = 0.0
	Draw = 0.5
	Win  = 1.0
)

// Encounter is a score against one rival.
type Encounter struct {
	Rival Rating  `json:"rival"`
	Score float64 `json:"score"`
}

// Meet compares two players of a game by their scores in it. Two losers are not compared: the game
// does not say which is the better, and a tie would raise whoever loses beside stronger players.
func Meet(rival Rating, score, rivalsScore float64) (e Encounter, compared bool) {
	e.Rival = Rating{Points: rival.Points, Deviation: rival.Deviation}
	switch {
	case score > rivalsScore:
		e.Score = Win
	case score == rivalsScore:
		e.Score = Draw
	}
	return e, score != Loss || rivalsScore != Loss
}

// Lead returns by how many points a player is the stronger who scores a share of the games, from 0 to 1.
func Lead(score float64) float64 { return scale * math.Log(score/(1-score)) }

// Idle returns the rating after so many periods without a game.
func (r Rating) Idle(periods float64) Rating {
	r.Deviation = min(math.Hypot(r.Deviation, scale*r.Volatility*math.Sqrt(max(periods, 0))), MaxDeviation)
	return r
}

// After returns the rating after one period with those encounters.
func (r Rating) After(encounters []Encounter) Rating {
	var information, surprise float64
	for _, e := range encounters {
		g := 1 / math.Sqrt(1+3*square(e.Rival.Deviation/scale/math.Pi))
		expected := 1 / (1 + math.Exp(-g*(r.Points-e.Rival.Points)/scale))
		expected = min(max(expected, leastChance), 1-leastChance)
		information += g * g * expected * (1 - expected)
		surprise += g * (e.Score - expected)
	}
	if information == 0 {
		return r.Idle(1)
	}
	sigma := min(r.nextVolatility(1/information, surprise/information), MaxVolatility)
	variance := 1 / (1/(square(r.Deviation/scale)+square(sigma)) + information)
	return Rating{
		Points:     r.Points + scale*variance*surprise,
		Deviation:  min(scale*math.Sqrt(variance), MaxDeviation),
		Volatility: sigma,
	}
}

// nextVolatility is step 5 of Glickman's description, in his letters. It finds the root of f by the Illinois method.
func (r Rating) nextVolatility(v, delta float64) float64 {
	spread, start := square(r.Deviation/scale)+v, math.Log(square(r.Volatility))
	f := func(x float64) float64 {
		ex := math.Exp(x)
		return ex*(square(delta)-spread-ex)/(2*square(spread+ex)) - (x-start)/square(tau)
	}
	a, b := start, start-tau
	if square(delta) > spread {
		b = math.Log(square(delta) - spread)
	} else {
		for f(b) < 0 {
			b -= tau
		}
	}
	for fa, fb := f(a), f(b); math.Abs(b-a) > tolerance; {
		c := a + (a-b)*fa/(fb-fa)
		fc := f(c)
		if fc*fb <= 0 {
			a, fa = b, fb
		} else {
			fa /= 2
		}
		b, fb = c, fc
	}
	return math.Exp(a / 2)
}

func square(x float64) float64 { return x * x }
