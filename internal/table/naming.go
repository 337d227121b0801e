package table

import (
	"slices"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/names"
)

// people is [Setup.Names] with "" for a bot too.
func (s *Setup) people() []string {
	people := s.Names()
	for i, seat := range s.Seats {
		if seat.IsBot() {
			people[i] = ""
		}
	}
	return people
}

// apart returns a name for a seat that cannot be mistaken for another person's.
func (s *Setup) apart(n game.Seat, name string) string {
	return names.Apart(name, slices.Delete(s.people(), int(n-1), int(n)))
}

// Characters lists who the bots are, by seat. One that has no character's
// name, as "Bot 2" in a table of release 0.1, gets the first that is free.
func (s *Setup) Characters() []bot.Character {
	cast, taken := make([]bot.Character, len(s.Seats)), s.Names()
	for i, seat := range s.Seats {
		if !seat.IsBot() {
			continue
		}
		var known bool
		if cast[i], known = seat.Bot.Called(seat.Name); !known {
			cast[i] = seat.Bot.Character(func(name string) bool { return names.Taken(name, taken) })
			taken[i] = cast[i].String()
		}
	}
	return cast
}

// FirstBot returns the level of the first seat that is a bot's own, or "".
func (s *Setup) FirstBot() bot.Level {
	if i := slices.IndexFunc(s.Seats, Seat.IsBot); i >= 0 {
		return s.Seats[i].Bot
	}
	return ""
}

// nameBots names the bots that are new. A bot yields its name to a person who has it, in any language.
func (s *Setup) nameBots() {
	people := s.people()
	isPersons := func(name string) bool { return names.Taken(name, people) }
	for i, seat := range s.Seats {
		if c, known := seat.Bot.Called(seat.Name); known && seat.IsBot() && slices.ContainsFunc(c.Names(), isPersons) {
			s.Seats[i].Name = ""
		}
	}
	for i, c := range s.Characters() {
		if s.Seats[i].IsBot() {
			s.Seats[i].Name = c.String()
		}
	}
}

// tellApart gives everybody at a new table a name that cannot be mistaken for another's.
func (s *Setup) tellApart() {
	for i, name := range names.Distinct(s.people()) {
		s.Seats[i].Name = name
	}
	s.nameBots()
}
