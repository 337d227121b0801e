package session

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

const (
	savesFolder    = "saves"
	finishedFolder = "finished"
	saveSuffix     = ".txt"
)

// Store is the user's data folder: a file for each game, and the profile.
type Store struct {
	Dir   string
	Games catalog.List
}

// Start begins a session on a match from [Plan.Deal]. It touches no other game.
func (st *Store) Start(g catalog.Game, p Plan, match *game.Match) *Session {
	return st.open(&Session{Game: g, Plan: p, match: match, id: newID(g.Name)})
}

// Deal begins a session in which the computer draws every maze.
func (st *Store) Deal(p Plan) (*Session, error) {
	g, err := st.Games.Find(p.Game)
	if err != nil {
		return nil, err
	}
	match, err := p.Deal(g, nil)
	if err != nil {
		return nil, err
	}
	return st.Start(g, p, match), nil
}

// Resume carries on a saved game.
func (st *Store) Resume(saved Saved) (*Session, error) {
	s, err := st.read(saved.id)
	if err != nil {
		return nil, err
	}
	return st.open(s), nil
}

func (st *Store) open(s *Session) *Session {
	s.store, s.bots = st, map[game.Seat]bot.Player{}
	s.settle()
	return s
}

// Saved describes an unfinished game.
type Saved struct {
	Plan  Plan
	Moves int
	Time  time.Time

	id string
}

// Unfinished lists the saved games, the latest first, and an error for each
// file that cannot be opened. Such a file is left as it is.
func (st *Store) Unfinished() (saves []Saved, damaged []error) {
	folder := filepath.Join(st.Dir, savesFolder)
	entries, err := os.ReadDir(folder)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		damaged = append(damaged, errUnreadable(folder, err))
	}
	for _, entry := range entries {
		id, isSave := strings.CutSuffix(entry.Name(), saveSuffix)
		info, err := entry.Info()
		if !isSave || err != nil || !info.Mode().IsRegular() {
			continue
		}
		if s, err := st.read(id); err != nil {
			damaged = append(damaged, err)
		} else {
			saves = append(saves, Saved{Plan: s.Plan, Moves: s.Moves(), Time: info.ModTime(), id: id})
		}
	}
	slices.SortStableFunc(saves, func(a, b Saved) int { return b.Time.Compare(a.Time) })
	return saves, damaged
}

// Delete throws a saved game away.
func (st *Store) Delete(saved Saved) error {
	path := st.path(savesFolder, saved.id)
	return errUnwritable(path, os.Remove(path))
}

// Path returns the file that holds a session's game.
func (s *Session) Path() string {
	if s.Over() && s.saveErr == nil {
		return s.store.path(finishedFolder, s.id)
	}
	return s.store.path(savesFolder, s.id)
}

func (st *Store) path(folder, id string) string { return filepath.Join(st.Dir, folder, id+saveSuffix) }

func newID(gameName string) string {
	return time.Now().Format("2006-01-02-1504-") + gameName + "-" + strings.ToLower(rand.Text()[:6])
}

func (st *Store) read(id string) (*Session, error) {
	path := st.path(savesFolder, id)
	f, err := os.Open(path)
	if err != nil {
		return nil, errUnreadable(path, err)
	}
	defer f.Close()
	s, err := readSave(st.Games, f)
	if err != nil {
		return nil, errUnreadable(path, err)
	}
	s.id = id
	return s, nil
}

func (st *Store) save(s *Session) error {
	content, err := formatSave(heading{s.Plan, s.aids}, s.match.Record())
	if err != nil || content == s.saved {
		return err
	}
	// If another terminal has played on in this game, both lines of play are kept.
	if onDisk, _ := readText(st.path(savesFolder, s.id)); onDisk != s.saved {
		s.id, s.saved = newID(s.Game.Name), ""
	}
	if err := writeFile(st.path(savesFolder, s.id), []byte(content)); err != nil {
		return err
	}
	s.saved = content
	return nil
}

// finish credits a game and only then puts it away, so that a win which the
// profile could not take is offered to it again on resuming.
func (st *Store) finish(s *Session) (Credit, error) {
	credit, err := st.credit(s)
	if err != nil {
		return Credit{}, err
	}
	to := st.path(finishedFolder, s.id)
	if err = os.MkdirAll(filepath.Dir(to), 0o700); err == nil {
		err = os.Rename(st.path(savesFolder, s.id), to)
	}
	return credit, errUnwritable(to, err)
}

func readText(path string) (string, error) {
	f, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer f.Close()
	return textfile.Read(f)
}

// writeFile leaves either the old file or the new one, whenever the program stops.
func writeFile(path string, data []byte) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return errUnwritable(path, err)
	}
	f, err := os.CreateTemp(filepath.Dir(path), ".*.tmp")
	if err != nil {
		return errUnwritable(path, err)
	}
	_, err = f.Write(data)
	if err = errors.Join(err, f.Sync(), f.Close()); err == nil {
		err = os.Rename(f.Name(), path)
	}
	if err != nil {
		_ = os.Remove(f.Name())
	}
	return errUnwritable(path, err)
}

func errUnreadable(path string, cause error) error {
	if f, ok := errors.AsType[*fault.Error](cause); ok && f.Line > 0 {
		path += ":" + strconv.Itoa(f.Line)
	}
	return fault.New("local.unreadable", "%s: %v; the file is left as it is", path, withoutPath(cause))
}

func errUnwritable(path string, cause error) error {
	if cause == nil {
		return nil
	}
	return fault.New("local.unwritable", "cannot save (%v): %s", withoutPath(cause), path)
}

func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

func writeJSON(path string, value any) error {
	data, err := json.MarshalIndent(value, "", "  ")
	if err != nil {
		return err
	}
	return writeFile(path, append(data, '\n'))
}
