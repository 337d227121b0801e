package session

import (
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/roachkit/award"
)

const (
	profileFile    = "profile.json"
	profileVersion = 1
)

// Profile holds the wins at this keyboard that count toward the awards, and its one preference.
type Profile struct {
	Version int   `json:"version"`
	Wins    []Win `json:"wins"`
	// PassByHand turns off the auto-pass of Roaches.
	PassByHand bool `json:"passByHand,omitzero"`
}

// Win is a win that counts.
type Win struct {
	// Game is the name of the game's file, without the folder and the suffix.
	Game string    `json:"game"`
	Name string    `json:"name"`
	Seat game.Seat `json:"seat"`
	Time time.Time `json:"time"`
}

// Tally counts the wins by side.
func (p Profile) Tally() award.Wins {
	var tally award.Wins
	for _, win := range p.Wins {
		tally = tally.With(win.Seat)
	}
	return tally
}

// Earned returns the win that brought an award, if any has.
func (p Profile) Earned(a award.Award) (Win, bool) {
	var tally award.Wins
	for _, win := range p.Wins {
		if tally = tally.With(win.Seat); tally.Holds(a) {
			return win, true
		}
	}
	return Win{}, false
}

// Profile reads the profile. Before the first win it is empty.
func (st *Store) Profile() (Profile, error) {
	path := filepath.Join(st.Dir, profileFile)
	content, err := readText(path)
	if errors.Is(err, fs.ErrNotExist) {
		return Profile{Version: profileVersion, Wins: []Win{}}, nil
	}
	if err != nil {
		return Profile{}, errUnreadable(path, err)
	}
	var p Profile
	err = json.Unmarshal([]byte(content), &p)
	broken := func(w Win) bool { return w.Seat < 1 || w.Seat > 2 || game.CheckName(w.Name) != nil }
	switch {
	case p.Version > profileVersion:
		return Profile{}, errUnreadable(path, errLater(p.Version))
	case err != nil || p.Version < 1 || slices.ContainsFunc(p.Wins, broken):
		return Profile{}, errUnreadable(path, fault.New("local.profile", "the profile is damaged"))
	}
	return p, nil
}

// SetPassByHand keeps that preference. A profile that cannot be read is left as it is.
func (st *Store) SetPassByHand(byHand bool) error {
	profile, err := st.Profile()
	if err != nil {
		return err
	}
	profile.PassByHand = byHand
	return st.saveProfile(profile)
}

func (st *Store) saveProfile(p Profile) error {
	return writeJSON(filepath.Join(st.Dir, profileFile), p)
}

// Credit is what a finished game did for the profile. It is zero unless a
// person has won a game that has awards.
type Credit struct {
	Verdict award.Verdict
	// Earned lists the awards that this win brought.
	Earned []award.Award
}

func (st *Store) credit(s *Session) (Credit, error) {
	record := s.match.Record()
	winner := record.Result.Winner()
	if winner == 0 || s.Plan.Player(winner).Bot != "" {
		return Credit{}, nil
	}
	opponent := s.Plan.Players[int(winner)%len(s.Plan.Players)]
	verdict := award.Judge(award.Facts{
		Record: record, Seat: winner, Opponent: opponent.Bot,
		Preset: s.Plan.Preset, Changed: s.Plan.Changed(s.Game),
		Hinted: slices.Contains(s.aids.Hinted, winner), Practice: s.aids.TakenBack > 0,
	})
	if verdict == award.OtherGame {
		return Credit{}, nil
	}
	credit := Credit{Verdict: verdict}
	if verdict != award.Counts {
		return credit, nil
	}
	profile, err := st.Profile()
	if err != nil || slices.ContainsFunc(profile.Wins, func(w Win) bool { return w.Game == s.id }) {
		return credit, err
	}
	credit.Earned = profile.Tally().Earns(winner)
	profile.Wins = append(profile.Wins, Win{Game: s.id, Name: s.Plan.Player(winner).Name, Seat: winner, Time: time.Now().Truncate(time.Second)})
	return credit, st.saveProfile(profile)
}
