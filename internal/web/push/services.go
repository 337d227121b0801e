package push

import (
	"net/http"
	"regexp"
	"strconv"
	"sync"
	"time"

	"github.com/igroteka/igroteka/internal/fault"
)

const (
	maxEndpoint = 2048

	// A service that asks for a pause may not say how long, or may say too much.
	usualPause   = time.Minute
	longestPause = time.Hour
)

// knownEndpoint matches the addresses that the push services of Google, Mozilla, Apple and Microsoft
// give out. It spells out the whole address, so that no two readers can differ over which host is meant.
var knownEndpoint = regexp.MustCompile(`^https://(?:(fcm\.googleapis\.com|jmt17\.google\.com)|` +
	`[a-z0-9-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))/(?:[\w.~:/?=&+-]|%[[:xdigit:]]{2})+$`)

var errService = fault.New("push.service", "this browser's notification service is not one that the server knows; try Chrome, Firefox, Safari or Edge")

// serviceOf names the push service of an endpoint, and refuses any other address.
func serviceOf(endpoint string) (string, error) {
	if len(endpoint) <= maxEndpoint {
		if match := knownEndpoint.FindStringSubmatch(endpoint); match != nil {
			return match[1] + match[2], nil
		}
	}
	return "", errService
}

// pauses has the times until which services want no messages.
type pauses struct{ ends sync.Map }

func (p *pauses) end(service string) time.Time {
	stored, _ := p.ends.Load(service)
	end, _ := stored.(time.Time)
	return end
}

// begin takes a Retry-After header: seconds, or a date.
func (p *pauses) begin(service, retryAfter string) {
	length := usualPause
	if seconds, err := strconv.ParseInt(retryAfter, 10, 32); err == nil {
		length = time.Duration(seconds) * time.Second
	} else if date, err := http.ParseTime(retryAfter); err == nil {
		length = time.Until(date)
	}
	p.ends.Store(service, time.Now().Add(min(max(length, time.Second), longestPause)))
}
