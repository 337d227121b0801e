package sticks

import (
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
)

var heapOption = catalog.Option{Key: "heap", Default: "10", Min: 1, Max: 30}

var rules = game.Rules{Name: "sticks", MinSeats: 2, MaxSeats: 2, Keys: []string{"heap"}, Open: open}

func readHeap(h game.Header) (int, error) { return heapOption.Int(h) }

func open(h game.Header) (game.Opening, error) {
	heap, err := readHeap(h)
	fields := h.Given(game.Field{Key: "heap", Value: strconv.Itoa(heap)})
	return game.Opening{State: &state{heap: heap, turn: 1}, Fields: fields, Public: fields}, err
}

type state struct {
	heap   int
	turn   game.Seat
	result game.Result
}

func (s *state) Turn() game.Seat           { return s.turn }
func (s *state) Result() game.Result       { return s.result }
func (*state) Playing(seat game.Seat) bool { return seat == 1 || seat == 2 }
func (s *state) Resign(seat game.Seat)     { s.result = game.Win(3 - seat) }

func (s *state) Actions(int) []string {
	return append([]string{"take 1", "take 2"}[:min(s.heap, 2)], game.Pass)
}

func (s *state) Play(action string, _ int) (written, reply string, err error) {
	if action != game.Pass {
		if action != "take 1" && (action != "take 2" || s.heap < 2) {
			return "", "", fault.New("sticks.action", "take one or two of the sticks that are left")
		}
		s.heap -= taken(action)
		reply = strconv.Itoa(s.heap) + " left"
	}
	if s.heap == 0 {
		s.result = game.Win(s.turn)
	}
	s.turn = 3 - s.turn
	return action, reply, nil
}

func taken(action string) int {
	n, _ := strconv.Atoi(strings.TrimPrefix(action, "take ")) // other actions take none
	return n
}
