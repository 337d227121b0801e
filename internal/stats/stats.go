// Package stats sums up samples of games. Every interval is at 95% confidence.
package stats

import (
	"math"
	"slices"
)

// z is the 97.5th percentile of the normal distribution.
const z = 1.959963984540054

// Estimate is a measured value with its confidence interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// Number is what a sample is made of.
type Number interface {
	~int | ~int64 | ~float64
}

// Wilson estimates a rate by Wilson's score interval, which stays honest for
// few trials and for rates near 0 or 1. Without trials it is all of 0 to 1.
func Wilson(successes, trials int) Estimate {
	if trials == 0 {
		return Estimate{High: 1}
	}
	n := float64(trials)
	rate := float64(successes) / n
	centre := (rate + z*z/(2*n)) / (1 + z*z/n)
	margin := z * math.Sqrt(rate*(1-rate)/n+z*z/(4*n*n)) / (1 + z*z/n)
	// Rounding must not push an end past the rate, or out of 0 to 1.
	return Estimate{Value: rate, Low: min(max(centre-margin, 0), rate), High: max(min(centre+margin, 1), rate)}
}

// Mean estimates a mean by Student's interval. With fewer than two values there
// is no spread to go by, and the interval is the mean alone.
func Mean[T Number](sample []T) Estimate {
	var mean, squares float64
	for i, v := range sample {
		delta := float64(v) - mean
		mean += delta / float64(i+1)
		squares += delta * (float64(v) - mean)
	}
	margin := 0.0
	if n := len(sample); n > 1 {
		margin = student(n-1) * math.Sqrt(squares/float64(n-1)/float64(n))
	}
	return Estimate{Value: mean, Low: mean - margin, High: mean + margin}
}

// student returns the 97.5th percentile of Student's distribution, to 0.1%.
func student(freedom int) float64 {
	if exact := [...]float64{1: 12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365}; freedom < len(exact) {
		return exact[freedom]
	}
	// The first terms of the Cornish-Fisher expansion.
	n := float64(freedom)
	return z + (z*z*z+z)/(4*n) + (5*z*z*z*z*z+16*z*z*z+3*z)/(96*n*n) + 2.55/(n*n*n)
}

// Quantile returns the value below which a share q of the sample lies,
// interpolating between neighbours; 0.5 is the median. An empty sample gives 0.
// The sample need not be sorted, and is left as it is.
func Quantile[T Number](sample []T, q float64) float64 {
	if len(sample) == 0 {
		return 0
	}
	sorted := slices.Sorted(slices.Values(sample))
	place, part := math.Modf(min(max(q, 0), 1) * float64(len(sorted)-1))
	below, above := sorted[int(place)], sorted[min(int(place)+1, len(sorted)-1)]
	return float64(below) + part*float64(above-below)
}
