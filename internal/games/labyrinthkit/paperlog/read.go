package paperlog

import (
	"cmp"
	"io"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/games/plain"
	"github.com/igroteka/igroteka/internal/textfile"
	"github.com/igroteka/igroteka/labyrinth"
)

// maxWords is the most words in a line that is not in a record's own.
const maxWords = 60

// ErrLong refuses a log of more than so many moves.
func ErrLong(most int) *fault.Error {
	return fault.New("log.long", "a game on paper can have at most %d moves", most)
}

// keys has the Russian of a header's keys, with an underscore for a space.
var keys = plain.Vocabulary{
	"game": "игра", "players": "игроки игрок играют", "moves": "ходы", "result": "итог результат", "limit": "лимит предел",
	"size": "размер поле", "arsenals": "арсенал*", "robbers": "разбойник*", "pits": "ямы ям яма", "river": "речка река",
	"hospitals": "больниц*", "false-treasures": "ложн*", "swamps": "болот*", "minotaurs": "минотавр*",
	"lives": "жизн*", "traps": "ловушки", "bullets": "патрон*", "sacks": "мешк* мешок", "grenades": "гранат*",
	"extra": "лишние_ходы", "quick": "быстрое_оружие", "wounds": "раны ранения", "ride": "катание",
	"current": "течение", "outer": "внешняя_стена", "exits": "выход*",
}

var values = plain.Vocabulary{"yes": "да", "no": "нет", "labyrinth": "лабиринт", "draw": "ничья"}

// Read is [game.ReadView] for a view of Labyrinth that may be typed in plain words. If a move
// is refused, the view has the lines before it, since one of those may be impossible already.
func Read(r io.Reader, mostMoves int) (game.View, error) {
	text, err := textfile.Read(r)
	if err != nil {
		return game.View{}, err
	}
	lines := strings.SplitAfter(text, "\n")
	first := translateHeader(lines)
	head, err := readLines(lines[:first])
	if err != nil {
		return game.View{}, err
	}
	heard, err := labyrinth.ReadView(head)
	if err != nil {
		return game.View{}, err
	}
	s := newScribe(head.Header, heard)
	for i, moves := first, len(head.Lines); i < len(lines); i++ {
		line := strings.TrimSpace(lines[i])
		if line == "" || strings.HasPrefix(line, "#") {
			continue
		}
		if field, key := translateField(line); key == "result" {
			lines[i] = field
			break
		}
		if moves++; moves > mostMoves {
			return game.View{}, ErrLong(mostMoves).At(i + 1)
		}
		l, refusal := s.take(line)
		if refusal != nil {
			view, err := readLines(lines[:i])
			return view, cmp.Or(err, fault.AtLine(refusal, i+1))
		}
		lines[i] = l.String() + "\n"
	}
	return readLines(lines)
}

func readLines(lines []string) (game.View, error) {
	return game.ReadView(strings.NewReader(strings.Join(lines, "")))
}

// translateHeader puts a header's lines into English in place, and counts them.
func translateHeader(lines []string) int {
	for i, line := range lines {
		if version, ok := strings.CutPrefix(textfile.Fold(line), "игротека"); ok && !strings.Contains(line, ",") {
			lines[i] = "igroteka" + version + "\n"
			continue
		}
		var key string
		if lines[i], key = translateField(line); key == "moves" || key == "result" {
			return i + 1
		}
	}
	return len(lines)
}

// translateField returns a line with a known key in English, and any other as it is.
func translateField(line string) (field, key string) {
	typed, value, found := strings.Cut(line, ":")
	if !found || strings.HasPrefix(strings.TrimSpace(typed), "#") {
		return line, ""
	}
	key, known := keys.Meaning(strings.Join(plain.Words(typed), "_"))
	if !known {
		return line, ""
	}
	if word, known := values.Meaning(textfile.Fold(value)); known && key != "players" {
		value = word
	}
	return key + ": " + strings.TrimSpace(value) + "\n", key
}
