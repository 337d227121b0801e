package adventure

import (
	"testing"

	levels "github.com/igroteka/igroteka/internal/games/adventure"
	"github.com/igroteka/igroteka/internal/store"
)

func TestWhereAPassedLevelLeads(t *testing.T) {
	path := new(levels.Path)
	// Each level is its id and the one that it needs. The last chapter is another game's.
	for _, ids := range [][]string{{"a", "ba"}, {"cb"}, {"x", "yx"}} {
		chapter := new(levels.Chapter)
		for _, id := range ids {
			chapter.Levels = append(chapter.Levels, &levels.Level{ID: id[:1], Needs: id[1:], Chapter: chapter})
		}
		path.Chapters = append(path.Chapters, chapter)
	}
	for _, c := range []struct{ latestFirst, next, ends string }{
		{"a", "b", ""},
		{"ba", "c", endsChapter},
		{"cba", "x", endsChapter},
		{"yxa", "b", endsChapter},
		{"cyxba", "", endsPath},
		{"ayxcb", "b", ""},
	} {
		p := progress{path: path}
		for _, id := range c.latestFirst {
			p.attempts = append(p.attempts, store.Attempt{Level: string(id), Stars: 1})
		}
		passed, _ := path.Level(c.latestFirst[:1])
		want, _ := path.Level(c.next)
		if next, ends := p.after(passed); next != want || ends != c.ends {
			t.Errorf("after %s: %+v, and %q ends", c.latestFirst, next, ends)
		}
	}
}
