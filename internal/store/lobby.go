package store

import (
	"context"

	"github.com/igroteka/igroteka/internal/fault"
)

// MaxChallenges is the most challenges that are open at once. Nodes that add
// theirs at the same moment may each go one past it.
const MaxChallenges = 100

// ErrManyChallenges refuses one more than [MaxChallenges].
var ErrManyChallenges = fault.New("lobby.full", "%d challenges are open already; take one of them", MaxChallenges)

// Challenge is a guest's offer of a game to anybody. A guest has one at most.
type Challenge struct {
	ID string
	// Poster has the guest's present name, which is not stored with the challenge.
	Poster       Guest
	Game, Preset string
	// Clock is the seconds for a move, and Expires is in Unix milliseconds.
	Clock   int
	Expires int64
	Taken   bool
	// Rating is the poster's when they posted, or 0 if it was provisional.
	Rating int
}

// Challenges keeps the challenges. One is open until it is taken or expires. Now is in Unix milliseconds.
type Challenges interface {
	// PostChallenge puts a challenge in place of the guest's last one, or gives [ErrManyChallenges].
	PostChallenge(ctx context.Context, c Challenge, now int64) error
	// Challenges lists those that are open, and the guest's own in any state. It goes by their expiry.
	Challenges(ctx context.Context, guest string, now int64) ([]Challenge, error)
	// TakeChallenge marks a challenge as taken, or gives [ErrConflict] if it is not open.
	TakeChallenge(ctx context.Context, id string, now int64) error
	// ReopenChallenge undoes [Challenges.TakeChallenge].
	ReopenChallenge(ctx context.Context, id string) error
	// WithdrawChallenge deletes a guest's challenge, unless it is taken.
	WithdrawChallenge(ctx context.Context, guest string) error
}

// Leader is a line of a leaderboard.
type Leader struct {
	Name string
	// Result is the guest's last that is counted.
	Result
}

// Leaders keeps who has chosen to be on the leaderboard.
type Leaders interface {
	// SetListed puts a guest on the leaderboard, or takes them off.
	SetListed(ctx context.Context, guest string, listed bool) error
	// Listed reports whether a guest has chosen to be on it.
	Listed(ctx context.Context, guest string) (bool, error)
	// UncountedLeaders lists the listed guests who have a result in a game that is not counted yet.
	UncountedLeaders(ctx context.Context, game string) (guests []string, err error)
	// Leaders lists the listed guests who have at least so many counted results in a game, by their points from the highest.
	Leaders(ctx context.Context, game string, leastResults, most int) ([]Leader, error)
}
