package labyrinthkit

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/labyrinth"
)

// piecesEach is how many of each seat's latest pieces a scene holds.
const piecesEach = 12

// Stage is what the board of Labyrinth draws.
type Stage struct {
	Cols int `json:"cols"`
	Rows int `json:"rows"`
	// Arsenals, Robbers, Pits and River count cells.
	Arsenals int `json:"arsenals"`
	Robbers  int `json:"robbers"`
	Pits     int `json:"pits"`
	River    int `json:"river"`
	// Things has every kind of marked cell that the maze has, those four included.
	Things []Thing `json:"things"`
	// House has the house rules in force, by key. A switch that is on is 1.
	House map[string]int `json:"house"`
	// Carefree says that lives are not worth showing.
	Carefree bool `json:"carefree,omitzero"`
	// Explorers has one for each seat.
	Explorers []Explorer `json:"explorers"`
	// Carrier is the first of the seats that are [Explorer.Carrying], or 0.
	Carrier game.Seat `json:"carrier"`
	// Extra counts the extra moves of the seat to move.
	Extra int `json:"extra"`
	// Truth is nil for a viewer who may not see the maze.
	Truth *Truth `json:"truth"`
}

// Thing is one of the [labyrinth.Kinds] that a maze has.
type Thing struct {
	Kind string `json:"kind"`
	// Key names its count in a view, or is "" where the players are told none.
	Key   string `json:"key,omitzero"`
	Count int    `json:"count"`
	// Gone counts those that have left the game: false treasures that were carried out, and a slain minotaur.
	Gone int `json:"gone,omitzero"`
}

type stagehand struct {
	view   *labyrinth.View
	scribe *scribe
	heard  []hearsay
	things []Thing
	house  map[string]int
	// host is nil until a viewer has the secrets.
	host *host
}

func newStagehand(opening game.View) (scene.Stagehand, error) {
	v, err := labyrinth.ReadView(opening)
	if err != nil {
		return nil, err
	}
	return &stagehand{
		view: v, scribe: newScribe(v.Seats(), v.House, piecesEach), heard: make([]hearsay, v.Seats()),
		things: thingsOf(v), house: rulesInForce(v.House),
	}, nil
}

func (h *stagehand) Follow(l game.Line) error {
	v, before := h.view, h.view.Tally
	// The view keeps only its last event, so that it does not grow with the game.
	v.Events, v.Lines = v.Events[:0], v.Lines[:0]
	if err := v.Follow(l); err != nil {
		return err
	}
	for _, e := range v.Events {
		h.scribe.hear(e, &before)
		h.overhear(e, &before)
	}
	if v.Fakes() != before.Fakes() || v.MinotaurLives() != before.MinotaurLives() {
		h.things = thingsOf(v)
	}
	return nil
}

func (h *stagehand) Stage(view game.View, viewer scene.Viewer) (_ any, _ game.Seat, err error) {
	v := h.view
	stage := Stage{
		Cols: v.Size.Cols, Rows: v.Size.Rows, Arsenals: v.Arsenals, Robbers: v.Robbers, Pits: v.Pits, River: v.River,
		Things: h.things, House: h.house,
		Carefree: !CountsLives(v.Lives), Carrier: v.Carrier(), Extra: v.Extra(), Explorers: h.explorers(viewer.Unaided),
	}
	if len(viewer.Secrets) > 0 {
		stage.Truth, err = h.truth(view, viewer.Secrets)
	}
	return stage, v.Turn(), err
}

func thingsOf(v *labyrinth.View) (things []Thing) {
	gone := map[labyrinth.Outcome]int{labyrinth.FalseTreasure: v.FalseTreasures - v.Fakes()}
	if !v.MinotaurLives() {
		gone[labyrinth.Minotaur] = v.Minotaurs
	}
	for _, kind := range labyrinth.Kinds() {
		if n := v.Count(kind.Reply); n > 0 {
			things = append(things, Thing{Kind: kind.Reply.String(), Key: kind.Key, Count: n, Gone: gone[kind.Reply]})
		}
	}
	return things
}

func rulesInForce(house labyrinth.HouseRules) map[string]int {
	rules := map[string]int{}
	for _, rule := range labyrinth.AllHouseRules() {
		if house.Has(rule) {
			rules[rule.String()] = house.Of(rule)
		}
	}
	return rules
}
