package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed locales/*.toml
var locales embed.FS

// Words are the product's messages in every language. A language is read when it is first used.
type Words struct {
	folders          []fs.FS
	english, russian func() *catalogue
}

// commonWords are the messages that belong to no game.
var commonWords = NewWords()

// NewWords returns the common messages, together with those in the locales folder of each of the others.
func NewWords(others ...fs.FS) *Words {
	return newWords(append([]fs.FS{locales}, others...), nil)
}

// Reworded returns the messages with some of them replaced by those in a locales folder.
func (w *Words) Reworded(by fs.FS) *Words { return newWords(w.folders, by) }

func newWords(folders []fs.FS, rewording fs.FS) *Words {
	in := func(l Lang) func() *catalogue {
		return sync.OnceValue(func() *catalogue { return readCatalogue(l, folders, rewording) })
	}
	return &Words{folders: folders, english: in(English), russian: in(Russian)}
}

// catalogue holds one language's messages. It never changes.
type catalogue struct {
	messages  map[string]*goi18n.Message
	localizer *goi18n.Localizer
}

// readCatalogue panics on a broken file, a repeated key, or the rewording
// of a key that there is not: the files are embedded, and tests read them all.
func readCatalogue(l Lang, folders []fs.FS, rewording fs.FS) *catalogue {
	bundle := goi18n.NewBundle(language.Make(l.String()))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	c := &catalogue{messages: map[string]*goi18n.Message{}, localizer: goi18n.NewLocalizer(bundle)}
	read := func(folder fs.FS, replaces bool) {
		paths, _ := fs.Glob(folder, "locales/*."+l.String()+".toml") // only a malformed pattern fails
		for _, path := range paths {
			file, err := bundle.LoadMessageFileFS(folder, path)
			if err != nil {
				panic(fmt.Sprintf("i18n: %s: %v", path, err))
			}
			for _, m := range file.Messages {
				if known := c.messages[m.ID] != nil; known != replaces {
					panic(fmt.Sprintf("i18n: %s: %s is defined already: %t", path, m.ID, known))
				}
				c.messages[m.ID] = m
			}
		}
	}
	for _, folder := range folders {
		read(folder, false)
	}
	if rewording != nil {
		read(rewording, true)
	}
	return c
}
