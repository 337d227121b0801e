// Package rules embeds the rule pages, so that the program shows the same text
// as the documentation.
package rules

import "embed"

//go:embed *.md
var pages embed.FS

// Page returns a game's rules as Markdown, in "en" or "ru". The rulings common
// to all games are the page "all-games". Rulings begin with a bold word.
func Page(game, lang string) (string, bool) {
	page, err := pages.ReadFile(game + "." + lang + ".md")
	return string(page), err == nil
}
