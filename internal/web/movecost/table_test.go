//go:build unix

package movecost

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"strconv"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/webtest"
	"github.com/igroteka/igroteka/labyrinth"
)

// What a client asks of the socket.
const (
	bare = ""
	page = "lang=ru&talk=1&changes=1"
	// whole is the page of release 0.1.
	whole = "lang=ru&talk=1"
)

// deal returns a game of Labyrinth that nobody drops out of.
func deal(size string, seats, seed int) *game.Match {
	settings := catalog.Settings{"size": size, "pits": "4", "lives": "99", "limit": strconv.Itoa(game.MaxMoves)}
	return must(labyrinthkit.Game().Deal(catalog.NumberedPlayers(seats), settings, rand.New(rand.NewPCG(uint64(seed), 1))))
}

// wander makes so many random moves, and none that would end the game.
func wander(m *game.Match, moves int) game.Record {
	rng, state := rand.New(rand.NewPCG(1, 2)), labyrinth.NewState(must(labyrinth.ReadSetup(m.Record().Header)))
	for m.Seq() < moves {
		legal, after := state.Legal(nil), state
		action := legal[rng.IntN(len(legal))]
		if must(after.Apply(action)); after.Result() == game.Open {
			must(m.Play(state.Turn(), action.String()))
			state = after
		}
	}
	return m.Record()
}

// explore lets normal bots play to the end, or so many moves.
func (n node) explore(m *game.Match, moves int) game.Record {
	var players []bot.Player
	for seat := range m.View().Seats() {
		players = append(players, labyrinthkit.Game().NewBot(game.Seat(seat+1), bot.Options{Level: bot.Normal, Seed: uint64(seat)}))
	}
	for m.Seq() < moves && m.Result() == game.Open {
		must(m.Play(m.Turn(), must(players[m.Turn()-1].Move(n.b.Context(), m.View()))))
	}
	return m.Record()
}

// replay is a table at which a record is played again.
type replay struct {
	node
	id      string
	lines   []game.Line
	seq     int
	players []*webtest.Client
	sockets []*webtest.Socket
	// charts says that the players do all that the cartographer's pages do: they move by the socket, and then ask
	// for the map. Otherwise they move by requests, as those with no socket must, so that only the watching differs.
	charts bool
}

func (n node) sitDown(record game.Record, help catalog.Help) *replay {
	settings := map[string]string{}
	for _, f := range record.Fields {
		settings[f.Key] = f.Value
	}
	ticket := n.Create(map[string]any{"game": record.Game, "seats": record.Seats(), "name": "Anna", "settings": settings, "help": help})
	r := &replay{node: n, id: ticket.ID, lines: record.Lines, charts: help == catalog.Cartographer}
	for i := range record.Seats() {
		if i > 0 {
			ticket = webtest.Decode[table.Ticket](n.Call("POST /tables/"+r.id+"/join", map[string]string{"name": "Boris"}).Want(http.StatusOK))
		}
		player := webtest.NewClient(n.b, n.Address)
		player.Token = ticket.Token
		r.players = append(r.players, player)
	}
	return r
}

// watch opens a socket for each of the clients.
func (r *replay) watch(query string, clients ...*webtest.Client) *replay {
	for _, c := range clients {
		socket := c.Open(r.id, query+"&after="+strconv.Itoa(r.seq))
		socket.Next("update")
		r.sockets = append(r.sockets, socket)
	}
	return r
}

// bill adds up what moves have cost.
type bill struct {
	cpu                   time.Duration
	moves, updates, bytes int
}

// play makes the next moves, each when everybody has heard of the one before.
func (r *replay) play(moves int, to *bill) *replay {
	before := r.cpu()
	for _, l := range r.lines[r.seq:min(r.seq+moves, len(r.lines))] {
		if r.charts {
			r.sockets[l.Seat-1].Send(fmt.Sprintf(`{"type": "move", "seq": %d, "action": %q}`, r.seq, l.Action))
		} else {
			r.players[l.Seat-1].Move(r.id, r.seq, l.Action).Want(http.StatusOK)
		}
		r.seq++
		to.moves++
		for _, socket := range r.sockets {
			to.updates++
			to.bytes += len(socket.Next("update").Body)
		}
		for _, player := range r.players {
			if r.charts {
				player.Call("GET /tables/"+r.id+"/map", nil).Want(http.StatusOK)
			}
		}
	}
	to.cpu += r.cpu() - before
	return r
}

// skip makes moves that are not measured.
func (r *replay) skip(moves int) *replay { return r.play(moves, new(bill)) }

func (b bill) each() float64 { return float64(b.cpu.Microseconds()) / float64(b.moves) }
