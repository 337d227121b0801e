package class

import (
	"errors"
	"fmt"
	"net/http"
	"testing"

	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// lines lists the first round's ranking as a guest sees it: each name with its table, and a star on the guest's own.
func (f fixture) lines(c *webtest.Client) (lines string) {
	for _, s := range webtest.Decode[roundJSON](f.call(c, "GET /rounds/1", nil).Want(http.StatusOK)).Ranking {
		lines += fmt.Sprintf("%s:%d%s ", s.Name, s.Table, map[bool]string{true: "*"}[s.Mine])
	}
	return lines
}

// forget deletes a guest's data, as their own page does.
func (f fixture) forget(c *webtest.Client) {
	f.Helper()
	guest := webtest.Decode[struct{ ID string }](c.Call("GET /me", nil).Want(http.StatusOK)).ID
	if err := errors.Join(f.node.Tables().Forget(f.Context(), guest), f.node.DB.DeleteGuest(f.Context(), guest)); err != nil {
		f.Fatal(err)
	}
}

// loseSeating leaves the latest round with nothing but its tables.
func (f fixture) loseSeating() {
	rounds, err := f.node.DB.Rounds(f.Context(), f.id, 1)
	if err == nil {
		rounds[0].Seating = ""
		err = f.node.DB.SaveRound(f.Context(), f.id, rounds[0])
	}
	if err != nil {
		f.Fatal(err)
	}
}

func TestResultsBelongToThePupilAndNotTheBrowser(t *testing.T) {
	for name, stored := range map[string]bool{"with its seating": true, "a round without": false} {
		t.Run(name, func(t *testing.T) {
			sqltest.Each(t, func(t *testing.T, source string) {
				f := openClass(t, webtest.Options{Source: source})
				shared := f.join("Ann")
				f.start(1)
				f.play(shared, "go left", "go left")
				f.do("/end", nil)
				if !stored {
					f.loseSeating()
				}
				anns := f.seenBy(shared).Table
				equal(t, "as Ann sees it", f.lines(shared), "Ann:1* ")

				f.call(shared, "POST /leave", nil).Want(http.StatusNoContent)
				f.call(shared, "POST /join", object{"name": "Boris"}).Want(http.StatusOK)
				f.do(f.pathOf("Boris", false)+"/rename", object{"name": "Borya"})
				equal(t, "as Boris sees it", f.lines(shared), "Ann:1 ")
				equal(t, "Boris's table", f.seenBy(shared).Table, "")
				equal(t, "Boris's seats at Ann's", len(shared.Table(anns).Mine), 0)
				f.forget(shared)
				f.wantRanking(1, "1 Ann solved 2")

				elsewhere := f.join("Ann")
				f.do(f.pathOf("Ann", true)+"/admit", nil)
				f.do(f.pathOf("Ann", false)+"/rename", object{"name": "Anna"})
				equal(t, "as Ann sees it elsewhere", f.lines(elsewhere), "Anna:1* ")
				equal(t, "her table", f.seenBy(elsewhere).Table, anns)
				equal(t, "her seats there", len(elsewhere.Table(anns).Mine), 1)

				f.call(elsewhere, "POST /leave", nil).Want(http.StatusNoContent)
				f.do(f.pathOf("Anna", false)+"/remove", nil)
				equal(t, "as a new Anna sees it", f.lines(f.join("Anna")), "Anna:1 ")
			})
		})
	}
}

func TestADeletionRenumbersNoTable(t *testing.T) {
	f := openClass(t, webtest.Options{})
	ann, boris, _ := f.join("Ann"), f.join("Boris"), f.join("Vera")
	f.start(1)
	f.forget(ann)
	f.join("Dan")
	f.do("/seat", nil)
	equal(t, "the first table on the teacher's page", f.seenBy(f.teacher).Tables[0].Number, 2)
	f.do("/end", nil)
	f.forget(boris)
	equal(t, "the ranking", f.lines(f.teacher), "Dan:4 Vera:3 ")
}

func TestAForgottenTablemateLeavesTheRanking(t *testing.T) {
	f := openClass(t, webtest.Options{})
	ann, _ := f.join("Ann"), f.join("Boris")
	f.start(2)
	f.do("/end", nil)
	f.forget(ann)
	equal(t, "the ranking", f.lines(f.teacher), "Boris:1 ")
}

func TestASkipIsForTheTurnThatTheTeacherSaw(t *testing.T) {
	f := openClass(t, webtest.Options{})
	pupils := map[string]*webtest.Client{"Ann": f.join("Ann"), "Boris": f.join("Boris")}
	f.start(2)
	seen := f.seenBy(f.teacher).Tables[0]
	skip := "/pupils/" + seen.Seats[0].Pupil + "/skip"
	f.do(skip, object{"seq": seen.Seq})
	f.play(pupils[seen.Seats[1].Name], "go up")
	f.call(f.teacher, "POST "+skip, object{"seq": seen.Seq}).Want(http.StatusConflict)
	equal(t, "moves", f.seenBy(f.teacher).Tables[0].Seq, 2)
}
