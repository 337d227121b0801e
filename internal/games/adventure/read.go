package adventure

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
)

// chapterFile and levelFile are what a file holds. docs/developers/adventure.md describes the keys.
type chapterFile struct {
	ID, Game string
	Title    i18n.Text
	Level    []levelFile
}

type levelFile struct {
	ID, Icon    string
	Title, Goal i18n.Text
	Help        catalog.Help
	Seat        int
	Rivals      []bot.Level
	Verbs       bot.Verbs
	Join        bool
	Par         int
	Deal        recipe
	Tip         []tip
}

// read takes the chapters in the order of their files' names.
func read(folder fs.FS) (*Path, error) {
	r := reader{folder: folder, games: games.All(), last: map[string]string{}, ids: map[string]bool{}}
	if err := decode(folder, "verdicts.toml", &r.verdicts); err != nil {
		return nil, err
	}
	names, err := fs.Glob(folder, "chapters/*.toml")
	if err != nil {
		return nil, err
	}
	path := new(Path)
	for _, name := range names {
		var file chapterFile
		if err := decode(folder, name, &file); err != nil {
			return nil, err
		}
		chapter, err := r.chapter(file)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		path.Chapters = append(path.Chapters, chapter)
	}
	return path, nil
}

// decode refuses a key that has no field, so that a misspelt one is not lost.
func decode(folder fs.FS, name string, into any) error {
	text, err := fs.ReadFile(folder, name)
	if err != nil {
		return err
	}
	err = toml.NewDecoder(bytes.NewReader(text)).DisallowUnknownFields().Decode(into)
	if place, ok := errors.AsType[*toml.DecodeError](err); ok {
		line, _ := place.Position()
		return fmt.Errorf("%s:%d: %s: %w", name, line, strings.Join(place.Key(), "."), place)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	return nil
}

// A reader remembers what one chapter needs of those before it.
type reader struct {
	folder   fs.FS
	games    catalog.List
	verdicts verdicts
	// last has the id of each game's latest level.
	last   map[string]string
	ids    map[string]bool
	levels int
}

func (r *reader) chapter(file chapterFile) (*Chapter, error) {
	kind, err := r.games.Find(file.Game)
	if err := cmp.Or(err, r.claim("chapter", file.ID), checkText("title", file.Title)); err != nil {
		return nil, err
	}
	course, ok := courseOf(kind.Name)
	if !ok || len(file.Level) == 0 {
		return nil, errors.New("a chapter needs levels, of a game that has a course")
	}
	var common struct{ Tip []tip }
	if err := decode(r.folder, "tips/"+kind.Name+".toml", &common); err != nil {
		return nil, err
	}
	chapter := &Chapter{ID: file.ID, Game: kind.Name, Title: file.Title}
	for _, f := range file.Level {
		r.levels++
		l := &Level{
			ID: f.ID, Game: kind.Name, Chapter: chapter, Number: r.levels, Title: f.Title, Goal: f.Goal, Icon: f.Icon,
			Needs: r.last[kind.Name], Help: cmp.Or(f.Help, catalog.Cartographer), Verbs: f.Verbs, Join: f.Join,
			kind: kind, course: course, recipe: f.Deal, par: f.Par, tips: slices.Concat(f.Tip, common.Tip), verdicts: &r.verdicts,
		}
		l.Seats, err = f.seats()
		if err := cmp.Or(err, r.claim("level", l.ID), l.check()); err != nil {
			return nil, fmt.Errorf("level %q: %w", l.ID, err)
		}
		chapter.Levels, r.last[kind.Name] = append(chapter.Levels, l), l.ID
	}
	return chapter, nil
}

var idForm = regexp.MustCompile(`^[a-z][a-z0-9-]{0,31}$`)

// claim takes an id, which goes into addresses and storage.
func (r *reader) claim(what, id string) error {
	switch {
	case !idForm.MatchString(id):
		return fmt.Errorf("a %s's id is up to 32 small letters, digits and hyphens, not %q", what, id)
	case r.ids[what+" "+id]:
		return fmt.Errorf("another %s has the id %q", what, id)
	}
	r.ids[what+" "+id] = true
	return nil
}

func (f levelFile) seats() ([]bot.Level, error) {
	for _, rival := range f.Rivals {
		if _, err := bot.ParseLevel(string(rival)); err != nil {
			return nil, err
		}
	}
	seat := cmp.Or(f.Seat, 1)
	if seat < 1 || seat > len(f.Rivals)+1 {
		return nil, fmt.Errorf("the seat is from 1 to %d, not %d", len(f.Rivals)+1, seat)
	}
	return slices.Insert(slices.Clone(f.Rivals), seat-1, ""), nil
}

// check judges all but the settings, which only a deal can.
func (l *Level) check() error {
	err := cmp.Or(checkText("title", l.Title), checkText("goal", l.Goal), l.Help.Check(), l.kind.CheckSeats(len(l.Seats)))
	for _, demands := range []map[string]int{l.recipe.Least, l.recipe.Most} {
		err = cmp.Or(err, among("measure", l.course.measures, slices.Sorted(maps.Keys(demands))))
	}
	for _, t := range l.tips {
		err = cmp.Or(err, checkText("tip", t.Text), among("sign", slices.Concat(commonSigns, l.course.signs), t.signs()))
	}
	if i := slices.IndexFunc(l.recipe.Rolls, func(roll int) bool { return roll < 1 || roll > l.kind.Die }); i >= 0 {
		err = cmp.Or(err, fmt.Errorf("%s has no roll of %d", l.Game, l.recipe.Rolls[i]))
	}
	if (l.par > 0) != (len(l.recipe.Rolls) > 0) {
		err = cmp.Or(err, errors.New("set rolls and a par go together"))
	}
	return err
}

func among(what string, known, used []string) error {
	for _, word := range used {
		if !slices.Contains(known, word) {
			return fmt.Errorf("unknown %s %q; there are: %s", what, word, strings.Join(known, ", "))
		}
	}
	return nil
}

func checkText(what string, t i18n.Text) error {
	if t.EN == "" || t.RU == "" {
		return fmt.Errorf("the %s %q needs both en and ru", what, t.EN+t.RU)
	}
	return nil
}
