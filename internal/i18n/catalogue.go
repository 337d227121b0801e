package i18n

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

//go:embed locales/*.toml
var locales embed.FS

// catalogue holds a language's messages. It parses each on first use: parsing
// them all takes much of the time that a bot has for its first move.
type catalogue struct {
	tag language.Tag
	// sources has each message's lines of TOML, by key.
	sources map[string]string

	mu        sync.RWMutex
	parsed    map[string]*goi18n.Message
	bundle    *goi18n.Bundle
	localizer *goi18n.Localizer
}

var catalogues = map[Lang]func() *catalogue{
	English: sync.OnceValue(func() *catalogue { return newCatalogue(English) }),
	Russian: sync.OnceValue(func() *catalogue { return newCatalogue(Russian) }),
}

func (l Lang) catalogue() *catalogue {
	if l == Russian {
		return catalogues[Russian]()
	}
	return catalogues[English]()
}

func newCatalogue(lang Lang) *catalogue {
	c := &catalogue{tag: language.Make(string(lang)), sources: make(map[string]string, 2048), parsed: map[string]*goi18n.Message{}}
	c.bundle = goi18n.NewBundle(c.tag)
	c.localizer = goi18n.NewLocalizer(c.bundle)
	paths, _ := fs.Glob(locales, "locales/*."+string(lang)+".toml")
	for _, path := range paths {
		content, _ := locales.ReadFile(path)
		c.index(string(content))
	}
	return c
}

// index cuts a file up at the lines that begin with a quoted key.
func (c *catalogue) index(file string) {
	var key string
	var start, end int
	for line := range strings.Lines(file) {
		if quoted, _, assigns := strings.Cut(line, `" =`); assigns && quoted != "" && quoted[0] == '"' {
			key, start = quoted[1:], end
		}
		if end += len(line); key != "" {
			c.sources[key] = file[start:end]
		}
	}
}

// message returns nil for an unknown key. It panics on broken TOML: the files
// are embedded, and a test reads them all.
func (c *catalogue) message(key string) *goi18n.Message {
	c.mu.RLock()
	m := c.parsed[key]
	c.mu.RUnlock()
	if m != nil || c.sources[key] == "" {
		return m
	}
	var entry map[string]any
	_, err := toml.Decode(c.sources[key], &entry)
	if err == nil {
		m, err = goi18n.NewMessage(entry[key])
	}
	if err != nil {
		panic(fmt.Sprintf("i18n: %s in %v: %v", key, c.tag, err))
	}
	m.ID = key
	c.mu.Lock()
	defer c.mu.Unlock()
	c.bundle.MustAddMessages(c.tag, m)
	c.parsed[key] = m
	return m
}

// localize fills a message in, and reports whether it could.
func (c *catalogue) localize(key string, count, data any) (string, bool) {
	if c.message(key) == nil {
		return "", false
	}
	c.mu.RLock()
	defer c.mu.RUnlock()
	text, err := c.localizer.Localize(&goi18n.LocalizeConfig{MessageID: key, TemplateData: data, PluralCount: count})
	return text, err == nil
}
