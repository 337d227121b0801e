package session

import (
	"slices"
	"strings"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/i18n"
)

// Visitor is who comes to an online table.
type Visitor struct {
	Name string
	Lang i18n.Lang
	// Level is that of the bots that they seat, and of the mazes that the computer draws for them.
	Level bot.Level
}

// Online is a seat at an online table. It knows what the server last said, and
// is not safe for concurrent use: whatever waits for the network is a [Job].
type Online struct {
	Visitor
	// Close stops following the table. The seat is kept.
	Close func()

	store   *Store
	seat    remote.Seat
	code    string
	maze    string
	saveErr error

	news   <-chan remote.News
	state  remote.State
	heard  time.Time
	kind   catalog.Game
	view   game.View
	record *game.Record
	down   bool
	// sent is the seq of a move whose outcome has yet to be heard.
	sent int
	// left says that the seat was given up, and askedAgain that the person wants a rematch.
	left, askedAgain bool
}

const nothingSent = -1

// News is what [Online.Hear] must be given.
func (o *Online) News() <-chan remote.News { return o.news }

// Hear takes in news. An error means that the table cannot be followed any more.
func (o *Online) Hear(n remote.News) error {
	if o.down = n.Err != nil; o.down {
		if remote.Hopeless(n.Err) {
			return remote.Plainly(n.Err)
		}
		return nil
	}
	kind, err := o.store.Games.Find(n.State.Game)
	if err == nil {
		err = kind.CheckSeats(len(n.State.Seats))
	}
	if err != nil {
		return err
	}
	o.kind, o.state, o.view, o.heard, o.seat.Number = kind, n.State, n.State.View(), time.Now(), n.State.Seat
	if o.state.Seq != o.sent || o.Over() {
		o.sent = nothingSent
	}
	// A sealed table sends its view, which is no record.
	if g, match, err := o.store.Games.Replay(strings.NewReader(n.Record)); err == nil && g.Name == kind.Name && match.View().Seats() == o.view.Seats() {
		o.record = new(match.Record())
	}
	return nil
}

func (o *Online) keep(maze string) {
	o.maze = maze
	o.saveErr = o.store.saveTicket(ticket{Version: ticketVersion, Link: o.Link(), Name: o.Name, Token: o.seat.Token, Maze: maze})
}

// SaveError says why the key to the seat is not on disk, or returns nil. Play goes on regardless.
func (o *Online) SaveError() error { return o.saveErr }

// State returns the table as the server last told it.
func (o *Online) State() remote.State { return o.state }

// Table returns the table's address.
func (o *Online) Table() remote.Table { return o.seat.Table }

// Link returns the invitation.
func (o *Online) Link() string { return o.seat.Table.Link() }

// Code returns the invitation's short code, or "".
func (o *Online) Code() string { return o.code }

// Seat returns the person's seat, or 0 if they have lost or left it.
func (o *Online) Seat() game.Seat {
	if o.left {
		return 0
	}
	return o.state.Seat
}

// Own returns how the person's own seat stands.
func (o *Online) Own() remote.Sitter {
	if o.Seat() == 0 {
		return remote.Sitter{}
	}
	return o.state.Seats[o.Seat()-1]
}

// Down reports whether the line is broken just now.
func (o *Online) Down() bool { return o.down }

// Sending reports whether a move is on its way.
func (o *Online) Sending() bool { return o.sent != nothingSent }

// Waiting reports whether the game is yet to begin.
func (o *Online) Waiting() bool { return o.state.Status == remote.Waiting }

// Cancelled reports whether the table was closed before its game began.
func (o *Online) Cancelled() bool { return o.state.Ending == "cancelled" }

// AskedAgain reports whether the person has asked for a rematch.
func (o *Online) AskedAgain() bool { return o.askedAgain }

// MustDraw returns the size of the maze that the table awaits from the person, if it does.
func (o *Online) MustDraw() (grid.Size, bool) {
	size, err := o.view.Size(catalog.SizeKey)
	return size, err == nil && o.maze == "" && slices.Contains(o.state.ToDraw, o.Seat())
}

// TimeLeft returns what is on the clock of the seat to move, if one runs.
func (o *Online) TimeLeft() (time.Duration, bool) {
	left := time.Duration(o.state.Left)*time.Millisecond - time.Since(o.heard)
	return max(left, 0), o.state.Left > 0 && o.Turn() != 0 && !o.state.Paused
}

// Awaited returns the first seat but the person's own that holds the table up, or 0.
func (o *Online) Awaited() game.Seat {
	for i, sitter := range o.state.Seats {
		seat := game.Seat(i + 1)
		if seat != o.Seat() && sitter.Bot == "" && (seat == o.Turn() || o.Waiting() && !sitter.Ready) {
			return seat
		}
	}
	return 0
}

// Kind returns the game that is played.
func (o *Online) Kind() catalog.Game { return o.kind }

// Player returns who sits in a seat, with a bot's name in the visitor's language.
func (o *Online) Player(seat game.Seat) Player {
	sitter := o.state.Seats[seat-1]
	if sitter.StandIn || !slices.Contains(bot.Levels(), sitter.Bot) {
		return Player{Name: sitter.Name}
	}
	if c, known := sitter.Bot.Called(sitter.Name); known {
		sitter.Name = c.Name(o.Lang)
	}
	return Player{Name: sitter.Name, Bot: sitter.Bot}
}

// Here reports whether the seat is the person's.
func (o *Online) Here(seat game.Seat) bool { return seat != 0 && seat == o.Seat() }

// People has the person's seat, while they are in the game.
func (o *Online) People() []game.Seat {
	if o.state.Status != remote.Playing || o.Seat() == 0 || slices.Contains(o.state.Out, o.Seat()) {
		return nil
	}
	return []game.Seat{o.Seat()}
}

// PersonsTurn reports whether the table waits for the person's move.
func (o *Online) PersonsTurn() bool {
	return o.Here(o.Turn()) && !o.state.Paused && !o.Own().StandIn && !o.Sending()
}

// Actions lists what the person may do.
func (o *Online) Actions() []string { return slices.Clone(o.state.Actions) }

// View returns the game as everybody knows it.
func (o *Online) View() game.View {
	view := o.view
	view.Players = make([]string, o.view.Seats())
	for i := range view.Players {
		view.Players[i] = o.Player(game.Seat(i + 1)).Name
	}
	return view
}

// Turn returns the seat to move, or 0 before the start and after the end.
func (o *Online) Turn() game.Seat { return o.state.Turn }

// Moves counts the moves made.
func (o *Online) Moves() int { return o.state.Seq }

// Over reports whether the game has ended.
func (o *Online) Over() bool { return o.state.Status == remote.Over }

// Record returns the game with its secrets, once the server gives them out.
func (o *Online) Record() (game.Record, bool) {
	if o.record == nil {
		return game.Record{}, false
	}
	record := *o.record
	record.Players = o.View().Players
	return record, true
}

// Help returns the help with the map that the table allows the person.
func (o *Online) Help() catalog.Help { return catalog.Help(o.state.MyHelp) }

// OwnMaze returns the maze that the person handed in from here.
func (o *Online) OwnMaze() (drawer game.Seat, maze grid.Drawing, ok bool) {
	maze, err := grid.ParseDrawing(o.maze, 1)
	size, _ := o.view.Size(catalog.SizeKey) // without one, no maze fits
	return o.Seat(), maze, err == nil && maze.Size() == size && o.Seat() != 0 && !o.Own().Undrawn
}
