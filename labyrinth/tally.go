package labyrinth

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/fault"
)

const movesForHit = 4

var fullSupplies = Supplies{Bullets: 3, Sacks: 1, Grenades: 1}

var (
	errNoBullet     = fault.New("labyrinth.no-bullet", "you have no bullets left; an arsenal has more")
	errNoSack       = fault.New("labyrinth.no-sack", "you have no sack to build with; an arsenal has another")
	errNoGrenade    = fault.New("labyrinth.no-grenade", "you have no grenade; an arsenal has another")
	errShootArsenal = fault.New("labyrinth.shoot-in-arsenal", "you cannot shoot from an arsenal")
	errBuildArsenal = fault.New("labyrinth.build-in-arsenal", "you cannot build in an arsenal")
	errBlowArsenal  = fault.New("labyrinth.blow-in-arsenal", "you cannot use a grenade in an arsenal")
)

// Supplies is what a player carries.
type Supplies struct{ Bullets, Sacks, Grenades int8 }

// Player is what everybody knows of one player.
type Player struct {
	Supplies
	// Lives is 0 for a player who is out.
	Lives int8
	// Down lasts from a hit until the player's next turn. Bullets pass over.
	Down      bool
	InArsenal bool
}

// Tally is all that follows from the replies alone: lives, supplies, the
// treasure's carrier and the turn. The referee and every view keep it by the
// same code, so it cannot tell a secret. A copy is independent.
type Tally struct {
	players [MaxSeats + 1]Player // by seat
	seats   game.Seat
	turn    game.Seat
	carrier game.Seat
	extra   int
	result  game.Result
}

// NewTally returns the tally before the first move.
func NewTally(seats, lives int) Tally {
	t := Tally{seats: game.Seat(seats), turn: 1}
	for i := range seats {
		t.players[i+1] = Player{Supplies: fullSupplies, Lives: int8(lives)}
	}
	return t
}

// Seats counts the players, also those who are out.
func (t *Tally) Seats() int { return int(t.seats) }

// Player returns what is known of a seat.
func (t *Tally) Player(seat game.Seat) Player { return t.players[seat] }

// Playing reports whether the seat is still in the game.
func (t *Tally) Playing(seat game.Seat) bool {
	return seat >= 1 && seat <= t.seats && t.players[seat].Lives > 0
}

// Turn returns the seat to move.
func (t *Tally) Turn() game.Seat { return t.turn }

// Extra counts the extra moves that the seat to move has left, the coming one included.
func (t *Tally) Extra() int { return t.extra }

// Carrier returns the seat that has the treasure, or 0 while it lies on K.
func (t *Tally) Carrier() game.Seat { return t.carrier }

// Result returns how the game stands, draw offers and the move limit aside.
func (t *Tally) Result() game.Result { return t.result }

// Check says why the seat to move may not take an action, or returns nil.
func (t *Tally) Check(a Action) error {
	p := &t.players[t.turn]
	switch {
	case t.result != game.Open:
		return fault.ErrOver
	case a.Verb == Shoot:
		return p.checkUse(p.Bullets, errNoBullet, errShootArsenal)
	case a.Verb == Build:
		return p.checkUse(p.Sacks, errNoSack, errBuildArsenal)
	case a.Verb == Blow:
		return p.checkUse(p.Grenades, errNoGrenade, errBlowArsenal)
	}
	return nil
}

func (p *Player) checkUse(supply int8, errNone, errArsenal error) error {
	switch {
	case p.InArsenal:
		return errArsenal
	case supply == 0:
		return errNone
	}
	return nil
}

// Legal appends what the seat to move may do, other than resign.
func (t *Tally) Legal(actions []Action) []Action {
	if t.result != game.Open {
		return actions
	}
	for verb := range Pass {
		if t.Check(Action{Verb: verb}) == nil {
			for _, d := range grid.Dirs() {
				actions = append(actions, Action{Verb: verb, Dir: d})
			}
		}
	}
	return append(actions, Action{Verb: Pass})
}

// Hear takes in a legal move and the host's reply to it.
func (t *Tally) Hear(e Event) {
	if e.Action.Verb == Resign {
		t.Resign(e.Seat)
		return
	}
	p := &t.players[t.turn]
	t.extra = max(0, t.extra-1)
	switch e.Reply.Outcome {
	case Passed, Arsenal, Robbers, Treasure, Pit, River, Mouth:
		t.arrive(e.Reply.Outcome)
	case Escaped:
		t.result = game.Win(t.turn)
	case Miss:
		p.Bullets--
	case Hit:
		p.Bullets--
		t.hit(e.Reply.Victim)
		t.arrive(e.Reply.Then)
	case Built:
		p.Sacks--
	case Blown, NotBlown:
		p.Grenades--
	case Silence, Wall, Exit, NotBuilt:
	}
	if t.extra == 0 && t.result == game.Open {
		t.endTurn()
	}
}

// Resign takes a seat that is playing out of the game.
func (t *Tally) Resign(seat game.Seat) {
	t.players[seat].Lives = 0
	t.drop(seat)
	if t.checkSurvivors(); t.result == game.Open && seat == t.turn {
		t.endTurn()
	}
}

// arrive lets a cell act on the seat to move.
func (t *Tally) arrive(o Outcome) {
	p := &t.players[t.turn]
	p.InArsenal = o == Arsenal
	switch o {
	case Arsenal:
		p.Supplies = fullSupplies
	case Robbers:
		p.Supplies = Supplies{}
		t.drop(t.turn)
	case Treasure:
		t.carrier = t.turn
	}
}

func (t *Tally) drop(seat game.Seat) {
	if t.carrier == seat {
		t.carrier = 0
	}
}

func (t *Tally) hit(seat game.Seat) {
	shooter, victim := &t.players[t.turn], &t.players[seat]
	victim.Lives--
	victim.Down = true
	if t.carrier == seat {
		t.carrier = t.turn
	}
	loot(&shooter.Bullets, &victim.Bullets, fullSupplies.Bullets)
	loot(&shooter.Sacks, &victim.Sacks, fullSupplies.Sacks)
	loot(&shooter.Grenades, &victim.Grenades, fullSupplies.Grenades)
	t.extra += movesForHit
	t.checkSurvivors()
}

func loot(to, from *int8, most int8) {
	taken := min(*from, most-*to)
	*to, *from = *to+taken, *from-taken
}

func (t *Tally) checkSurvivors() {
	count, last := 0, game.Seat(0)
	for seat := game.Seat(1); seat <= t.seats; seat++ {
		if t.Playing(seat) {
			count, last = count+1, seat
		}
	}
	switch count {
	case 0:
		t.result = game.Draw
	case 1:
		t.result = game.Win(last)
	}
}

func (t *Tally) endTurn() {
	t.extra = 0
	for t.turn = t.after(t.turn); !t.Playing(t.turn); {
		t.turn = t.after(t.turn)
	}
	t.players[t.turn].Down = false
}

func (t *Tally) after(seat game.Seat) game.Seat {
	if seat == t.seats {
		return 1
	}
	return seat + 1
}
