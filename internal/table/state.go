package table

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/store"
)

const stateFormat = 1

// state is what is stored of a table beside its moves, as JSON.
type state struct {
	Format int `json:"format"`
	Setup
	// Settings are the changes to the preset that a rematch repeats.
	Settings catalog.Settings `json:"settings,omitempty"`
	// Note is the [Plan.Note].
	Note string `json:"note,omitzero"`
	// Rolls and Verbs are the [Plan]'s.
	Rolls []int     `json:"rolls,omitempty"`
	Verbs bot.Verbs `json:"verbs,omitempty"`
	// Seed is the source of all chance at the table.
	Seed string `json:"seed"`
	// Header is the record's, with numbers for names, so that it outlasts a renaming.
	Header string `json:"header"`
	// Roll follows the last move, where the seed does not say what it is.
	Roll int `json:"roll,omitzero"`
	// Left is the milliseconds on a clock that is stopped: by a pause, or by a stand-in who took over in mid-turn.
	Left int64 `json:"left,omitzero"`
}

func readState(text string) (*state, error) {
	st := new(state)
	if err := json.Unmarshal([]byte(text), st); err != nil {
		return nil, err
	}
	if st.Format != stateFormat {
		return nil, fmt.Errorf("the state has format %d, and this program reads %d", st.Format, stateFormat)
	}
	return st, nil
}

// fits reports whether the seat to move and the winner are among the seats.
func (st *state) fits(t store.Table) bool {
	return t.Turn >= 0 && max(t.Turn, int(st.Result.Winner()), 1) <= len(st.Seats)
}

func (st *state) clone() *state {
	clone := *st
	clone.Seats = slices.Clone(st.Seats)
	return &clone
}

// same is asked at every move, so the seats, which are most of a state, are compared without reflection.
func (st *state) same(other *state) bool {
	rest := *st
	rest.Seats = other.Seats
	return slices.Equal(st.Seats, other.Seats) && reflect.DeepEqual(&rest, other)
}

func (st *state) summary(t store.Table) Summary {
	return Summary{ID: t.ID, Group: t.Group, Setup: &st.Setup, Seq: t.Seq, Turn: game.Seat(t.Turn), Updated: time.UnixMilli(t.Updated)}
}

// guests lists the guests in whose lists the table stands.
func (st *state) guests() []string {
	guests := []string{st.Owner.Guest}
	for _, seat := range st.Seats {
		guests = append(guests, seat.Guest)
	}
	slices.Sort(guests)
	return slices.DeleteFunc(slices.Compact(guests), func(id string) bool { return id == "" })
}

func (st *state) header() (game.Header, error) {
	record, err := game.ReadRecord(strings.NewReader(st.Header))
	return record.Header, err
}

func (st *state) setHeader(h game.Header) {
	h.Players = numbers(h.Seats())
	st.Header = h.String()
}

// numbers stand in for the names of so many players.
func numbers(seats int) []string {
	names := make([]string, seats)
	for i := range names {
		names[i] = strconv.Itoa(i + 1)
	}
	return names
}

// commitment binds the server to its maze and its dice without showing them.
func (st *state) commitment() string {
	sum := sha256.Sum256([]byte(st.Seed + "\n" + st.Header))
	return hex.EncodeToString(sum[:])
}

// chance derives random bytes for one purpose, which tell nothing of those for another.
func (st *state) chance(purpose string) [32]byte {
	return sha256.Sum256([]byte(st.Seed + ":" + purpose))
}

func (st *state) rng(purpose string) *rand.Rand { return rand.New(rand.NewChaCha8(st.chance(purpose))) }

// roll returns the roll of the die that follows so many others. Players check it, so the formula is fixed.
func (st *state) roll(earlier, faces int) int {
	if len(st.Rolls) > 0 {
		return st.Rolls[earlier%len(st.Rolls)]
	}
	sum := st.chance(strconv.Itoa(earlier))
	return 1 + int(binary.BigEndian.Uint32(sum[:])%uint32(faces))
}
