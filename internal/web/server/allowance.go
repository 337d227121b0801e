package server

import (
	"maps"

	"golang.org/x/time/rate"
)

const (
	// The last quarter of an allowance is its reserve, in which each guest has a tenth of the whole allowance.
	reserves = 4
	parts    = 10
)

// allowance is how often an address may do something. One guest cannot use it up, and so shut out a whole class.
type allowance struct {
	whole *rate.Limiter
	// drawn has the parts of those who have drawn on the reserve of late.
	drawn map[string]*rate.Limiter
}

func newAllowance(pace rate.Limit, burst int) *allowance {
	return &allowance{whole: rate.NewLimiter(pace, burst), drawn: map[string]*rate.Limiter{}}
}

// allow charges one of those at the address, or refuses. It is not safe for concurrent use.
func (a *allowance) allow(who string) bool {
	switch left := a.whole.Tokens(); {
	case left < 1:
		return false
	case left < float64(a.whole.Burst())/reserves && !a.partOf(who).Allow():
		return false
	default:
		return a.whole.Allow()
	}
}

func (a *allowance) partOf(who string) *rate.Limiter {
	if a.drawn[who] == nil {
		maps.DeleteFunc(a.drawn, func(_ string, part *rate.Limiter) bool { return part.Tokens() >= float64(part.Burst()) })
		a.drawn[who] = rate.NewLimiter(a.whole.Limit()/parts, a.whole.Burst()/parts)
	}
	return a.drawn[who]
}
