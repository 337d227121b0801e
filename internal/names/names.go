// Package names says what a person's name is: which names are blank, which are
// one name typed in two ways, and how two that look alike are told apart.
//
// It judges the names that people give. [game.CheckName] asks less, since it
// must accept every record that was ever saved.
package names

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/mtibben/confusables"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"github.com/igroteka/igroteka/game"
)

// Clean returns a name without the spaces around it, or refuses it.
func Clean(name string) (string, error) {
	if Blank(name) {
		name = ""
	}
	name = strings.TrimSpace(name)
	return name, game.CheckName(name)
}

// Blank reports whether a name shows nothing, or only marks with no letter under them.
func Blank(name string) bool {
	return !strings.ContainsFunc(visible(name), func(r rune) bool { return !unicode.IsSpace(r) && !unicode.IsMark(r) })
}

// visible drops the characters that take no room, and turns those that are drawn empty into spaces.
func visible(name string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159", r):
			return ' '
		case unicode.In(r, unicode.Cf, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector):
			return -1
		default:
			return r
		}
	}, name)
}

// plain returns a name in the one form that RFC 8266 gives a nickname. Where that
// has no form, as for an emoji newer than its tables, the name stays as it is seen.
func plain(name string) string {
	name = visible(name)
	if nickname, err := precis.Nickname.String(name); err == nil {
		return nickname
	}
	return strings.TrimSpace(name)
}

// Key is equal for two ways in which one person may type their name: in
// capitals, with more spaces, or with е for ё.
func Key(name string) string { return fold(plain(name)) }

func fold(name string) string { return strings.ReplaceAll(strings.ToLower(name), "ё", "е") }

// look is what a name looks like, as it is typed and in small letters. Neither
// will do alone: В passes for B, but в does not pass for b.
type look struct{ typed, small string }

func lookOf(name string) look {
	name = plain(name)
	return look{confusables.Skeleton(name), confusables.Skeleton(fold(name))}
}

func (l look) like(other look) bool { return l.typed == other.typed || l.small == other.small }

func looksOf(names []string) []look {
	looks := make([]look, len(names))
	for i, name := range names {
		looks[i] = lookOf(name)
	}
	return looks
}

// Taken reports whether a reader could mistake a name for one of the others.
func Taken(name string, others []string) bool {
	return slices.ContainsFunc(looksOf(others), lookOf(name).like)
}

// Apart returns a name that is not [Taken]: the same one, or else as "Anna (2)".
func Apart(name string, others []string) string {
	looks, letters := looksOf(others), []rune(norm.NFC.String(name))
	for n := 2; slices.ContainsFunc(looks, lookOf(name).like); n++ {
		number := " (" + strconv.Itoa(n) + ")"
		name = strings.TrimSpace(string(letters[:min(len(letters), game.MaxName-len(number))])) + number
	}
	return name
}

// Distinct returns the names with each later twin set [Apart]. An empty one is a free seat, and stays empty.
func Distinct(names []string) []string {
	names, looks := slices.Clone(names), looksOf(names)
	for i, name := range names {
		if name != "" && slices.ContainsFunc(looks[:i], looks[i].like) {
			names[i] = Apart(name, names)
		}
	}
	return names
}
