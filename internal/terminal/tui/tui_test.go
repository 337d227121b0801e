package tui

import (
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

func TestMenuLeadsIntoAGameAndBack(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		p := open(t, lang, nil)
		p.press("enter")
		p.choose("tui.seats")
		p.press("right right right right right right down enter Я н а enter down left left")
		p.sees("1. Яна", "2. "+lang.T("play.player")+" 2")
		p.choose("option.lives")
		p.press("right home enter")
		p.sees("▸ Яна", "♥4", lang.T("play.your-move", "Name", "Яна"))
		if got := len(p.app.latest.Plan.Players); got != 8 {
			t.Fatalf("%d players", got)
		}
		p.press("p esc")
		p.choose("tui.main-menu")
		p.press("enter")
		p.sees("▸ "+lang.T("play.continue"), lang.N("play.moves", 1))
		p.press("enter")
		p.wantMove("1 pass")
		p.press("esc up up enter")
		p.choose("tui.saves")
		p.press("enter x down enter")
		if saves, _ := p.app.store.Unfinished(); len(saves) != 0 {
			t.Error("the game was not deleted")
		}
		if p.press("esc esc"); !p.quit {
			t.Error("Esc does not quit the main menu")
		}
	})
}

func TestFormsShowEveryOptionWhole(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		for _, g := range games.All() {
			p := open(t, lang, nil)
			p.choose("game." + g.Name)
			p.press("enter down enter")
			p.sees(lang.T("tui.help.keys"))
			p.press("end")
			p.sees("100%")
			p.press("esc down")
			for range g.Presets {
				p.press("right")
				p.sees()
			}
			inHouse := false
			for _, option := range g.Options {
				if option.House && !inHouse {
					p.choose("play.house")
					p.press("enter")
					inHouse = true
				}
				p.choose("option." + option.Key)
				p.press("right")
				p.sees()
			}
		}
	})
}

func TestMoveLimitIsCountedDownOnceItIsNear(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		p := open(t, lang, planOf("labyrinth", "A,B", catalog.Settings{catalog.LimitKey: "41"}))
		if frame := p.screen(); strings.Contains(frame, lang.N("say.limit", 41)) {
			t.Errorf("the limit is told while it is far off:\n%s", frame)
		}
		p.press("p")
		p.sees(lang.N("say.limit", 40), lang.T("play.your-move", "Name", "B"))
	})
}

// Random keys must never break a frame, on the largest boards and the smallest.
func TestRandomKeysKeepEveryFrameWithinTheScreen(t *testing.T) {
	longest := strings.Repeat("Щ", game.MaxName)
	wide := grid.NewDrawing(grid.Size{Cols: 16, Rows: 16})
	wide.SetMark(grid.Cell{Col: 1, Row: 2}, 'O')
	mapped := planOf("labyrinth", "A,bot,bot,bot,bot,bot,bot,B", nil)
	mapped.MapHelp = catalog.Cartographer
	plans := []*session.Plan{
		planOf("labyrinth", longest+",bot,bot,bot,bot,bot,bot,"+strings.Repeat("迷", game.MaxName), catalog.Settings{"size": "12x12", "lives": "99"}),
		planOf("labyrinth", "A", catalog.Settings{"size": "3x3", "pits": "2"}),
		mapped,
		planOf("duel", longest+",bot", catalog.Settings{"size": "32x32", "level": "easy"}),
		planOf("roaches", longest+",B", nil),
		planOf("roaches", "bot,A", catalog.Settings{"flat": wide.String(), "husband": "p16"}),
	}
	keys := strings.Fields("up down left right up down left right up down left right tab s b g p pgup enter")
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		for _, plan := range plans {
			p, rng := open(t, lang, plan), rand.New(rand.NewPCG(1, 2))
			p.press("enter p")
			for i := 0; i < 40 && p.app.latest.Moves() < 24; i++ {
				p.press(keys[rng.IntN(len(keys))])
			}
			if frame := p.screen(); plan.Changes["flat"] != "" && strings.ContainsAny(frame, "▲▼◂") {
				t.Errorf("the largest flat is not whole:\n%s", frame)
			}
			s := p.app.latest
			if s.Moves() == 0 {
				t.Errorf("no move was made:\n%s", p.screen())
			}
			for seat := range plan.Players {
				_ = s.Play(game.Seat(seat+1), game.Resign) // refused once the game is over
			}
			p.app.sit(s)
			if frame := p.screen(); plan.Changes["size"] == "12x12" && (!strings.Contains(frame, "12 ") || strings.ContainsAny(frame, "▲▼◂")) {
				t.Errorf("the reveal is not whole:\n%s", frame)
			}
			p.press("tab left left right h esc")
		}
	})
}

const (
	openMaze = `+---+---+---+
| K         |
+   +   +   +
            |
+   +   +   +
|           |
+---+---+---+
`
	walledMaze = `+---+---+---+
|   |       |
+   +   +   +
|   |       |
+   +   +   +
| K          
+---+---+---+
`
)

func TestTheMazeShowsOnlyAtTheEnd(t *testing.T) {
	duelMaze := func(middle string) string {
		return "+---+---+---+\n| S         |\n+   +   +   +\n" + middle + "\n+   +   +   +\n|         K |\n+---+---+---+\n"
	}
	duels := []catalog.Settings{
		{"maze 1": duelMaze("|           |"), "maze 2": duelMaze("|           |")},
		{"maze 1": duelMaze("|   |       |"), "maze 2": duelMaze("|       |   |")},
	}
	labyrinths := []catalog.Settings{{"maze": openMaze, "starts": "b1 c1"}, {"maze": walledMaze, "starts": "b1 c1"}}
	for name, pair := range map[string][]catalog.Settings{"labyrinth": labyrinths, "duel": duels} {
		for _, help := range catalog.Helps() {
			var twins [2]*player
			for i := range twins {
				plan := planOf(name, "A,B", pair[i])
				plan.MapHelp = help
				twins[i] = open(t, i18n.English, plan)
			}
			for key := range strings.FieldsSeq("up up right down tab pgup h esc esc down down down enter down") {
				twins[0].press(key)
				twins[1].press(key)
				if a, b := twins[0].app.frame(), twins[1].app.frame(); a != b {
					t.Fatalf("%s: after %s the screen tells the mazes apart:\n%s\n%s", name, key, a, b)
				}
			}
			twins[0].press("enter")
			twins[1].press("enter")
			if !twins[0].app.latest.Over() || twins[0].screen() == twins[1].screen() {
				t.Errorf("%s: the end reveals nothing:\n%s", name, twins[0].screen())
			}
		}
	}
}

func TestLabyrinthOnARussianKeyboard(t *testing.T) {
	p := open(t, i18n.Russian, planOf("labyrinth", "Аня,Борис", catalog.Settings{"maze": openMaze, "starts": "c1 b1"}))
	p.press("ы left")
	p.wantMove("1 shoot left: hit 2")
	p.sees("ещё 4 хода", "♥2", "лежит")
	p.press("И down")
	p.wantMove("1 build down: built")
	p.press("и")
	p.sees("мешк")
	p.press(",")
	p.sees("Клавиши")
	p.press("esc left down")
	p.sees("несёт клад")
	p.press("left tab")
	p.sees("Аня выносит клад", "c1 → a2")
	p.press("т")
	if p.app.latest.Moves() != 0 {
		t.Error("no new game has begun")
	}
}

func TestTwoPeopleDrawBehindACover(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		p := open(t, lang, planOf("duel", "Ann,Boris", catalog.Settings{"size": "3x3"}))
		p.sees(lang.T("tui.cover.look-away", "Walker", "Boris"))
		p.press("down enter d s enter")
		p.sees("a1", "c3") // no path, so the editor stays
		p.press("s down 2")
		p.sees(lang.N("tui.editor.shortest", 1))
		p.press("enter")
		if p.sees(lang.T("tui.cover.look-away", "Walker", "Ann")); strings.Contains(p.screen(), "┃") {
			t.Fatalf("the cover shows a maze:\n%s", p.screen())
		}
		p.press("enter p right")
		p.wantMove("2 go right: wall")
		p.press("p down")
		p.wantMove("2 go down: treasure")
	})
}

func TestRoachesWarnOfAFaintAndAskForANest(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		p := open(t, lang, planOf("roaches", "Ann,Boris", catalog.Settings{"roaches": "b2"})) // a six, then a five
		p.sees("← h2, "+lang.T("play.run.faints", "Count", 2), "←!")
		p.press("left")
		p.sees(lang.N("play.faint-warning", 2))
		p.press("left esc")
		p.wantMove("")
		p.press("left enter")
		p.wantMove("1 mother-in-law left: at h2, faints 2")

		p = open(t, lang, planOf("roaches", "Ann,Boris", catalog.Settings{"roaches": "g3"}))
		p.press("p left right down")
		p.sees(lang.T("tui.nest", "Cell", "b2"))
		p.press("enter")
		p.wantMove("2 g3 left breed b2: at b3")
	})
}

func TestScreenAnswersWhileABotThinks(t *testing.T) {
	p := open(t, i18n.English, planOf("roaches", "Ann,bot", nil))
	p.holding = true
	p.press("p up p")
	p.wantMove("1 pass")
	p.press("?")
	p.sees("Rules and keys")
	p.release()
	p.wantMove("1 pass") // the move waits until the table is back in sight
	if p.press("esc"); !strings.HasPrefix(p.lastMove(), "2 ") {
		t.Errorf("the bot has not moved: %s", p.lastMove())
	}
}

func TestThirdWinBringsTheCeremony(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		plan := planOf("roaches", "Ann,Boris", nil)
		plan.Preset = "fair"
		p := open(t, lang, plan)
		for range 3 {
			for range 20 {
				p.send(tea.KeyPressMsg{Code: 'p', Text: "p"})
			}
			p.press("esc down down down enter down enter n")
		}
		for line := range strings.Lines(lang.T("award.third-flower.ceremony", "Name", "Boris")) {
			words := strings.Fields(line)
			p.sees(words[0], words[len(words)-1])
			p.press("enter")
		}
		p.press("esc")
		p.choose("award.title")
		p.press("enter down")
		p.sees("✿ "+lang.T("award.third-flower"), "Boris")
	})
}

func TestSmallWindowSaysSoAndTakesNoMoves(t *testing.T) {
	p := open(t, i18n.English, planOf("labyrinth", "Ann", nil))
	p.send(tea.WindowSizeMsg{Width: 40, Height: 10})
	p.press("up")
	p.sees("40×10", "80×24")
	p.wantMove("")
	p.send(tea.WindowSizeMsg{Width: 200, Height: 60})
	p.sees("Ann, your move.")
	if p.send(tea.KeyPressMsg{Code: 'с', Mod: tea.ModCtrl}); !p.quit {
		t.Error("Ctrl-C does not quit on a Russian layout")
	}
}
