package tui

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/games"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/terminal/session"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// visitor is a [player] online, whose background work waits for the network.
type visitor struct {
	*player
	done chan tea.Msg
	id   string
}

func makeTable(t *testing.T, lang i18n.Lang, address string, order remote.Order) *visitor {
	store := &session.Store{Dir: t.TempDir(), Games: games.All()}
	server, err := remote.ParseServer(address)
	if err != nil {
		t.Fatal(err)
	}
	online, err := store.Create(t.Context(), server, order, session.Visitor{Name: "Ann", Lang: lang, Level: bot.Gentle})
	if err != nil {
		t.Fatal(err)
	}
	v := &visitor{player: &player{T: t, holding: true}, done: make(chan tea.Msg, 100), id: regexp.MustCompile(`\w+$`).FindString(online.Link())}
	v.app = newApp(t.Context(), lang, store, Start{Online: online})
	v.app.passByHand = true
	v.send(tea.WindowSizeMsg{Width: minWidth, Height: minHeight})
	return v
}

// awaits lets the background work until the screen has a text.
func (v *visitor) awaits(text string) {
	v.Helper()
	for !strings.Contains(v.screen(), text) {
		for _, cmd := range v.held {
			go func() { v.done <- cmd() }()
		}
		v.held = nil
		select {
		case msg := <-v.done:
			if batch, ok := msg.(tea.BatchMsg); ok {
				v.held = batch
			} else {
				v.send(msg)
			}
		case <-time.After(time.Minute):
			v.Fatalf("no %q in:\n%s", text, v.screen())
		}
	}
}

func TestEveryGameIsPlayedOnlineOverABrokenLine(t *testing.T) {
	node := webtest.Start(t, webtest.Options{})
	boris := node.Guest("Boris")
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		for _, name := range games.All().Names() {
			line := node.Line()
			ann := makeTable(t, lang, line.Address, remote.Order{Game: name, Seats: 2, Clock: 7200})
			ann.sees(line.Address+"/t/"+ann.id, lang.T("table.free"), lang.T("tui.quit"))
			boris.Call("POST /tables/"+ann.id+"/join", struct{}{}).Want(http.StatusOK)
			ann.awaits(lang.T("play.your-move", "Name", "Ann"))
			if !regexp.MustCompile(`\d:\d\d:\d\d`).MatchString(ann.screen()) {
				t.Errorf("no clock in:\n%s", ann.screen())
			}

			line.Cut()
			ann.press("p p")
			ann.awaits(lang.T("online.down.clock"))
			line.Mend()
			ann.awaits(lang.T("tui.thinking", "Name", "Boris"))
			boris.Move(ann.id, 1, "draw").Want(http.StatusOK)
			ann.awaits(lang.T("online.offer"))
			ann.press("esc")
			ann.choose("do.draw")
			ann.press("enter")
			ann.awaits(lang.T("end.agreed"))
			ann.sees(lang.T("end.agreed"))
			ann.press("n")
			ann.awaits(lang.T("table.invited"))
		}
	})
}

func TestADrawnMazeGoesToTheTable(t *testing.T) {
	node, lang := webtest.Start(t, webtest.Options{}), i18n.English.With(games.All().Words())
	ann := makeTable(t, lang, node.Address, remote.Order{Game: "duel", Preset: "quick", Draw: true})
	ann.press("enter down enter d")
	drawn := ann.app.top().(*editor).drawing.String()
	ann.press("enter")
	ann.awaits("Ann (you): ready")
	ann.choose("table.seat-bot")
	ann.press("enter")
	ann.awaits("Ann, your move.")
	ann.press("esc")
	ann.choose("do.resign")
	ann.press("enter down enter")
	ann.awaits("has resigned")
	record, _ := ann.app.visit.online.Record()
	if walked, _ := record.Field("maze 2"); walked.Value != drawn {
		t.Errorf("Ann drew\n%sand the bot walked\n%s", drawn, walked.Value)
	}
}

func TestTheFullestLobbyFits(t *testing.T) {
	node := webtest.Start(t, webtest.Options{})
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		ann := makeTable(t, lang, node.Address, remote.Order{Game: "labyrinth", Preset: "traditional", Seats: 8, Clock: 7200})
		ann.sees("8. "+lang.T("table.free"), ann.id, lang.T("tui.quit"), lang.T("table.starts"))
	})
}
