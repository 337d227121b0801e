package letter

import (
	"errors"
	"hash/crc32"
	"net/url"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/gametest"
)

const drawing = `+---+---+---+
| S |       |
+   +   +---+
|         K
+---+---+---+
`

func sample() Letter {
	return Letter{Game: "labyrinth", Parts: []Part{
		{
			Name: "Аня", Mark: [4]byte{1, 2, 3, 4},
			Fields: []game.Field{{Key: "a key to come", Value: "yes"}, {Key: "maze", Value: drawing}},
			Walk: &Walk{Seat: 2, Seats: 2, Moves: []game.Line{
				{Seat: 1, Action: "go up"}, {Seat: 2, Action: "go up", Hinted: true}, {Seat: 1, Action: "an action to come"}, {Seat: 1, Action: "go up"},
			}},
		},
		{Name: "Boris", Walk: &Walk{Seat: 1, Seats: 1, Bot: true, Moves: []game.Line{{Seat: 1, Action: "pass"}, {Seat: 1, Action: "pass"}}}},
	}}
}

func codeOf(tb testing.TB, l Letter) string {
	tb.Helper()
	code, err := l.Code()
	if err != nil {
		tb.Fatal(err)
	}
	return code
}

func TestALetterIsFoundInWhatMessengersMakeOfIt(t *testing.T) {
	want := sample()
	code, quoted := codeOf(t, want), codeOf(t, Letter{Game: want.Game, Parts: want.Parts[:1]})
	link := "https://example.org/games/post#" + code
	for name, text := range map[string]string{
		"code":            code,
		"link":            link,
		"among words":     "Try this (" + link + "), and tell me. #v2 #fun",
		"in Russian":      "Вот: «" + link + "»!",
		"capitals":        strings.ToUpper(link),
		"wrapped":         "> " + link[:50] + "\r\n> " + link[50:70] + "=\n" + link[70:],
		"soft breaks":     link[:50] + "\u200b" + link[50:60] + "&shy;" + link[60:70] + "%20" + link[70:],
		"in a redirect":   "https://example.com/away?to=" + url.QueryEscape(url.QueryEscape(link)) + "&from=chat",
		"after its quote": "> /post#" + quoted + "\n" + link,
		"before it":       link + "\n> /post#" + quoted,
	} {
		if got, err := Read(text); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestEveryCutIsToldAsOne(t *testing.T) {
	code := codeOf(t, sample())
	for end := len(version); end < len(code); end++ {
		if _, err := Read("/post#" + code[:end] + "…"); !errors.Is(err, ErrCut) {
			t.Errorf("cut to %d of %d characters: %v", end, len(code), err)
		}
	}
}

func TestEveryChangedCharacterIsNoticed(t *testing.T) {
	code := codeOf(t, sample())
	for i := len(version); i < len(code); i++ {
		for _, other := range "abcdefghijklmnopqrstuvwxyz0123456789" {
			if _, err := Read(code[:i] + string(other) + code[i+1:]); other != rune(code[i]) && !errors.Is(err, ErrAltered) {
				t.Errorf("%c at %d: %v", other, i, err)
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	body, _ := sample().pack()
	code := seal(body)
	for name, c := range map[string]struct {
		text string
		want error
	}{
		"nothing":          {"", ErrMissing},
		"no fragment":      {"https://example.org/post", ErrMissing},
		"another fragment": {"https://example.org/post#main", ErrMissing},
		"newer":            {"#v2" + code[len(version):], ErrNewer},
		"never issued":     {"#v0" + code[len(version):], ErrAltered},
		"too long":         {code + strings.Repeat(" ", MaxText), errLongText},
		"a short body":     {seal(body[:len(body)-1]), ErrAltered},
		"a long body":      {seal(append(body, 0)), ErrAltered},
	} {
		if _, err := Read(c.text); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func TestWhatCannotBeReadIsNotWritten(t *testing.T) {
	for name, spoil := range map[string]func(*Part){
		"moves":  func(p *Part) { p.Walk.Moves = slices.Repeat(p.Walk.Moves[:1], MaxMoves+1) },
		"word":   func(p *Part) { p.Name = strings.Repeat("a", maxWord+1) },
		"fields": func(p *Part) { p.Fields = slices.Repeat(p.Fields[:1], maxFields+1) },
	} {
		l := sample()
		spoil(&l.Parts[0])
		if _, err := l.Code(); !errors.Is(err, errTooBig) {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// The links in testdata/links do not use every word.
func TestTheVocabularyStaysAsItWasSent(t *testing.T) {
	if sum := crc32.ChecksumIEEE([]byte(strings.Join(vocabulary, ","))); sum != 0xb70bda42 {
		t.Errorf("the sum is %#x: a change of the vocabulary needs a new version of the format", sum)
	}
}

// FuzzLetter also seals its input as a body, since the fuzzer would never guess a checksum.
func FuzzLetter(f *testing.F) {
	body, _ := sample().pack()
	f.Add(body)
	f.Add([]byte("see /post#" + seal(body)))
	f.Fuzz(func(t *testing.T, input []byte) {
		for _, text := range []string{string(input), seal(input)} {
			l, err := Read(text)
			if gametest.Refused(t, err) {
				continue
			}
			if again, err := Read(codeOf(t, l)); err != nil || !reflect.DeepEqual(again, l) {
				t.Errorf("read as %+v, and then as %+v, %v", l, again, err)
			}
		}
	})
}
