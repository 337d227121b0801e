package paperlog

import (
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/plain"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/labyrinth"
)

var ownWords = sync.OnceValue(func() *i18n.Words { return catalog.List{labyrinthkit.Game()}.Words() })

// A scribe puts typed moves into a record's words. It follows the game, since a line may leave out whose turn it is.
type scribe struct {
	header game.Header
	heard  *labyrinth.View
	// names has the words of each player's name.
	names    [][]string
	narrator narrate.Narrator
	// sentences has the product's own for each line that has been told.
	sentences map[sentence]game.Line
	told      map[game.Line]bool
}

// sentence has a seat because players may share a name.
type sentence struct {
	seat  game.Seat
	words string
}

func newScribe(h game.Header, heard *labyrinth.View) *scribe {
	s := &scribe{header: h, heard: heard, narrator: labyrinthkit.Game().Narrator, sentences: map[sentence]game.Line{}, told: map[game.Line]bool{}}
	for _, name := range h.Players {
		s.names = append(s.names, plain.Words(name))
	}
	return s
}

// take reads the next move, and follows it.
func (s *scribe) take(text string) (game.Line, error) {
	l, err := game.ParseLine(text)
	if err != nil || !s.isExact(l) {
		words := plain.Words(text)
		if len(words) > maxWords {
			return l, fault.New("log.wordy", "the line has more than %d words; write one move on each line", maxWords)
		}
		if l, err = s.readPhrase(words); err != nil {
			var known bool
			if l, known = s.readSentence(words); !known {
				return l, err
			}
		}
	}
	return l, s.heard.Follow(l)
}

// isExact reports whether a line is in a record's own words.
func (s *scribe) isExact(l game.Line) bool {
	_, badAction := labyrinth.ParseAction(l.Action)
	_, badReply := s.heard.House.ParseReply(l.Reply)
	return l.IsRoll() || (badAction == nil || l.Action == game.OfferDraw) && badReply == nil
}

// readPhrase reads who moves, the move and the reply, such as "Аня: вверх — стенка".
func (s *scribe) readPhrase(words []string) (l game.Line, err error) {
	l.Seat, words = s.cutMover(words)
	end, err := endOfMove(words)
	if err != nil {
		return l, err
	}
	move, err := plain.Parse(words[:end], nil)
	if err != nil {
		return l, err
	}
	if l.Action, err = move.Action(s.header.Game); err != nil || l.Action == game.OfferDraw && end == len(words) {
		return l, err
	}
	action, err := labyrinth.ParseAction(l.Action)
	if err != nil {
		return l, err
	}
	l.Reply, err = s.readReply(action.Verb, words[end:])
	return l, err
}

// cutMover takes a name or a seat off the front. A number before either only counts the moves.
func (s *scribe) cutMover(words []string) (game.Seat, []string) {
	for skipped := range min(2, len(words)) {
		if seat, rest := s.cutName(words[skipped:]); seat != 0 {
			return seat, rest
		}
		if !isNumber(words[0]) {
			break
		}
	}
	if len(words) > 1 && isNumber(words[1]) && (isNumber(words[0]) || words[0] == "игрок" || words[0] == "player") {
		words = words[1:]
	}
	if len(words) == 0 || !isNumber(words[0]) {
		return s.heard.Turn(), words
	}
	seat, err := strconv.ParseUint(words[0], 10, 8)
	if err != nil {
		return s.heard.Turn(), words // to be refused as an unknown word
	}
	return game.Seat(seat), words[1:]
}

// cutName takes the longest name that fits. Of namesakes it takes the one to move, and a name that is a number gives way to the seat.
func (s *scribe) cutName(words []string) (seat game.Seat, rest []string) {
	length := 0
	for i, name := range s.names {
		if len(name) == 0 || isNumber(name[0]) || len(name) > len(words) || !slices.Equal(name, words[:len(name)]) {
			continue
		}
		if len(name) > length || len(name) == length && game.Seat(i+1) == s.heard.Turn() {
			seat, length = game.Seat(i+1), len(name)
		}
	}
	return seat, words[length:]
}

func isNumber(word string) bool { return strings.Trim(word, "0123456789") == "" }

// endOfMove finds where the reply begins: once the move is whole, at the first word that adds nothing to it.
func endOfMove(words []string) (int, error) {
	whole := false
	for i, word := range words {
		meant, known := plain.Meaning(word)
		if _, answers := replyWords.Meaning(word); whole && (answers || !known) {
			return i, nil
		}
		if !known {
			return 0, fault.New("log.word", "%q is neither a player nor a word of a move; write a line like \"Ann up: wall\"", fault.Clip(word))
		}
		_, noWay := grid.ParseDir(meant)
		whole = whole || noWay == nil || meant == game.Pass || meant == game.Resign || meant == game.OfferDraw
	}
	return len(words), nil
}

// readSentence knows a move by the product's own sentence for it, as it is copied from a screen.
func (s *scribe) readSentence(words []string) (game.Line, bool) {
	if len(words) > 0 && isNumber(words[0]) {
		words = words[1:]
	}
	key := sentence{s.heard.Turn(), strings.Join(words, " ")}
	if _, known := s.sentences[key]; !known {
		for _, choice := range choicesOf(s.heard) {
			for _, r := range choice.Replies {
				s.tell(game.Line{Seat: key.seat, Action: choice.Action.String(), Reply: r.String()})
			}
		}
	}
	l, known := s.sentences[key]
	return l, known
}

func (s *scribe) tell(l game.Line) {
	if s.told[l] {
		return
	}
	s.told[l] = true
	for _, lang := range []i18n.Lang{i18n.English, i18n.Russian} {
		words := plain.Words(s.narrator.Line(lang.With(ownWords()), s.header, l))
		s.sentences[sentence{l.Seat, strings.Join(words, " ")}] = l
	}
}
