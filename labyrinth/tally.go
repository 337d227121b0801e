package labyrinth

import "github.com/igroteka/igroteka/game"

// Supplies is what a player carries.
type Supplies struct{ Bullets, Sacks, Grenades int8 }

// Player is what everybody knows of one player.
type Player struct {
	Supplies
	// Lives is 0 for a player who is out.
	Lives int8
	// Down lasts from a hit until the player's next turn. Bullets pass over.
	Down       bool
	InArsenal  bool
	InHospital bool
	// Carrying says that the player has a treasure, be it true or false.
	Carrying bool
	// Wounded lasts, under [Wounds], from a lost life until a hospital.
	Wounded bool
	// Stuck says that a swamp is yet to cost the player a turn.
	Stuck bool
	// MayRide says that, under [Ride], the player stands on a pit or in the river, perhaps on its mouth.
	MayRide bool
}

// Tally is all that follows from the replies alone: lives, supplies, who
// carries a treasure, and the turn. The referee and every view keep it by the
// same code, so it cannot tell a secret. A copy is independent.
type Tally struct {
	players [MaxSeats + 1]Player // by seat
	seats   game.Seat
	turn    game.Seat
	result  game.Result
	// moves are those left in this turn, and prolonged says that a hit has added to them.
	moves     int
	prolonged bool

	house    HouseRules
	lives    int8 // at the start
	fakes    int8 // still in the game
	minotaur bool // alive
}

// NewTally returns the tally before the first move of a traditional game.
func NewTally(seats, lives int) Tally { return Brief{Lives: lives}.NewTally(seats) }

// NewTally returns the tally before the first move.
func (b Brief) NewTally(seats int) Tally {
	t := Tally{
		seats: game.Seat(seats), turn: 1, moves: 1,
		house: b.House, lives: int8(b.Lives), fakes: int8(b.FalseTreasures), minotaur: b.Minotaurs > 0,
	}
	for i := range seats {
		t.players[i+1] = Player{Supplies: b.House.Supplies(), Lives: t.lives}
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

// Exposed reports whether a bullet can hit the seat.
func (t *Tally) Exposed(seat game.Seat) bool {
	return t.Playing(seat) && !t.players[seat].Down && (!t.players[seat].InHospital || t.players[seat].Carrying)
}

// Seeking reports whether the seat would pick up a treasure, and not pass over it.
func (t *Tally) Seeking(seat game.Seat) bool {
	return !t.players[seat].Carrying && !t.players[seat].Wounded
}

// Turn returns the seat to move.
func (t *Tally) Turn() game.Seat { return t.turn }

// Extra counts the moves left in a turn that a hit has made longer, the coming one included. Otherwise it is 0.
func (t *Tally) Extra() int {
	if t.prolonged {
		return t.moves
	}
	return 0
}

// Carrier returns the seat that has the treasure, or 0 while it lies. With
// false treasures it is the first of the seats that are [Player.Carrying].
func (t *Tally) Carrier() game.Seat {
	for seat := game.Seat(1); seat <= t.seats; seat++ {
		if t.players[seat].Carrying {
			return seat
		}
	}
	return 0
}

// Fakes counts the false treasures that are still in the game.
func (t *Tally) Fakes() int { return int(t.fakes) }

// Lying counts the treasures, true and false, that nobody carries.
func (t *Tally) Lying() int {
	n := 1 + t.Fakes()
	for _, p := range t.players[1 : t.seats+1] {
		if p.Carrying {
			n--
		}
	}
	return n
}

// MinotaurLives reports whether the maze has a minotaur whom nobody has shot.
func (t *Tally) MinotaurLives() bool { return t.minotaur }

// Result returns how the game stands, draw offers and the move limit aside.
func (t *Tally) Result() game.Result { return t.result }

// Hear takes in a legal move and the host's reply to it.
func (t *Tally) Hear(e Event) {
	if e.Action.Verb == Resign {
		t.Resign(e.Seat)
		return
	}
	p, o := &t.players[t.turn], e.Reply.Outcome
	if quick := e.Action.Verb == Shoot || e.Action.Verb == Blow || o == Built; !quick || !t.house.Has(Quick) {
		t.moves--
	}
	switch o {
	case Passed, Arsenal, Robbers, Treasure, Pit, River, Mouth, Hospital, Swamp:
		t.arrive(o)
	case Escaped:
		t.result = game.Win(t.turn)
	case FalseTreasure:
		p.Carrying = false
		t.fakes--
	case Minotaur:
		p.Carrying = false
		t.loseLife(t.turn)
	case Miss:
		p.Bullets--
	case Slain:
		p.Bullets--
		t.minotaur = false
	case Hit:
		t.overrun(e.Reply)
		t.hit(e.Reply.Victim)
	case Wound:
		p.Bullets--
		t.hit(e.Reply.Victim)
	case Built:
		p.Sacks--
	case Blown, NotBlown:
		p.Grenades--
	case Silence:
		p.MayRide = false // it was the mouth
	case Wall, OuterWall, Exit, NotBuilt:
	}
	if e.Reply.Takes() {
		p.Carrying = true
	}
	if (t.moves == 0 || p.Stuck || p.Lives == 0) && t.result == game.Open {
		t.endTurn()
	}
}

// Resign takes a seat that is playing out of the game.
func (t *Tally) Resign(seat game.Seat) {
	t.players[seat].Lives, t.players[seat].Carrying = 0, false
	if t.checkSurvivors(); t.result == game.Open && seat == t.turn {
		t.endTurn()
	}
}

// arrive lets a cell act on the seat to move.
func (t *Tally) arrive(o Outcome) {
	p := &t.players[t.turn]
	p.InArsenal, p.InHospital, p.Stuck = o == Arsenal, o == Hospital, o == Swamp
	p.MayRide = o.Loses() && t.house.Has(Ride)
	switch o {
	case Arsenal:
		p.Supplies = t.house.Supplies()
	case Robbers:
		p.Supplies, p.Carrying = Supplies{}, false
	case Hospital:
		p.Lives, p.Wounded = t.lives, false
	default:
	}
}

// overrun puts the shooter on the victim's cell, with all that can be taken there.
func (t *Tally) overrun(r Reply) {
	shooter, victim, full := &t.players[t.turn], &t.players[r.Victim], t.house.Supplies()
	shooter.Bullets--
	shooter.Carrying = shooter.Carrying || victim.Carrying
	loot(&shooter.Bullets, &victim.Bullets, full.Bullets)
	loot(&shooter.Sacks, &victim.Sacks, full.Sacks)
	loot(&shooter.Grenades, &victim.Grenades, full.Grenades)
	t.arrive(r.Then)
	shooter.InHospital, shooter.MayRide = victim.InHospital, victim.MayRide
}

func loot(to, from *int8, most int8) {
	taken := min(*from, most-*to)
	*to, *from = *to+taken, *from-taken
}

func (t *Tally) hit(victim game.Seat) {
	t.players[victim].Down, t.players[victim].Carrying = true, false
	t.loseLife(victim)
	if extra := t.house.Of(ExtraMoves); extra > 0 {
		t.moves, t.prolonged = t.moves+extra, true
	}
}

func (t *Tally) loseLife(seat game.Seat) {
	p := &t.players[seat]
	p.Wounded = t.house.Has(Wounds)
	if p.Lives--; p.Lives == 0 {
		t.checkSurvivors()
	}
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
	t.moves, t.prolonged = 1, false
	for t.turn = t.after(t.turn); !t.Playing(t.turn) || t.players[t.turn].Stuck; t.turn = t.after(t.turn) {
		t.players[t.turn].Stuck = false
	}
	t.players[t.turn].Down = false
}

func (t *Tally) after(seat game.Seat) game.Seat {
	if seat == t.seats {
		return 1
	}
	return seat + 1
}
