// Package remote is a seat at an online table, through the HTTP API: for a bot,
// or for a person at a terminal. No text that it hands on has a control character.
package remote

import (
	"cmp"
	"context"
	"fmt"
	"net/http"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
)

// Seat is a place at a table.
type Seat struct {
	Table  Table
	Number game.Seat
	// Token is the proof of it, and a secret.
	Token string
}

// Order says what table to make. The fields are those of POST /tables.
type Order struct {
	Game     string            `json:"game"`
	Preset   string            `json:"preset"`
	Name     string            `json:"name"`
	Settings map[string]string `json:"settings"`
	Seats    int               `json:"seats,omitzero"`
	Clock    int               `json:"clock"`
	Help     string            `json:"help"`
	Draw     bool              `json:"draw"`
}

// Create makes a table, and takes its first seat.
func (s Server) Create(ctx context.Context, o Order) (Seat, error) {
	return Table{Server: s}.sit(ctx, request{method: http.MethodPost, body: o, once: true})
}

// Join takes the table's first free seat.
func (t Table) Join(ctx context.Context, name string) (Seat, error) { return t.Rejoin(ctx, name, "") }

// Rejoin goes back to the seat of a token, and takes it from a bot that stands
// in. If that seat has been given up, it takes a free one.
func (t Table) Rejoin(ctx context.Context, name, token string) (Seat, error) {
	seat, err := t.sit(ctx, request{method: http.MethodPost, path: "/join", token: token, body: map[string]string{"name": name}, once: true})
	if token != "" && codeOf(err) == "table.bad-token" {
		return t.Join(ctx, name)
	}
	return seat, err
}

func (t Table) sit(ctx context.Context, r request) (Seat, error) {
	var ticket struct {
		ID, Token string
		Seat      game.Seat
	}
	err := t.callJSON(ctx, r, &ticket)
	t.id = cmp.Or(t.id, ticket.ID)
	seat := Seat{Table: t, Number: ticket.Seat, Token: cmp.Or(ticket.Token, r.token)}
	if err == nil && (seat.Number < 1 || seat.Token == "" || !tableID.MatchString(t.id)) {
		err = errNotIgroteka()
	}
	return seat, err
}

// Move makes a move on the position after seq others. However often it has to be sent, it counts once.
func (s Seat) Move(ctx context.Context, seq int, action string) error {
	_, err := s.Table.call(ctx, s.post("/moves", map[string]any{"seq": seq, "action": action}))
	return err
}

// HandIn gives the table the maze that the seat has drawn.
func (s Seat) HandIn(ctx context.Context, drawing string) error {
	_, err := s.Table.call(ctx, request{method: http.MethodPut, path: "/maze", token: s.Token, body: map[string]string{"drawing": drawing}})
	return err
}

// Hint returns a move and the reason for it, both in words.
func (s Seat) Hint(ctx context.Context) (move, reason string, err error) {
	var hint struct{ Text, Reason string }
	err = s.Table.callJSON(ctx, s.post("/hint", nil), &hint)
	return hint.Text, hint.Reason, err
}

// Code returns nine digits that lead to the table from the server's page for joining.
func (s Seat) Code(ctx context.Context) (string, error) {
	var issued struct{ Code string }
	err := s.Table.callJSON(ctx, s.post("/code", nil), &issued)
	return issued.Code, err
}

// SeatBot gives a free seat to a bot, or has one stand in for a person.
func (s Seat) SeatBot(ctx context.Context, seat game.Seat, level bot.Level) error {
	return s.manage(ctx, seat, "bot", map[string]bot.Level{"level": level})
}

// Reclaim takes the seat back from a bot.
func (s Seat) Reclaim(ctx context.Context) error { return s.manage(ctx, s.Number, "reclaim", nil) }

// Leave frees the seat before the start.
func (s Seat) Leave(ctx context.Context) error { return s.manage(ctx, s.Number, "remove", nil) }

// manage never repeats its request: by then the seat may be somebody else's.
func (s Seat) manage(ctx context.Context, seat game.Seat, verb string, body any) error {
	r := s.post(fmt.Sprintf("/seats/%d/%s", seat, verb), body)
	r.once = true
	_, err := s.Table.call(ctx, r)
	return err
}

// Rematch asks for the next game, or agrees to it, and returns the seat there.
func (s Seat) Rematch(ctx context.Context) (Seat, error) {
	var next struct{ ID string }
	err := s.Table.callJSON(ctx, s.post("/rematch", nil), &next)
	if err == nil && !tableID.MatchString(next.ID) {
		err = errNotIgroteka()
	}
	// The seats move on, and the new table's state has the number.
	s.Table.id, s.Number = next.ID, 0
	return s, err
}

func (s Seat) post(path string, body any) request {
	return request{method: http.MethodPost, path: path, token: s.Token, body: body}
}

// record returns the view while the game runs, and the whole record once that is no secret.
func (s Seat) record(ctx context.Context) (string, error) {
	data, err := s.Table.call(ctx, request{method: http.MethodGet, path: "/record", token: s.Token})
	return printableLines(string(data)), err
}
