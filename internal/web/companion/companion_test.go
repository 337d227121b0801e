package companion_test

import (
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/scene"
	"github.com/igroteka/igroteka/internal/store/memstore"
	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

const header = "igroteka 1\ngame: labyrinth\nplayers: Аня, Боря\nsize: 4x4\narsenals: 1\nrobbers: 0\npits: 2\nriver: 0\nmoves:\n"

type object = map[string]any

type log struct {
	ID, Result string
	Corrected  bool
	Scene      scene.Scene
	Choices    []struct {
		Replies []struct{ Reply, Label string }
	}
}

func start(t *testing.T) (*webtest.Node, *webtest.Client) {
	node := webtest.Start(t, webtest.Options{Features: app.Everything})
	return node, node.Guest("Ann")
}

func upload(c *webtest.Client, text string) (path string) {
	return "/logs/" + webtest.Decode[log](c.Call("POST /logs/typed", text).Want(http.StatusCreated)).ID
}

func TestAMoveIsEnteredOnceAndByItsOwnerAlone(t *testing.T) {
	node, ann := start(t)
	plan := object{"players": []string{"Аня", "Боря"}, "preset": "small", "settings": object{"size": "4х6", "swamps": "1"}}
	path := "/logs/" + webtest.Decode[log](ann.Call("POST /logs", plan).Want(http.StatusCreated)).ID
	move := object{"version": 0, "action": "go up", "reply": "swamp"}

	for _, stranger := range []*webtest.Client{node.Guest("Boris"), node.Client()} {
		stranger.Call("POST "+path+"/moves", move).WantProblem(http.StatusNotFound, "log.missing")
	}
	ann.Call("POST "+path+"/moves", move).Want(http.StatusOK)
	ann.Call("POST "+path+"/moves", move).WantProblem(http.StatusConflict, "log.changed")
	ann.Call("POST "+path+"/moves", object{"version": 1, "action": "go up", "reply": "escaped"}).WantProblem(http.StatusUnprocessableEntity, "view.reply")
	after := webtest.Decode[log](ann.Call("POST "+path+"/moves", object{"version": 1, "action": "pass"}).Want(http.StatusOK))
	if after.Scene.Turn != 2 {
		t.Errorf("seat %d is to move, though the first is in a swamp", after.Scene.Turn)
	}
	const want = "size: 4x6\narsenals: 1\nrobbers: 1\npits: 4\nriver: 0\nswamps: 1\nmoves:\n1 go up: swamp\n2 pass\nresult: open\n"
	if text := ann.Call("GET "+path+"/text", nil).Body; !strings.HasSuffix(text, "Боря\n"+want) {
		t.Errorf("the log is\n%s", text)
	}
	ann.Call("DELETE "+path, nil).Want(http.StatusNoContent)
	ann.Call("GET "+path, nil).WantProblem(http.StatusNotFound, "log.missing")
}

func TestAClashIsNamedAndCorrected(t *testing.T) {
	_, ann := start(t)
	path := upload(ann, header+"вверх стенка\nвлево яма\nвверх свободно\nвниз клад\nвправо стенка")
	type check struct {
		Verdict string
		Clash   []scene.Entry
	}
	found := webtest.Decode[check](ann.Call("GET "+path+"/check?lang=ru", nil).Want(http.StatusOK))
	if found.Verdict != "clash" || len(found.Clash) != 2 || found.Clash[0].Text != "Аня идёт вверх. Стенка." || found.Clash[1].Seq != 3 {
		t.Fatalf("the check finds %+v", found)
	}

	before, correction := ann.Call("GET "+path+"/text", nil).Body, object{"version": 0, "action": "go up", "reply": "treasure", "preview": true}
	preview := webtest.Decode[struct {
		Kept  int
		Lost  []scene.Entry
		Cause string
	}](ann.Call("PUT "+path+"/moves/1", correction).Want(http.StatusOK))
	if preview.Kept != 2 || len(preview.Lost) != 2 || preview.Lost[0].Seq != 4 || !strings.Contains(preview.Cause, "that reply") {
		t.Errorf("the preview is %+v", preview)
	}
	correction["preview"] = false
	if after := webtest.Decode[log](ann.Call("PUT "+path+"/moves/1", correction).Want(http.StatusOK)); after.Scene.Seq != 3 || !after.Corrected {
		t.Errorf("the corrected log is %+v", after)
	}
	if found := webtest.Decode[check](ann.Call("GET "+path+"/check", nil)); found.Verdict != "fits" {
		t.Errorf("after the correction the check finds %+v", found)
	}
	ann.Call("POST "+path+"/undo", object{"version": 1}).Want(http.StatusOK)
	if text := ann.Call("GET "+path+"/text", nil).Body; text != before {
		t.Errorf("undoing the correction gives\n%s", text)
	}
}

func TestRefusals(t *testing.T) {
	_, ann := start(t)
	for text, code := range map[string]string{
		header + strings.Repeat("пас\n", 2001):                   "log.long",
		header + "вверх стенка\nresult: 1":                       "log.result",
		strings.Replace(header, "labyrinth", "duel", 1):          "header.other-game",
		strings.Replace(header, "size: 4x4", "starts: a1 a2", 1): "header.is-record",
	} {
		ann.Call("POST /logs/typed", text).WantProblem(http.StatusUnprocessableEntity, code)
	}
	ann.Call("POST /logs", object{"players": []string{"A\nmoves:"}}).WantProblem(http.StatusUnprocessableEntity, "name.control")
	ann.Call("POST /logs", object{"players": []string{"A"}, "settings": object{"size": "3x3", "pits": "9"}}).WantProblem(http.StatusUnprocessableEntity, "labyrinth.crowded")
	path := upload(ann, header+strings.Repeat("пас\n", 2000))
	ann.Call("POST "+path+"/moves", object{"version": 0, "action": "pass"}).WantProblem(http.StatusUnprocessableEntity, "log.long")
}

func TestEveryReplyHasALabel(t *testing.T) {
	_, ann := start(t)
	house := strings.Replace(header, "river: 0\n", "river: 3\nhospitals: 1\nswamps: 1\nminotaurs: 1\nfalse-treasures: 1\nouter: yes\n", 1)
	for _, text := range []string{house + "вверх клад\nпас", strings.Replace(house, "moves:", "wounds: yes\nmoves:", 1)} {
		path := upload(ann, text)
		for _, lang := range []string{"en", "ru"} {
			for _, choice := range webtest.Decode[log](ann.Call("GET "+path+"?lang="+lang, nil)).Choices {
				for _, r := range choice.Replies {
					if strings.Contains(r.Label, ".") {
						t.Errorf("%q is labelled %q", r.Reply, r.Label)
					}
				}
			}
		}
	}
}

func TestTheExamplesOpen(t *testing.T) {
	_, ann := start(t)
	for _, lang := range []i18n.Lang{i18n.English, i18n.Russian} {
		upload(ann, lang.T("companion.open.log"))
	}
}

// The fixture has the rows of the offline app's first format, whose columns are the database's too.
func TestAStoredLogOpensWhole(t *testing.T) {
	var rows memstore.Rows
	text, err := os.ReadFile("testdata/format-1.json")
	if err == nil {
		err = json.Unmarshal(text, &rows)
	}
	if err != nil {
		t.Fatal(err)
	}
	device, damage := memstore.Open(rows, nil)
	row, err := device.Log(t.Context(), "ann", "sunday")
	if damage != nil || err != nil {
		t.Fatal(damage, err)
	}
	node, ann := start(t)
	row.Guest = webtest.Decode[log](ann.Call("GET /me", nil)).ID
	if err := node.DB.AddLog(t.Context(), row); err != nil {
		t.Fatal(err)
	}
	if got := webtest.Decode[log](ann.Call("GET /logs/sunday", nil).Want(http.StatusOK)); got.Scene.Seq != 2 || got.Scene.Log[1].Reply != "hit 1" {
		t.Errorf("the log is %+v", got)
	}
	if got := webtest.Decode[log](ann.Call("POST /logs/sunday/undo", object{"version": 4}).Want(http.StatusOK)); got.Scene.Seq != 3 {
		t.Errorf("before its correction it was %+v", got)
	}
}
