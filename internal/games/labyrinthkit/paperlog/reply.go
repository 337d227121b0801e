package paperlog

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/plain"
	"github.com/igroteka/igroteka/labyrinth"
)

// replyWords has what a host says. A meaning that is no reply by itself is part of one in phrases.
var replyWords = plain.Vocabulary{
	"wall":     "стена стенка стены стенки уперся уперлась",
	"outer":    "внешн* наружн*",
	"passed":   "clear free empty свободн* прош* проход* пуст* чисто",
	"arsenal":  "арсенал*",
	"robbers":  "разбойник* ограбил*",
	"treasure": "клад* сокровищ*",
	"pit":      "яма яму яме ямка ямку провал*",
	"river":    "current река реку реке речк* снесло сносит унесло несет течени*",
	"mouth":    "усть*",
	"exit":     "выход",
	"escaped":  "вышел вышла вынес* выбрал* побед*",
	"false":    "fake ложн* фальшив* подделка",
	"hospital": "больниц* госпитал* вылечил*",
	"swamp":    "болот* трясин*",
	"minotaur": "минотавр*",
	"miss":     "missed мимо промах* промаз*",
	"hit":      "wounded killed slain попал* попадание ранил* ранен* убил* убит*",
	"built":    "построил* построен* поставил* поставлен* стоит",
	"blown":    "взорвал* взорван* рухнул* разруш*",
	"yes":      "ok да есть можно готово получилось удалось",
	"not":      "no не нет нельзя без without",
}

// filler adds nothing to a reply.
var filler = plain.Vocabulary{
	"": "a an the is to in into at by with and but there way found player стену в во на к по с со и а но там тут здесь это " +
		"ты вы вас тебя игрок* нашел нашла взял* упал* опять снова ведущий",
}

// phrases has the replies that are not the meanings of their words with commas between. The verb "" stands for any.
var phrases = map[string]map[string]string{
	"": {
		"river mouth": "river", "mouth river": "mouth", "outer wall": "outer-wall", "wall outer": "outer-wall", "outer": "outer-wall",
		"false treasure": "false-treasure", "treasure false": "false-treasure", "false": "false-treasure",
		"exit false treasure": "false-treasure", "exit treasure false": "false-treasure",
		"exit not treasure": "exit", "exit treasure not": "exit",
		"exit treasure": "escaped", "escaped treasure": "escaped", "exit escaped": "escaped", "escaped treasure escaped": "escaped",
		"passed treasure": "treasure",
	},
	"go":    {"yes": "passed", "not wall": "passed", "wall not": "passed", "not": "wall", "not passed": "wall", "passed not": "wall"},
	"shoot": {"yes": "hit", "not": "miss", "not hit": "miss", "hit minotaur": "hit minotaur", "minotaur hit": "hit minotaur"},
	"build": {"yes": "built", "wall built": "built", "not": "not-built", "not yes": "not-built", "not built": "not-built", "wall not built": "not-built"},
	"blow":  {"yes": "blown", "wall blown": "blown", "not": "not-blown", "not yes": "not-blown", "not blown": "not-blown", "wall not blown": "not-blown"},
}

// readReply puts the host's words into a record's.
func (s *scribe) readReply(verb labyrinth.Verb, words []string) (string, error) {
	unknown := fault.New("labyrinth.reply", "%q is not a reply of the host", fault.Clip(strings.Join(words, " ")))
	var meanings, others []string
	for _, word := range words {
		meant, known := replyWords.Meaning(word)
		_, idle := filler.Meaning(word)
		switch {
		case idle, meant == "hit" && verb != labyrinth.Shoot && strings.HasPrefix(word, "попал"): // "попал в яму"
		case known:
			meanings = append(meanings, meant)
		default:
			others = append(others, word)
		}
	}
	meanings = slices.Compact(meanings)
	reply := strings.Join(meanings, ", ")
	for _, scope := range []string{"", verb.String()} {
		if whole, ok := phrases[scope][strings.Join(meanings, " ")]; ok {
			reply = whole
		}
	}
	switch first, _, _ := strings.Cut(reply, ","); {
	case first == "hit":
		victim, err := s.victim(others)
		if err != nil {
			return "", err
		}
		reply = strings.Replace(reply, first, "hit "+strconv.Itoa(int(victim)), 1)
	case len(others) > 0:
		return "", unknown
	case reply == "exit" && len(meanings) == 1 && s.heard.Player(s.heard.Turn()).Carrying && s.heard.Fakes() == 0:
		reply = "escaped"
	}
	if _, err := s.heard.House.ParseReply(reply); err != nil {
		return "", unknown
	}
	return reply, nil
}

// victim finds the one player whom some words can mean. With no words, that is the only one who can be hit.
func (s *scribe) victim(words []string) (game.Seat, error) {
	if seat, rest := s.cutName(words); seat != 0 && seat != s.heard.Turn() && len(rest) == 0 && !s.hasNamesake(seat) {
		return seat, nil
	}
	var meant []game.Seat
	for i, name := range s.names {
		seat := game.Seat(i + 1)
		switch {
		case len(words) == 1 && words[0] == strconv.Itoa(i+1):
			return seat, nil
		case seat == s.heard.Turn():
		case len(words) == 0 && s.heard.Exposed(seat) && !s.heard.MinotaurLives(), len(words) > 0 && slices.EqualFunc(name, words, declines):
			meant = append(meant, seat)
		}
	}
	if len(meant) != 1 {
		return 0, fault.New("log.victim", "it is not clear who was hit; write the seat, like \"hit 2\"")
	}
	return meant[0], nil
}

func (s *scribe) hasNamesake(seat game.Seat) bool {
	same := func(name []string) bool { return slices.Equal(name, s.names[seat-1]) }
	return slices.ContainsFunc(s.names[:seat-1], same) || slices.ContainsFunc(s.names[seat:], same)
}

// declines reports whether a word is a name in any Russian case: "Борю" of "Боря", "Ивана" of "Иван".
func declines(name, word string) bool {
	stem := name
	if last, size := utf8.DecodeLastRuneInString(name); strings.ContainsRune("аяйь", last) {
		stem = name[:len(name)-size]
	}
	ending, ok := strings.CutPrefix(word, stem)
	return word == name || ok && slices.Contains([]string{"а", "я", "у", "ю", "е", "и", "ы"}, ending)
}
