package games_test

import (
	"bytes"
	"path/filepath"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/gametest"
	"github.com/igroteka/igroteka/roaches"
)

const (
	exitMaze  = "+   +---+---+\n| K         |\n+   +   +   +\n|           |\n+   +   +   +\n|           |\n+---+---+---+\n"
	startMaze = "+---+---+\n| S     |\n+   +   +\n|     K |\n+---+---+\n"
)

func TestTheFileDecidesItsGameAndForm(t *testing.T) {
	record := "igroteka 1\ngame: labyrinth\nplayers: Ann\nstarts: c3\nmaze:\n" + exitMaze
	for _, c := range []struct {
		file, game string
		form       catalog.Form
	}{
		{exitMaze, "labyrinth", catalog.BareDrawing},
		{startMaze, "duel", catalog.BareDrawing},
		{"Moves:\n" + exitMaze, "labyrinth", catalog.BareDrawing},
		{"Game: Labyrinth\n" + exitMaze, "labyrinth", catalog.BareDrawing},
		{"Igroteka 2027\n" + startMaze, "duel", catalog.BareDrawing},
		{record, "labyrinth", catalog.WholeRecord},
		{record + "MOVES :\n1 go up\n", "labyrinth", catalog.WholeRecord},
		{"Flat :\n" + standardFlat(), "roaches", catalog.BareKeys},
	} {
		file, err := games.All().ReadBoard("", strings.NewReader(c.file))
		if err != nil || file.Game.Name != c.game || file.Form != c.form {
			t.Errorf("got %s in form %d and %v, want %s in form %d, for\n%s", file.Game.Name, file.Form, err, c.game, c.form, c.file)
		}
		if _, err := games.All().OpenBoard(c.game, strings.NewReader(c.file)); err != nil {
			t.Errorf("%v in\n%s", err, c.file)
		}
	}
}

func standardFlat() string { return must(roaches.ReadSetup(game.Header{})).Flat.Drawing().String() }

func TestBoardFilesAreRefusedAtTheirOwnLines(t *testing.T) {
	for _, c := range []struct {
		game, file, code string
		line             int
	}{
		{"", "game: duel\nplayers: Ann\nmaze 1:\n" + startMaze, "record.no-version", 1},
		{"labyrinth", "igroteka 1\ngame: duel\nplayers: Ann\nmaze 1:\n" + startMaze, "design.other-game", 2},
		{"duel", "flat:\n" + standardFlat(), "design.other-game", 0},
		{"duel", standardFlat(), "design.other-game", 0},
		{"", "Our flat\n" + standardFlat(), "catalog.no-board-key", 2},
		{"roaches", standardFlat(), "catalog.no-board-key", 1},
		{"", "kitchen: a1-e6\nswarm: 9\n" + standardFlat(), "catalog.no-board-key", 3},
		{"", "igroteka 1\ngame: roaches\nplayers: A, B\n" + standardFlat(), "record.drawing-key", 4},
		{"", "igroteka 1\ngame: duel\nplayers: Ann\nmaze 1:\n" + startMaze + "1 go down\n", "drawing.text-below", 10},
		{"", "swarm: many\nflat:\n" + standardFlat(), "header.number", 1},
		{"", "swarm: 9\nswarm: 9\nflat:\n" + standardFlat(), "record.repeated-key", 2},
	} {
		_, err := games.All().OpenBoard(c.game, strings.NewReader(c.file))
		gametest.WantRefusal(t, err, c.code, c.line)
	}
}

func TestMazesAsPeopleKeepThem(t *testing.T) {
	folder := filepath.Join(gametest.Root(t), "testdata", "typed")
	paths := must(filepath.Glob(filepath.Join(folder, "*")))
	if len(paths) == 0 {
		t.Fatal("no files")
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) {
			board, err := games.All().OpenBoard("", bytes.NewReader(read(t, path)))
			if err != nil {
				t.Fatal(err)
			}
			maze, _, _ := strings.Cut(filepath.Base(path), ".")
			if got, want := board.Mazes[0].Drawing.String(), read(t, filepath.Join(folder, maze+".clean.txt")); got != string(want) {
				t.Errorf("read as\n%s", got)
			}
		})
	}
}
