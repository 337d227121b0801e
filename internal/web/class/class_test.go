package class

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/server"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestARoundEndsInARanking(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		f := openClass(t, webtest.Options{Source: source})
		f.call(f.teacher, "POST /rounds", choice{Game: "labyrinth"}).WantProblem(http.StatusConflict, "class.nobody")
		ann, boris, vera, gleb, dan := f.join("Ann"), f.join("Boris"), f.join("Vera"), f.join("Gleb"), f.join("Dan")
		f.start(1)
		f.call(f.teacher, "POST /rounds", choice{Game: "labyrinth"}).WantProblem(http.StatusConflict, "class.playing")
		f.play(ann, "pass", "go left", "go left")
		f.play(boris, "go left", "go left")
		f.play(vera, "go left")
		f.play(gleb, "resign")
		equal(t, "Vera's progress", f.seenBy(f.teacher).Tables[4].Seats[0].Outcome, treasure)

		f.do("/pause", nil)
		late := f.join("Late")
		equal(t, "a late pupil's table", f.seenBy(late).Table, "")
		f.do("/seat", nil)
		for _, c := range []*webtest.Client{dan, late} {
			id := f.seenBy(c).Table
			c.Call("POST /tables/"+id+"/resume", nil).Want(http.StatusForbidden)
			equal(t, "paused", c.Table(id).Paused, true)
		}
		f.do("/resume", nil)
		f.play(late, "go left", "go left")

		f.call(ann, "GET /rounds/1", nil).WantProblem(http.StatusConflict, "class.playing")
		f.do("/end", nil)
		f.wantRanking(1, "1 Boris solved 2", "1 Late solved 2", "3 Ann solved 3", "4 Vera treasure 1", "5 Dan trying 0", "6 Gleb resigned 0")
	})
}

func TestOutlastingIsNotSolving(t *testing.T) {
	f := openClass(t, webtest.Options{})
	ann, _ := f.join("Ann"), f.join("Boris")
	f.start(2)
	late := f.join("Late")
	f.do("/seat", nil)
	f.play(ann, "resign")
	f.play(late, "go left", "go left")
	f.do("/end", nil)
	f.wantRanking(1, "1 Late solved 2", "2 Boris won 0", "3 Ann resigned 0")
}

func TestEveryTableHasTheSameMaze(t *testing.T) {
	f := openClass(t, webtest.Options{})
	for i := range 5 {
		f.join(fmt.Sprint("Pupil ", i))
	}
	for _, c := range []struct {
		choice
		seats string
	}{
		{choice{Game: "labyrinth", Preset: "river", Size: 4, Help: "paper"}, "[3 2]"},
		{choice{Game: "labyrinth", Size: 3, Maze: corridor, Help: "cartographer"}, "[3 2]"},
		{choice{Game: "duel", Preset: "quick", Size: 2, Help: "scribe"}, "[2 2 1]"},
		{choice{Game: "roaches", Help: "scribe"}, "[2 2 2]"},
	} {
		f.do("/rounds", c.choice)
		tables := f.seenBy(f.teacher).Tables
		f.do("/end", nil)
		var seats []int
		mazes, firstStarts := map[string]bool{}, map[string]bool{}
		for _, table := range tables {
			equal(t, "help", f.teacher.Table(table.ID).Help, c.Help)
			record, err := game.ReadRecord(strings.NewReader(f.teacher.Call("GET /tables/"+table.ID+"/record", nil).Body))
			if err != nil {
				t.Fatal(err)
			}
			seats = append(seats, record.Seats())
			for _, field := range record.Fields {
				if strings.HasPrefix(field.Key, "maze") {
					mazes[field.Value] = true
				} else if field.Key == catalog.StartsKey {
					firstStarts[strings.Fields(field.Value)[0]] = true
				}
			}
		}
		equal(t, c.Game+" seats", fmt.Sprint(seats), c.seats)
		equal(t, c.Game+" has one maze", len(mazes) == 1, c.Game != "roaches")
		equal(t, c.Game+" has one first start", len(firstStarts) == 1, c.Game == "labyrinth")
	}
}

func TestALargeMazeHasALargeLimit(t *testing.T) {
	f := openClass(t, webtest.Options{})
	f.join("Ann")
	large := grid.NewDrawing(grid.Size{Cols: 12, Rows: 12}).String()
	large = strings.Replace(strings.Replace(large, "+---+", "+   +", 1), "|   ", "| K ", 1)
	f.do("/rounds", choice{Game: "labyrinth", Size: 1, Maze: large})
	view := f.teacher.Call("GET /tables/"+f.seenBy(f.teacher).Tables[0].ID+"/record", nil).Body
	if !strings.Contains(view, "limit: 1152\n") {
		t.Errorf("the game is %s", view)
	}
}

func TestTheTeacherRenamesSkipsAndRemoves(t *testing.T) {
	f := openClass(t, webtest.Options{})
	pupils := map[string]*webtest.Client{"Ann": f.join("Ann"), "Boris": f.join("Boris")}
	f.start(2)
	table := f.seenBy(f.teacher).Tables[0]
	first, second := table.Seats[0], table.Seats[1]
	f.call(f.teacher, "POST /pupils/"+first.Pupil+"/rename", object{"name": strings.ToUpper(second.Name)}).WantProblem(http.StatusConflict, "class.name-taken")
	f.do("/pupils/"+first.Pupil+"/rename", object{"name": "Vera"})
	f.do("/pupils/"+first.Pupil+"/skip", nil)
	f.do("/pupils/"+second.Pupil+"/remove", nil)
	equal(t, "a removed pupil's role", f.seenBy(pupils[second.Name]).Role, "stranger")
	pupils[second.Name].Call("GET /tables/"+table.ID+"/class", nil).WantProblem(http.StatusForbidden, "class.outsider")

	finisher := f.join("Gleb")
	f.do("/seat", nil)
	f.play(finisher, "go left", "go left")
	f.do(f.pathOf("Gleb", false)+"/remove", nil)
	f.do("/end", nil)
	f.wantRanking(1, "1 Vera won 1")
}

func TestAClassIsResumedNextWeek(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		f := openClass(t, webtest.Options{Source: source})
		alena, boris := f.join("Алёна"), f.join("Boris")
		f.start(1)
		f.play(alena, "go left", "go left")
		f.do("/end", nil)

		for _, p := range f.seenBy(f.teacher).Pupils {
			if err := f.node.DB.SeePupil(t.Context(), p.ID, time.Now().AddDate(0, 0, -7).UnixMilli()); err != nil {
				t.Fatal(err)
			}
		}
		f.node.Stop()
		f.node = startNode(t, webtest.Options{Source: source})
		f.teacher.Address, alena.Address, boris.Address = f.node.Address, f.node.Address, f.node.Address
		equal(t, "the class is listed", strings.Contains(f.teacher.Fetch("GET /class", nil).Body, "2 pupils, 1 round"), true)
		equal(t, "Alena's role", f.seenBy(alena).Role, "pupil")
		f.start(1)
		equal(t, "tables, with Boris away", len(f.seenBy(f.teacher).Tables), 1)
		f.play(alena, "go left")

		// Alena moves to the computer that Boris had.
		f.call(alena, "POST /leave", nil).WantProblem(http.StatusConflict, "class.seated")
		f.call(boris, "POST /leave", nil).Want(http.StatusNoContent)
		f.call(boris, "POST /join", object{"name": " алена"}).Want(http.StatusOK)
		equal(t, "one who knocks", f.seenBy(boris).Role+f.seenBy(boris).Table, "knocking")
		f.call(boris, "GET /rounds/1", nil).WantProblem(http.StatusForbidden, "class.outsider")
		id := f.seenBy(alena).Table
		f.do(f.pathOf("алена", true)+"/admit", nil)
		alena.Move(id, 1, "pass").Want(http.StatusForbidden)
		f.play(boris, "pass", "go left")
		f.do("/end", nil)
		f.wantRanking(1, "1 Алёна solved 2", "2 Boris trying 0")
		f.wantRanking(2, "1 Алёна solved 3")
		equal(t, "pupils", len(f.seenBy(f.teacher).Pupils), 2)

		f.call(f.teacher, "DELETE", nil).Want(http.StatusNoContent)
		f.call(boris, "GET", nil).WantProblem(http.StatusNotFound, "class.not-found")
	})
}

func TestOnlyTheTeacherSteers(t *testing.T) {
	f := openClass(t, webtest.Options{})
	ann, visitor := f.join("Ann"), f.node.Guest("Visitor")
	visitor.Fetch("GET /class/"+f.id, nil).Want(http.StatusOK)
	equal(t, "pupils after a visit", len(f.seenBy(f.teacher).Pupils), 1)
	f.call(f.teacher, "POST /join", object{"name": "Me"}).WantProblem(http.StatusConflict, "class.teacher-joins")
	open := map[string]bool{"GET ": true, "POST /join": true, "POST /leave": true, "GET /rounds/{round}": true}
	forPupils := []string{"GET /standings", "GET /standings/csv", "GET /rounds/{round}/matches", "POST /withdraw", "POST /return"}
	for _, route := range f.node.Routes() {
		if method, path, ok := strings.Cut(route, "/classes/{class}"); ok && !open[method+path] && !slices.Contains(forPupils, method+path) {
			for _, c := range []*webtest.Client{ann, visitor, f.node.Client()} {
				f.call(c, method+path, nil).WantProblem(http.StatusForbidden, "class.not-teacher")
			}
		}
	}
}

func TestBadRoundsAreRefusedAndLeaveNothing(t *testing.T) {
	labyrinth, _ := games.All().Find("labyrinth")
	f := openClass(t, webtest.Options{Server: server.Config{Games: catalog.List{labyrinth}}})
	f.join("Ann")
	for _, c := range []choice{
		{Game: "duel"},
		{Game: "labyrinth", Preset: "huge"},
		{Game: "labyrinth", Size: 9},
		{Game: "labyrinth", Size: -1},
		{Game: "labyrinth", Help: "all"},
		{Game: "labyrinth", Maze: "hello"},
		{Game: "labyrinth", Starts: "a1"},
		{Game: "labyrinth", Maze: corridor, Starts: "z9"},
		{Game: "labyrinth", Maze: strings.Replace(corridor, "K", " ", 1)},
	} {
		f.call(f.teacher, "POST /rounds", c).Want(http.StatusUnprocessableEntity)
	}
	equal(t, "the round", f.seenBy(f.teacher).Round, nil)
	page := f.teacher.Fetch("GET /class/"+f.id, nil).Want(http.StatusOK).Body
	equal(t, "games on offer", strings.Count(page, "data-game="), 1)
	for _, title := range []string{" ", "\u3164", "a\x00", strings.Repeat("я", MaxTitle+1)} {
		f.teacher.Call("POST /classes", object{"title": title}).WantProblem(http.StatusUnprocessableEntity, "class.title")
	}
}

func TestFortyPupilsBehindOneAddress(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		f := openClass(t, webtest.Options{Source: source, Server: server.Config{RateLimit: server.DefaultRateLimit}})
		code := webtest.Decode[store.Code](f.call(f.teacher, "POST /code", nil).Want(http.StatusOK))
		pupils := make([]*webtest.Client, MaxPupils)
		together := func(do func(i int)) {
			var all sync.WaitGroup
			for i := range pupils {
				all.Go(func() { do(i) })
			}
			all.Wait()
		}
		together(func(i int) {
			c := f.node.Client()
			c.Fetch("GET /join?code=000000000", nil).Want(http.StatusNotFound)
			found := webtest.Decode[store.Code](c.Call("GET /codes/"+code.Digits, nil).Want(http.StatusOK))
			loadPage(c, "/"+found.Kind+"/"+found.Target)
			f.call(c, "POST /join", object{"name": fmt.Sprint("Pupil ", i)}).Want(http.StatusOK)
			pupils[i] = c
		})
		f.call(f.node.Client(), "POST /join", object{"name": "One more"}).WantProblem(http.StatusConflict, "class.full")
		f.start(1)
		together(func(i int) {
			id := f.seenBy(pupils[i]).Table
			loadPage(pupils[i], "/t/"+id)
			pupils[i].Open(id, "").Update()
			f.play(pupils[i], "go left", "go left")
		})
		f.do("/end", nil)
		csv := f.call(f.teacher, "GET /rounds/1/csv", nil).Want(http.StatusOK).Body
		equal(t, "pupils who solved the maze", strings.Count(csv, "maze solved,2,"), MaxPupils)
	})
}

// loadPage asks for a page and its assets, as a browser with an empty cache does.
func loadPage(c *webtest.Client, path string) {
	for _, rest := range strings.Split(c.Fetch("GET "+path, nil).Want(http.StatusOK).Body, `="/static/`)[1:] {
		if asset, _, _ := strings.Cut(rest, `"`); !strings.Contains(asset, "#") {
			c.Fetch("HEAD /static/"+asset, nil).Want(http.StatusOK)
		}
	}
}

func TestTwoPressesOnTwoNodesSeatAPupilOnce(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		f := openClass(t, webtest.Options{Source: source})
		f.join("Ann")
		f.start(1)
		f.join("Late")
		other := *f.teacher
		if strings.HasPrefix(source, "postgres") {
			other.Address = startNode(t, webtest.Options{Source: source}).Address
		}
		var presses sync.WaitGroup
		for _, c := range []*webtest.Client{f.teacher, &other, f.teacher, &other} {
			presses.Go(func() { f.call(c, "POST /seat", nil).Want(http.StatusNoContent) })
		}
		presses.Wait()
		equal(t, "tables", len(f.seenBy(f.teacher).Tables), 2)
	})
}

func TestNamesStayTextInASpreadsheet(t *testing.T) {
	for name, cell := range map[string]string{
		"Алёна К.": "Алёна К.", "=1+1": "'=1+1", "+7": "'+7", "-x": "'-x", "@a": "'@a", "007": "'007", "1/2": "'1/2",
		"a,=1": "a,'=1", "a;;=1": `"a;;'=1"`, `"=1`: `"'""=1"`,
	} {
		file, rows := httptest.NewRecorder(), rankingRows(i18n.Russian, []standing{{Place: 1, Name: name, Table: 2, Outcome: solved, Moves: 30}})
		if err := sendCSV(file, i18n.Russian, "round.csv", rows); err != nil {
			t.Fatal(err)
		}
		equal(t, name, file.Body.String(), "\uFEFFМесто;Имя;Итог;Ходы;Стол\r\n1;"+cell+";лабиринт пройден;30;2\r\n")
	}
}

func TestAFalseTreasureIsNoFind(t *testing.T) {
	f := openClass(t, webtest.Options{})
	anya, boris := f.join("Anya"), f.join("Boris")
	f.do("/rounds", choice{Game: "labyrinth", Maze: strings.NewReplacer("  K         |", "  F       K |", "b2 c2", "b2 b1").Replace(corridor)})
	f.play(anya, "go left", "go left")
	f.play(boris, "go right")
	f.do("/end", nil)
	f.wantRanking(1, "1 Boris treasure 1", "2 Anya trying 2")
}

func TestFallingToTheMinotaurIsNoDraw(t *testing.T) {
	f := openClass(t, webtest.Options{})
	anya := f.join("Anya")
	f.do("/rounds", choice{Game: "labyrinth", Maze: strings.NewReplacer("  K         |", "  K       M |", "b2 c2", "b2 b1").Replace(corridor)})
	f.play(anya, "go right", "go right", "go right")
	f.do("/end", nil)
	f.wantRanking(1, "1 Anya lost 3")
}
