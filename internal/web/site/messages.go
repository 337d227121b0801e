package site

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/i18n"
)

const (
	messagesFile  = "messages.js"
	messagesRoute = "GET /static/{version}/" + messagesFile
	maxPrefixes   = 64
)

// commonMessages are the prefixes that every page has beside its own.
var commonMessages = []string{"ui."}

// messageScript gives lib/i18n.js all that a page's scripts can say. It would be half of
// a table's page, so it is a file of its own, which a browser keeps from game to game.
type messageScript struct {
	asset
	// version changes with the text. The path also says what to write, so that any node can serve it.
	version, path string
}

func writeMessages(lang i18n.Lang, prefixes []string) messageScript {
	all := lang.Export(slices.Concat(commonMessages, prefixes)...)
	for _, level := range bot.Levels() {
		all["bot."+string(level)+".name"] = level.Head().Name(lang)
		all["bot."+string(level)+".title"] = level.Title(lang)
	}
	object, _ := json.Marshal(all) // strings, and maps of them
	text := fmt.Appendf(nil, "globalThis.pageMessages = %s;\n", object)
	sum := sha256.Sum256(text)
	version := versionOf(sum[:])
	return messageScript{
		asset: newAsset(messagesFile, text), version: version,
		path: assetPath(version, messagesFile) + "?" + messagesQuery(lang, prefixes),
	}
}

func messagesQuery(lang i18n.Lang, prefixes []string) string {
	return "lang=" + lang.String() + "&keys=" + strings.Join(prefixes, ",")
}

// messagesPath returns the path of a page's messages, and keeps them ready.
func (s *Site) messagesPath(lang i18n.Lang, prefixes []string) string {
	script := writeMessages(lang, prefixes)
	s.messages.Store(messagesQuery(lang, prefixes), script)
	return script.path
}

// serveMessages keeps nothing, because a request can make up any set of prefixes.
func (s *Site) serveMessages(w http.ResponseWriter, r *http.Request) {
	lang, prefixes := s.Lang(r), strings.FieldsFunc(r.URL.Query().Get("keys"), func(c rune) bool { return c == ',' })
	if len(prefixes) > maxPrefixes {
		http.Error(w, fmt.Sprintf("keys takes at most %d prefixes", maxPrefixes), http.StatusBadRequest)
		return
	}
	kept, _ := s.messages.Load(messagesQuery(lang, prefixes))
	script, ok := kept.(messageScript)
	if !ok {
		script = writeMessages(lang, prefixes)
	}
	script.serve(w, r, messagesFile, script.version)
}
