package games_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
)

const (
	room = "game: labyrinth\nmaze:\n+---+---+---+\n|     K\n+   +   +   +\n|           |\n+   +   +   +\n| R         |\n+---+---+---+\n"
	solo = room + "players: Ann\nstarts: c2\n"
	pair = room + "players: Ann, Boris\nstarts: a1 b2\n"
	lair = "game: labyrinth\nmaze:\n+---+---+---+\n|     F\n+   +   +   +\n|     M     |\n+   +   +   +\n| H       K |\n+---+---+---+\n"
	lone = lair + "players: Ann\nstarts: a1\nouter: yes\n"
	feud = lair + "players: Ann, Boris\nstarts: a1 a1\nwounds: yes\n"
	hall = "game: duel\nplayers: Ann\nmaze 1:\n+---+---+---+\n|     S   K |\n+---+   +   +\n|           |\n+---+---+---+\n"
)

func played(t *testing.T, header, moves string) *game.Match {
	t.Helper()
	_, match, err := games.All().Replay(strings.NewReader("igroteka 1\n" + header + "moves:\n" + strings.ReplaceAll(moves, "; ", "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return match
}

func TestMoments(t *testing.T) {
	for _, c := range []struct{ header, moves, want string }{
		{solo, "1 go right; 1 pass", ""},
		{solo, "1 go right; 1 draw", ""},
		{solo, "1 go right; 1 go right", "known-wall 2"},
		{solo, "1 go up; 1 go right; 1 go left; 1 go right; 1 go down", "missed-exit 5"},
		{solo, "1 go up; 1 go left; 1 go right; 1 go down", ""},
		{solo, "1 go down; 1 go left; 1 go left; 1 go right; 1 go left", "known-robbers 5"},
		{pair, "1 go right; 2 go up; 1 pass; 2 go down; 1 pass", ""},
		{pair, "1 go right; 2 shoot up; 2 pass; 2 pass; 2 pass; 2 go down; 1 pass", "sure-hit 7, stolen 2"},
		{pair, "1 go down; 2 go left; 1 go down; 2 go down; 1 pass", "joined 4"},
		{lone, "1 go left; 1 go left", "known-wall 2"},
		{lone, "1 go right; 1 go right; 1 go right", "duped 3"},
		{lone, "1 go right; 1 go down; 1 go down", "mauled 2, known-minotaur 3"},
		{lone, "1 go right; 1 go down; 1 shoot down; 1 go down", "mauled 2"},
		{feud, "1 go right; 2 shoot right", "dropped 2"},
		{hall, "1 go up; 1 go right", "known-wall 1"},
		{hall, "1 go left; 1 go down; 1 go right; 1 go left; 1 go up; 1 go right; 1 go right", "dead-end 4, known-wall 5"},
	} {
		match := played(t, c.header, c.moves)
		r, err := reviewOf(t, match)
		var got []string
		for _, m := range r.Moments {
			got = append(got, fmt.Sprint(m.Kind, " ", m.Move))
			for _, lang := range []i18n.Lang{english, russian} {
				if text := m.Text(lang, kitOf(match.View()).Narrator, match.View().Header); strings.ContainsAny(text, "<{") || !strings.Contains(text, "Ann") && !strings.Contains(text, "Boris") {
					t.Errorf("%s is worded %q", m.Kind, text)
				}
			}
		}
		if err != nil || strings.Join(got, ", ") != c.want {
			t.Errorf("%s: %v, %v; want %q", c.moves, got, err, c.want)
		}
	}
}

func TestRoachesHasAChanceForEachTurn(t *testing.T) {
	r, err := reviewOf(t, played(t, "game: roaches\nplayers: Ann, Boris\n", "dice 3; 1 pass; dice 4; 2 pass"))
	if err != nil || len(r.Chances) != 2 || r.Chances[0].After != r.Chances[1].Before {
		t.Errorf("%+v, %v", r, err)
	}
}
