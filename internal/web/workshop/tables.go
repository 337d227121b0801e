package workshop

import (
	"net/http"
	"slices"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/workshop/design"
)

// The sitters that are no bot's level.
const (
	me     = "me"
	friend = "friend"
)

// seating is who is to play a design, and how.
type seating struct {
	Sitters []string
	Clock   int
	Help    catalog.Help
}

// openTable starts a game on the design in the request. Its author hosts a maze, and may play in a flat.
func (ws *workshop) openTable(w http.ResponseWriter, r *http.Request) error {
	var body struct {
		seating
		Fields catalog.Settings
	}
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	d, err := ws.design(r.PathValue("game"), body.Fields)
	if err != nil {
		return err
	}
	return ws.create(w, r, d, body.seating, func(p *table.Plan, name string) {
		if d.Secret() && !p.OneDevice {
			p.Host = name
		}
	})
}

// openSharedTable starts a game in a shared maze. Nobody hosts it, so nobody sees the maze.
func (ws *workshop) openSharedTable(w http.ResponseWriter, r *http.Request) error {
	var body seating
	if err := server.ReadJSON(r, &body); err != nil {
		return err
	}
	kept, d, err := ws.shared(r)
	if err != nil {
		return err
	}
	if !slices.Contains(body.Sitters, me) {
		return fault.New("workshop.no-seat", "take one of the seats yourself")
	}
	return ws.create(w, r, d, body, func(p *table.Plan, _ string) { p.Sealed = !kept.Reveals })
}

// create makes the guest's table, once adjust has had its say on the plan.
func (ws *workshop) create(w http.ResponseWriter, r *http.Request, d design.Design, s seating, adjust func(p *table.Plan, guestName string)) error {
	guest, err := ws.RequireGuest(r)
	if err != nil {
		return err
	}
	plan := table.Plan{Game: d.Game.Name, Options: table.Options{Clock: s.Clock, Help: s.Help}}
	if plan.Settings, err = d.Settings(len(s.Sitters), catalog.SecretSource()); err != nil {
		return err
	}
	for i, sitter := range s.Sitters {
		var seat table.Sitter
		switch sitter {
		case friend:
			// With no server to join through, a friend sits at this device.
			if ws.Offline() != nil {
				plan.OneDevice, seat.Name = true, ws.Lang(r).T("phone.setup.player", "Seat", i+1)
			}
		case me:
			seat.Name = guest.Name
		default:
			if seat.Bot, err = bot.ParseLevel(sitter); err != nil {
				return err
			}
		}
		plan.Seats = append(plan.Seats, seat)
	}
	adjust(&plan, guest.Name)
	if err := ws.AllowCreation(r); err != nil {
		return err
	}
	ticket, err := ws.Tables().Create(r.Context(), table.NewActor(guest.ID, ""), plan)
	if err != nil {
		return err
	}
	return server.WriteJSON(w, http.StatusCreated, ticket)
}
