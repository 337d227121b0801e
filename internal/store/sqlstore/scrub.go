package sqlstore

import (
	"context"
	"errors"
	"sync"
	"time"
)

const (
	// maxRebuilt is the size of the largest file that is rebuilt after a deletion, since moves wait meanwhile.
	maxRebuilt = 64 << 20
	// restFactor is how many times longer than a scrub the pause after it is, so that deletions cannot hold up the games.
	restFactor = 4
	// scrubRetry is how soon a scrub is tried again, if a backup was reading or the disk was full.
	scrubRetry = time.Minute
)

// scrubber takes deleted text out of a SQLite file's bytes. secure_delete zeroes a row where it lies,
// but its earlier versions stay in the log, and about one row in a hundred has a copy in a page that
// it has moved out of. So the file is rebuilt, and the log emptied.
//
// The file's user_version is 0 while a scrub is owed: a kill does not lose
// that, and it is so in the files of releases that did not scrub.
type scrubber struct {
	mu     sync.Mutex
	rested time.Time
}

// scrubAfter follows a deletion that a person was told is for good, and passes on its error.
func (s *Store) scrubAfter(deletion error) error {
	if deletion == nil && !s.Shared() {
		// The rows are gone, and the caller must hear so, however the scrub goes.
		_, _ = s.exec(context.Background(), `PRAGMA user_version = 0`)
		_ = s.scrub()
	}
	return deletion
}

// keepScrubbing makes the scrubs that have failed, until the store closes.
func (s *Store) keepScrubbing() {
	for {
		select {
		case <-s.closing:
			return
		case <-time.After(scrubRetry):
			_ = s.scrub() // it stays owed
		}
	}
}

// scrub does nothing unless one is owed, so deletions that wait together share one.
func (s *Store) scrub() error {
	s.scrubber.mu.Lock()
	defer s.scrubber.mu.Unlock()
	ctx := context.Background()
	var scrubbed bool
	var size int64
	err := s.get(ctx, `SELECT user_version <> 0, page_count * page_size FROM pragma_user_version, pragma_page_count, pragma_page_size`, nil, &scrubbed, &size)
	if err != nil || scrubbed {
		return err
	}
	time.Sleep(time.Until(s.scrubber.rested))
	// This is the only connection that writes, so no deletion can come between the steps.
	conn, err := s.take(ctx, s.writer)
	if err != nil {
		return err
	}
	defer conn.Close()
	defer func(begun time.Time) { s.scrubber.rested = time.Now().Add(restFactor * time.Since(begun)) }(time.Now())
	run := func(query string) error {
		_, err := conn.ExecContext(ctx, query)
		return err
	}
	if size <= maxRebuilt {
		err = run(`VACUUM`)
	}
	// Only quick readers are waited for. Even after a failure this gives back the room that the log took.
	var busy bool
	err = errors.Join(err,
		run(`PRAGMA busy_timeout = 100`),
		conn.QueryRowContext(ctx, `PRAGMA wal_checkpoint(TRUNCATE)`).Scan(&busy, new(int), new(int)),
		run(`PRAGMA `+sqliteWait))
	if err != nil || busy {
		return err
	}
	return run(`PRAGMA user_version = 1`)
}
