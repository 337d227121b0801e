package sqlstore

import (
	"context"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"
	"time"

	"github.com/gofrs/flock"

	"github.com/igroteka/igroteka/internal/fault"
)

const (
	// handoverWait lets a server that was just killed die, and one that has just started announce itself.
	handoverWait  = time.Second
	handoverRetry = 50 * time.Millisecond
)

// Occupancy keeps other servers off a SQLite file, as they would not hear of each other's moves.
// The system ends it with the process, however that ends. It does not hinder a backup.
type Occupancy struct {
	// lock is nil for PostgreSQL, which any number of servers may share.
	lock *flock.Flock
	// notice is a file of its own, because Windows lets nobody read a locked one.
	notice string
}

// OccupiedError tells of the server that has the file. Its fields are empty if that one has not announced itself.
type OccupiedError struct {
	Address string `json:"address"`
	PID     int    `json:"pid"`
	path    string
}

func (e *OccupiedError) Error() string { return e.Unwrap().Error() }

func (e *OccupiedError) Unwrap() error {
	if e.Address == "" {
		return fault.New("store.occupied", "%s is in use by another server; stop it, or choose another file with --db", e.path)
	}
	return fault.New("store.occupied-at", "%s is in use by the server at %s (process %d); open that address, stop that server, or choose another file with --db",
		e.path, e.Address, e.PID)
}

// Occupy takes a database for one server, or gives an [OccupiedError]. Call it before [Open].
func Occupy(ctx context.Context, source string) (*Occupancy, error) {
	if IsPostgres(source) {
		return &Occupancy{}, nil
	}
	path, err := writablePath(source)
	if err != nil {
		return nil, errOccupy(err)
	}
	o := &Occupancy{lock: flock.New(path + "-lock"), notice: path + "-server"}
	wait, cancel := context.WithTimeout(ctx, handoverWait)
	defer cancel()
	if _, err = o.lock.TryLockContext(wait, handoverRetry); errors.Is(err, context.DeadlineExceeded) {
		occupied := &OccupiedError{path: source}
		if notice, err := os.ReadFile(o.notice); err == nil {
			_ = json.Unmarshal(notice, occupied) // the refusal stands without it
		}
		return nil, occupied
	} else if err != nil {
		return nil, errOccupy(err)
	}
	// This wipes the notice of a killed server, and shows that the folder can be written.
	if err := os.WriteFile(o.notice, nil, 0o600); err != nil {
		return nil, errors.Join(errOccupy(err), o.Close())
	}
	return o, nil
}

// writablePath makes the file if there is none, and returns the one name that all links to it lead to.
// SQLite would open a read-only file without a word, and give its side files the same rights.
func writablePath(path string) (string, error) {
	if err := createPrivate(path); err != nil {
		return "", err
	}
	path, err := filepath.EvalSymlinks(path)
	if err != nil {
		return "", err
	}
	for _, suffix := range []string{"", "-wal", "-shm"} {
		if file, err := os.OpenFile(path+suffix, os.O_RDWR, 0); err == nil {
			file.Close()
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return path, nil
}

func errOccupy(cause error) error {
	if failed, ok := errors.AsType[*fs.PathError](cause); ok && (errors.Is(cause, fs.ErrPermission) || errors.Is(cause, syscall.EROFS)) {
		return fault.New("store.unwritable", "%s cannot be written, so no move could be kept; allow writing to it and to its folder, or choose another file with --db", failed.Path)
	}
	return errOpen(cause)
}

// Announce leaves the server's address for those who find the file occupied.
func (o *Occupancy) Announce(address string) error {
	if o.lock == nil {
		return nil
	}
	notice, err := json.Marshal(OccupiedError{Address: address, PID: os.Getpid()})
	if err != nil {
		return err
	}
	return os.WriteFile(o.notice, notice, 0o600)
}

// Close frees the file. The lock's own file stays: were it removed, two servers could each lock one of that name.
func (o *Occupancy) Close() error {
	if o.lock == nil {
		return nil
	}
	_ = os.Remove(o.notice) // it is believed only while the lock is held
	return o.lock.Unlock()
}
