package session

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/textfile"
)

// Session is one game in progress. It hands out the view alone until the game
// is over. It is not safe for concurrent use, but see [Session.BotMove].
type Session struct {
	Game catalog.Game
	Plan Plan

	match *game.Match
	aids  aids
	bots  map[game.Seat]bot.Player
	store *Store
	id    string
	// saved is the text of the save as it was last read or written.
	saved   string
	saveErr error
	credit  Credit
}

// View returns the game as everybody knows it.
func (s *Session) View() game.View { return s.match.View() }

// Record returns the game with its secrets, once it is over.
func (s *Session) Record() (game.Record, bool) {
	if !s.Over() {
		return game.Record{}, false
	}
	return s.match.Record(), true
}

// Over reports whether the game has ended.
func (s *Session) Over() bool { return s.match.Result() != game.Open }

// Turn returns the seat to move, or 0 after the end.
func (s *Session) Turn() game.Seat { return s.match.Turn() }

// Moves counts the moves made.
func (s *Session) Moves() int { return s.match.Seq() }

// Actions lists what the seat to move may do.
func (s *Session) Actions() []string { return s.match.Actions(s.Turn()) }

// SaveError says why the game as it stands is not on disk, or returns nil. Play goes on regardless.
func (s *Session) SaveError() error { return s.saveErr }

// Credit says what the finished game did for the profile.
func (s *Session) Credit() Credit { return s.credit }

// BotsTurn reports whether a bot is to move.
func (s *Session) BotsTurn() bool { return !s.Over() && s.Plan.Player(s.Turn()).Bot != "" }

// People lists the people who are still in the game, from the one who moves soonest.
func (s *Session) People() []game.Seat {
	people := slices.DeleteFunc(s.Plan.People(), func(seat game.Seat) bool { return !s.match.Playing(seat) })
	next, _ := slices.BinarySearch(people, s.Turn())
	return slices.Concat(people[next:], people[:next])
}

// Undecided lists those of [Session.People] who have no draw offer standing.
func (s *Session) Undecided() []game.Seat {
	offers := s.match.Offers()
	return slices.DeleteFunc(s.People(), func(seat game.Seat) bool { return slices.Contains(offers, seat) })
}

// OwnMaze returns the maze that the only person at the keyboard made for the
// seat that walks it. With more people it is a secret from one of them.
func (s *Session) OwnMaze() (drawer game.Seat, maze grid.Drawing, ok bool) {
	people := s.Plan.People()
	if len(people) != 1 {
		return 0, grid.Drawing{}, false
	}
	key := s.Plan.Draws(s.Game, people[0])
	if key == "" {
		return 0, grid.Drawing{}, false
	}
	maze, err := s.match.Record().Drawing(key)
	return people[0], maze, err == nil
}

// Play carries out a seat's action, rolls the die for the next move and saves.
// An error means that the action was refused and nothing has changed.
func (s *Session) Play(seat game.Seat, action string) error {
	takesTurn := seat == s.Turn() && textfile.Fold(action) != game.OfferDraw
	if _, err := s.match.Apply(game.Line{Seat: seat, Action: action, Hinted: takesTurn && s.aids.Advised}); err != nil {
		return err
	}
	s.aids.Advised = s.aids.Advised && !takesTurn
	for _, agreeing := range bot.AgreeToDraw(s.match, s.Plan.levels()) {
		_, _ = s.match.Play(agreeing, game.OfferDraw) // it is playing and has not offered, so never refused
	}
	s.settle()
	return nil
}

// settle brings the game to where a move is awaited, and the disk up to date.
func (s *Session) settle() {
	if s.match.NeedsRoll() {
		// A roll follows from the seed, so quitting and resuming gains nobody a better one.
		dice := rand.New(rand.NewPCG(s.Plan.Seed, streamDice+uint64(s.Moves())))
		_, _ = s.match.Roll(1 + dice.IntN(s.Game.Die)) // wanted and in range, so never refused
	}
	s.saveErr = s.store.save(s)
	if s.Over() && s.saveErr == nil {
		s.credit, s.saveErr = s.store.finish(s)
	}
}

// BotMove returns the thinking of the bot whose turn it is. That works on a
// snapshot, so it may run on another goroutine, one at a time.
func (s *Session) BotMove() func(context.Context) (string, error) {
	seat, view := s.Turn(), s.View()
	if s.bots[seat] == nil && s.Game.NewBot != nil {
		s.bots[seat] = s.Game.NewBot(seat, s.botOptions(seat, s.Player(seat).Bot))
	}
	player := s.bots[seat]
	return func(ctx context.Context) (string, error) {
		if player == nil {
			return "", fault.New("local.no-bot", "%s has no bot", view.Game)
		}
		return player.Move(ctx, view)
	}
}

func (s *Session) botOptions(seat game.Seat, level bot.Level) bot.Options {
	return bot.Options{Level: level, Seed: rand.NewPCG(s.Plan.Seed, streamBots+uint64(seat)).Uint64(), Think: bot.DefaultThink}
}
