// Package storetest is the contract that every [store.Store] keeps.
//
// A feature adds a file of cases here and lists them in [Run]. If its rows
// belong to a guest, it also adds one to fill, in personal.go.
package storetest

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

// Subject is an empty store.
type Subject struct {
	store.Store
	// Other is a second way to the same data: another node if there can be one, or else the same store.
	Other store.Store
	// Pass moves [store.Leases.Uptime] on, as if that long had passed with heartbeats.
	// Outage has that long pass with none. Either may show only after the next beat.
	Pass, Outage func(time.Duration)
}

// Run checks the whole contract. It calls with for each case, which must call test with a new subject.
func Run(t *testing.T, with func(t *testing.T, test func(*testing.T, Subject))) {
	for name, check := range map[string]func(*suite){
		"a table comes back whole":        tableComesBackWhole,
		"load gives what is new":          loadGivesWhatIsNew,
		"only the next version is taken":  onlyTheNextVersionIsTaken,
		"one of many racers wins":         oneOfManyRacersWins,
		"a bad change fails alone":        badChangeFailsAlone,
		"a table is deleted whole":        tableIsDeletedWhole,
		"lists of tables":                 listsOfTables,
		"lists follow the state":          listsFollowTheState,
		"idle tables":                     idleTables,
		"uptime":                          uptime,
		"leases":                          leases,
		"the longest due is claimed":      longestDueIsClaimed,
		"only a held lease is renewed":    onlyHeldLeaseIsRenewed,
		"nodes hear each other":           nodesHearEachOther,
		"guests":                          guests,
		"a guest's rows":                  rowsOfGuest,
		"a guest is deleted whole":        guestIsDeletedWhole,
		"a stranger keeps nothing":        strangerKeepsNothing,
		"an ended context stops the call": endedContextStopsTheCall,
		"codes":                           codes,
		"the keys for notifications":      pushKeys,
		"subscriptions":                   subscriptions,
		"sightings":                       sightings,
		"calls":                           calls,
		"notebooks":                       notebooks,
		"designs":                         designs,
		"shared designs":                  sharedDesigns,
		"a design is its owner's":         designIsItsOwners,
		"a full library":                  fullLibrary,
		"rulesets":                        rulesets,
		"too many rulesets":               tooManyRulesets,
		"results come with the change":    resultsComeWithTheChange,
		"results are counted once":        resultsAreCountedOnce,
		"challenges":                      challenges,
		"too many challenges":             tooManyChallenges,
		"leaders":                         leaders,
		"logs":                            logs,
		"too many logs":                   tooManyLogs,
		"classes":                         classes,
		"a class's lock":                  classLock,
		"tournaments":                     tournaments,
		"rounds":                          rounds,
		"pupils":                          pupils,
		"pupils change whole or not":      pupilsChangeWholeOrNot,
		"pupils change in turn":           pupilsChangeInTurn,
		"daily mazes":                     dailyMazes,
		"daily tries":                     dailyTries,
		"daily results":                   dailyResults,
		"adventurers":                     adventurers,
		"attempts at levels":              attempts,
	} {
		t.Run(name, func(t *testing.T) {
			with(t, func(t *testing.T, s Subject) { check(&suite{Subject: s, t: t, ctx: t.Context()}) })
		})
	}
}

// suite is a subject under test.
type suite struct {
	Subject
	t   *testing.T
	ctx context.Context
}

func (s *suite) ok(errs ...error) {
	s.t.Helper()
	if err := errors.Join(errs...); err != nil {
		s.t.Fatal(err)
	}
}

func (s *suite) gives(what string, err, want error) {
	s.t.Helper()
	if !errors.Is(err, want) {
		s.t.Errorf("%s: got %v, want %v", what, err, want)
	}
}

func (s *suite) fails(what string, err error) {
	s.t.Helper()
	if err == nil {
		s.t.Errorf("%s: no error", what)
	}
}

// same takes a list of nothing, nil or not, to be nil.
func (s *suite) same(what string, got, want any) {
	s.t.Helper()
	if v := reflect.ValueOf(got); v.Kind() == reflect.Slice && v.Len() == 0 {
		got = nil
	}
	if !reflect.DeepEqual(got, want) {
		s.t.Errorf("%s:\n got %+v\nwant %+v", what, got, want)
	}
}

// race has so many callers start at once, on both nodes, and returns what each was told.
func (s *suite) race(callers int, call func(node store.Store, i int) error) []error {
	results := make([]error, callers)
	var wg sync.WaitGroup
	for i := range results {
		wg.Go(func() { results[i] = call([]store.Store{s.Store, s.Other}[i%2], i) })
	}
	wg.Wait()
	return results
}

// winner returns the one racer who succeeded. All the others must have been refused in one way.
func (s *suite) winner(results []error, refusal error) int {
	s.t.Helper()
	won := slices.Index(results, nil)
	for i, err := range results {
		if won < 0 || i != won && !errors.Is(err, refusal) {
			s.t.Fatalf("want one winner, and %q for the rest; got %v", refusal, results)
		}
	}
	return won
}

func (s *suite) guest(name string) string {
	s.t.Helper()
	guest, _, err := s.CreateGuest(s.ctx, name)
	s.ok(err)
	return guest.ID
}

// nextMillisecond gives what follows a later timestamp than what came before.
func nextMillisecond() { time.Sleep(time.Millisecond) }

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func second[T any](_ T, err error) error { return err }
