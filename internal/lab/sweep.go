package lab

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

// Sweep is a setting with the values to try.
type Sweep struct {
	Key    string
	Values []string
}

// ParseSweep reads values and ranges of whole numbers, such as "rules=classic,master" or "swarm=12,16..20".
func ParseSweep(s string) (Sweep, error) {
	key, list, _ := strings.Cut(s, "=")
	sweep := Sweep{Key: textfile.Fold(key)}
	for item := range strings.SplitSeq(list, ",") {
		item = textfile.Fold(item)
		low, high, isRange := strings.Cut(item, "..")
		from, errFrom := strconv.ParseUint(strings.TrimSpace(low), 10, 31)
		to, errTo := strconv.ParseUint(strings.TrimSpace(high), 10, 31)
		switch {
		case sweep.Key == "" || item == "" || isRange && (errFrom != nil || errTo != nil || from > to):
			return Sweep{}, fault.New("lab.sweep", "%q is not a sweep; write one like swarm=16..20 or rules=classic,master", fault.Clip(s))
		case len(sweep.Values) >= MaxVersions || isRange && to-from >= MaxVersions:
			return Sweep{}, errTooManyVersions()
		case !isRange:
			sweep.Values = append(sweep.Values, item)
		default:
			for n := from; n <= to; n++ {
				sweep.Values = append(sweep.Values, strconv.FormatUint(n, 10))
			}
		}
	}
	return sweep, nil
}

func errTooManyVersions() error {
	return fault.New("lab.versions", "a study may have at most %d versions; sweep fewer values", MaxVersions)
}

// sweep returns a version for every combination of values. The last sweep varies fastest.
func (v Version) sweep(sweeps []Sweep) ([]Version, error) {
	versions := []Version{v}
	for i, s := range sweeps {
		if slices.ContainsFunc(sweeps[:i], func(earlier Sweep) bool { return earlier.Key == s.Key }) {
			return nil, fault.New("lab.swept-twice", "%q is swept twice; give all its values at once, with commas", fault.Clip(s.Key))
		}
		if len(versions)*len(s.Values) > MaxVersions {
			return nil, errTooManyVersions()
		}
		var varied []Version
		for _, base := range versions {
			for _, value := range s.Values {
				settings := catalog.Settings{}
				maps.Copy(settings, base.Settings)
				settings[s.Key] = value
				varied = append(varied, Version{Game: v.Game, Seats: v.Seats, Settings: settings})
			}
		}
		versions = varied
	}
	return versions, nil
}
