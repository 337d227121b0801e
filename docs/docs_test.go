// Package docs_test keeps the manual whole: its links, the paths that the source names, and its two languages.
package docs_test

import (
	"bytes"
	"io/fs"
	"net/url"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	dom "golang.org/x/net/html"
)

var project = os.DirFS("..")

func TestEveryRelativeLinkLeadsSomewhere(t *testing.T) {
	pages := map[string]page{}
	for _, name := range filesWith(t, ".md") {
		pages[name] = readPage(t, name)
	}
	for name, p := range pages {
		for _, link := range p.links {
			if link.IsAbs() {
				continue
			}
			target := name
			if link.Path != "" {
				target = path.Join(path.Dir(name), link.Path)
			}
			if _, err := fs.Stat(project, target); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, target)
			} else if to, ok := pages[target]; ok && link.Fragment != "" && !slices.Contains(to.anchors, link.Fragment) {
				t.Errorf("%s links to %s#%s, and there is no such heading", name, target, link.Fragment)
			}
		}
	}
}

func TestEveryPageThatTheSourceNamesExists(t *testing.T) {
	mention := regexp.MustCompile(`(?m)(?:^|[^\w/])(docs/[\w./-]*\w)`)
	for _, name := range filesWith(t, ".go", ".js", ".mjs", ".css", ".html", ".toml", ".yml", ".yaml", ".py") {
		for _, found := range mention.FindAllSubmatch(read(t, name), -1) {
			if _, err := fs.Stat(project, string(found[1])); err != nil {
				t.Errorf("%s names %s, which does not exist", name, found[1])
			}
		}
	}
}

func TestPagesForPlayersAndHostsAreInBothLanguages(t *testing.T) {
	otherLanguage := strings.NewReplacer(".en.md", ".ru.md", ".ru.md", ".en.md")
	for _, name := range filesWith(t, ".md") {
		if folder := path.Dir(name); folder != "docs/players" && folder != "docs/hosts" {
			continue
		}
		twin := otherLanguage.Replace(name)
		if _, err := fs.Stat(project, twin); err != nil || twin == name {
			t.Errorf("%s is not one of a pair NAME.en.md and NAME.ru.md", name)
		} else if links := readPage(t, name).links; len(links) == 0 || links[0].Path != path.Base(twin) {
			t.Errorf("the first link of %s does not lead to %s", name, twin)
		}
	}
}

// page is a Markdown file as a reader's browser gets it.
type page struct {
	links   []*url.URL
	anchors []string
}

func readPage(t *testing.T, name string) (p page) {
	t.Helper()
	// Raw HTML is let through, since the README lays out its pictures with it.
	markdown := goldmark.New(goldmark.WithExtensions(extension.Table), goldmark.WithRendererOptions(html.WithUnsafe()))
	var rendered bytes.Buffer
	if err := markdown.Convert(read(t, name), &rendered); err != nil {
		t.Fatal(err)
	}
	root, err := dom.Parse(&rendered)
	if err != nil {
		t.Fatal(err)
	}
	for node := range root.Descendants() {
		if node.Type == dom.ElementNode && slices.Contains([]string{"h1", "h2", "h3", "h4", "h5", "h6"}, node.Data) {
			p.anchors = append(p.anchors, anchorOf(node, p.anchors))
		}
		for _, attribute := range node.Attr {
			if attribute.Key != "href" && attribute.Key != "src" {
				continue
			}
			link, err := url.Parse(attribute.Val)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			p.links = append(p.links, link)
		}
	}
	return p
}

// anchorOf names a heading as GitHub does. Goldmark's own names leave out Cyrillic letters.
func anchorOf(heading *dom.Node, taken []string) string {
	var words strings.Builder
	for node := range heading.Descendants() {
		if node.Type == dom.TextNode {
			words.WriteString(node.Data)
		}
	}
	plain := strings.Map(func(r rune) rune {
		switch {
		case r == ' ':
			return '-'
		case r == '-', r == '_', unicode.IsLetter(r), unicode.IsDigit(r):
			return unicode.ToLower(r)
		default:
			return -1
		}
	}, words.String())
	anchor := plain
	for n := 1; slices.Contains(taken, anchor); n++ {
		anchor = plain + "-" + strconv.Itoa(n)
	}
	return anchor
}

// filesWith lists the project's own files that have one of some extensions.
func filesWith(t *testing.T, extensions ...string) (names []string) {
	t.Helper()
	notOurs := []string{".git", "bin", "dist", "node_modules", "playwright-report", "site", "test-results"}
	err := fs.WalkDir(project, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains(notOurs, name):
			return fs.SkipDir
		case slices.Contains(extensions, path.Ext(name)):
			names = append(names, name)
		}
		return nil
	})
	if err != nil || len(names) == 0 {
		t.Fatalf("no files with %v: %v", extensions, err)
	}
	return names
}

func read(t *testing.T, name string) []byte {
	t.Helper()
	text, err := fs.ReadFile(project, name)
	if err != nil {
		t.Fatal(err)
	}
	return text
}
