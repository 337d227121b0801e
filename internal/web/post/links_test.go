package post

import (
	"encoding/base32"
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/web/post/letter"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// fixtures returns the files of links that people may have sent. Each has a link, and then its [contents].
func fixtures(tb testing.TB) map[string]string {
	files := map[string]string{}
	for _, path := range gametest.Data(tb, "links/v*/*.txt") {
		text, err := os.ReadFile(path)
		if err != nil {
			tb.Fatal(err)
		}
		files[filepath.Base(filepath.Dir(path))+"/"+filepath.Base(path)] = string(text)
	}
	return files
}

// contents writes out all that a letter holds, with the replies that its walks get.
func contents(x *exchange) string {
	var text strings.Builder
	for side, part := range x.Parts {
		fmt.Fprintf(&text, "\n## %s, signed by the guest of that id: %t\n", part.Name, x.wrote(side, part.Name))
		text.WriteString(game.Header{Game: x.Game, Players: []string{part.Name}, Fields: part.Fields}.String())
		if w := part.Walk; w != nil {
			fmt.Fprintf(&text, "\n## The walk of seat %d, by a bot: %t\n%v", w.Seat, w.Bot, x.walks[side].Record())
		}
	}
	if x.Game == duelGame && x.complete() {
		match, _ := x.duel()
		fmt.Fprintf(&text, "\n## The record\n%v", match.Record())
	}
	return text.String()
}

func TestLinksThatWereSentOpenWhole(t *testing.T) {
	reader := faraway(t, "Reader")
	for name, text := range fixtures(t) {
		link, held, _ := strings.Cut(text, "\n")
		x, err := (&office{Site: reader.node.Site}).open(link)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		want(t, name, contents(x), held)
		// A guest's table is found by the code, so that may not change either.
		want(t, name, "https://example.org/post#"+reader.read(link).Code, link)
	}
}

func TestABadLinkIsRefusedWithItsCause(t *testing.T) {
	ann := faraway(t, "Ann")
	link := ann.sendPlayed(shortWay)
	changed := func(change func(*letter.Letter)) string {
		l, _ := letter.Read(link)
		change(&l)
		code, err := l.Code()
		if err != nil {
			t.Fatal(err)
		}
		return code
	}
	for _, c := range []struct{ link, code string }{
		{"Hello!", "letter.missing"},
		{link[:len(link)-1], "letter.cut"},
		{link[:len(link)-9] + "0" + link[len(link)-8:], "letter.altered"},
		{strings.Replace(link, "#v1", "#v2", 1), "letter.newer"},
		{changed(func(l *letter.Letter) { l.Game = "roaches" }), "letter.newer"},
		{changed(func(l *letter.Letter) { l.Parts[0].Walk = nil }), "letter.altered"},
		{changed(func(l *letter.Letter) { l.Parts[0].Name = "" }), "post.rules"},
		{changed(func(l *letter.Letter) { l.Parts[0].Walk.Moves[0].Action = "fly" }), "post.rules"},
		{changed(func(l *letter.Letter) { l.Parts[0].Fields[0].Key = "to come" }), "post.rules"},
	} {
		for _, route := range []string{"POST /post/read", "POST /post/walks", "POST /post/records"} {
			ann.Call(route, object{"link": c.link}).WantProblem(422, c.code)
		}
	}
}

func TestReadingALinkMakesNoGuest(t *testing.T) {
	link := faraway(t, "Ann").sendPlayed(shortWay)
	stranger := start(t, webtest.Options{}).Client()
	want(t, "cookies", stranger.Call("POST /post/read", object{"link": link}).Want(http.StatusOK).Header.Get("Set-Cookie"), "")
	stranger.Call("POST /post/walks", object{"link": link}).Want(http.StatusUnauthorized)
}

// FuzzLink frames its input as docs/developers/stored-formats.md says. Whatever the referee then lets through must be playable.
func FuzzLink(f *testing.F) {
	chars := base32.StdEncoding.WithPadding(base32.NoPadding)
	for _, text := range fixtures(f) {
		link, _, _ := strings.Cut(text, "\n")
		_, code, _ := strings.Cut(link, "#v1")
		if frame, err := chars.DecodeString(strings.ToUpper(code)); err == nil {
			f.Add(frame[3 : len(frame)-crc32.Size])
		}
	}
	all := games.All()
	lang := i18n.Lang{}.With(all.Words())
	f.Fuzz(func(t *testing.T, body []byte) {
		frame := binary.BigEndian.AppendUint16(nil, uint16(len(body)))
		frame = append(append(frame, byte(crc32.ChecksumIEEE(frame))), body...)
		l, err := letter.Read("v1" + chars.EncodeToString(binary.BigEndian.AppendUint32(frame, crc32.ChecksumIEEE(frame))))
		if err != nil {
			return
		}
		x, err := referee(all, l)
		switch {
		case gametest.Refused(t, err):
			return
		case x.complete():
			_, _, err = x.compare(lang)
		case x.Game == duelGame:
			_, err = x.planWalk(store.Guest{Name: "Reader"}, x.Parts[challenger].Fields[0].Value)
		default:
			course, _ := x.course(answerer)
			_, err = game.NewMatch(x.kind.Rules, course)
		}
		if err != nil {
			t.Errorf("%v in\n%s", err, contents(x))
		}
	})
}
