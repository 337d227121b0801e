package push_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/igroteka/igroteka/internal/store"
)

const soon = 6 * time.Second

func TestEachDeviceIsToldOnceInItsLanguageAndOfNoSecret(t *testing.T) {
	withClub(t, func(t *testing.T, c *club) {
		c.boris.want(http.StatusNoContent, "PUT /api/v1/push/subscription?lang=en", c.enrol(laptop))
		c.expect(time.Hour, 0) // Ann has not asked
		c.pass(c.ann)
		got := c.expect(soon, 2)
		slices.SortFunc(got, func(a, b delivery) int { return strings.Compare(a.endpoint, b.endpoint) })
		mark := got[0].Mark
		for i, want := range []string{
			`{"title":"Ваш ход","body":"Лабиринт","lang":"ru","mark":"` + mark + `"}`,
			`{"title":"Your turn","body":"Labyrinth","lang":"en","mark":"` + mark + `"}`,
		} {
			if got[i].text != want || strings.Contains(c.table, mark) {
				t.Errorf("got %s, want %s", got[i].text, want)
			}
		}
		if restarted := c.guest(c.node(), "Vera"); got[0].serverKey != c.boris.state().Key || got[0].serverKey != restarted.state().Key {
			t.Error("the nodes have different keys")
		}
		for who, want := range map[*browser]string{c.boris: "/games/t/" + c.table, c.guest(c.ann.node, "Stranger"): "/games/"} {
			if to := who.want(http.StatusSeeOther, "GET /push/open/"+mark, nil).Header().Get("Location"); to != want {
				t.Errorf("a tap leads to %s, want %s", to, want)
			}
		}
		c.expect(time.Hour, 0)
	})
}

func TestOnlyAPageInViewHoldsACallBack(t *testing.T) {
	withClub(t, func(t *testing.T, c *club) {
		c.boris.look("tab", c.table, true)
		c.boris.look("second-tab", c.table, false)
		c.pass(c.ann)
		c.expect(20*time.Second, 0)
		c.boris.look("tab", c.table, true)
		c.expect(time.Hour, 0)

		t.Log("a hidden tab, and another game in view")
		c.pass(c.boris)
		c.boris.look("tab", c.table, false)
		c.pass(c.ann)
		c.expect(time.Second, 0)
		c.boris.look("second-tab", "another", true)
		c.expect(soon, 1)

		t.Log("a page that dies without a word")
		c.expect(time.Hour, 0)
		c.boris.look("tab", c.table, true)
		c.pass(c.boris)
		c.pass(c.ann)
		c.expect(40*time.Second, 0)
		c.expect(soon, 1)

		c.ann.look("tab", c.table, true)
		if kept := must(c.db.Sightings(t.Context(), c.ann.id)); len(kept) > 0 {
			t.Errorf("Ann has not asked, yet %v is kept", kept)
		}
	})
}

func TestAFastGameIsNoFloodAndItsLastTurnIsNotLost(t *testing.T) {
	withClub(t, func(_ *testing.T, c *club) {
		nodes := []*browser{c.ann, {t: c.t, node: c.boris.node, cookie: c.ann.cookie}}
		c.pass(c.ann)
		c.expect(soon, 1)
		for i := range 8 {
			c.pass(c.boris)
			c.pass(nodes[i%2])
			c.expect(soon, 0)
		}
		c.expect(time.Minute, 1)
		c.expect(time.Hour, 0)
	})
}

func TestNobodyIsToldWhatIsNoLongerSo(t *testing.T) {
	withClub(t, func(_ *testing.T, c *club) {
		c.pass(c.ann)
		c.pass(c.boris)
		c.expect(time.Hour, 0)
		c.pass(c.ann)
		c.ann.want(http.StatusNoContent, "POST /api/v1/tables/"+c.table+"/pause", nil)
		c.expect(time.Hour, 0)
		c.ann.want(http.StatusNoContent, "POST /api/v1/tables/"+c.table+"/resume", nil)
		c.expect(soon, 1)
		c.create(c.boris, map[string]any{"game": "labyrinth", "seats": 1})
		c.expect(time.Hour, 0)
	})
}

func TestARoundStandsForItsFirstTurn(t *testing.T) {
	withClub(t, func(t *testing.T, c *club) {
		c.pass(c.ann)
		c.ann.node.RoundBegins("cup", c.table, c.ann.id, c.boris.id)
		c.boris.node.RoundBegins("cup", c.table, c.boris.id)
		if got := c.expect(time.Hour, 1)[0]; got.Title != "Ваш тур начинается" {
			t.Errorf("got %s", got.text)
		}
		c.ann.node.RoundBegins("cup", c.table, c.boris.id)
		c.expect(time.Second, 0)
		c.boris.look("standings", "cup", true)
		c.expect(time.Hour, 0)
	})
}

func TestAServicesAnswerIsHeeded(t *testing.T) {
	for status, remaining := range map[int]int{http.StatusNotFound: 0, http.StatusGone: 0, http.StatusForbidden: 1, http.StatusTemporaryRedirect: 1} {
		withClub(t, func(t *testing.T, c *club) {
			c.answer(status, "Location", "https://elsewhere.example/")
			c.pass(c.ann)
			c.expect(time.Hour, 1)
			if left := c.boris.state().Subscriptions; len(left) != remaining {
				t.Errorf("after %d the subscriptions are %v", status, left)
			}
			if log := c.log.String(); strings.Contains(log, phone) || strings.Contains(log, "fcm.googleapis.com") != (remaining == 1) {
				t.Errorf("after %d the log is %q", status, log)
			}
		})
	}
}

func TestTooManyRequestsMakesTheNodeWait(t *testing.T) {
	withClub(t, func(_ *testing.T, c *club) {
		c.answer(http.StatusTooManyRequests, "Retry-After", "300")
		c.pass(c.ann)
		c.expect(soon, 1)
		other := c.create(c.boris, map[string]any{"game": "labyrinth", "seats": 1})
		c.ann.node.RoundBegins("cup", other, c.boris.id)
		c.expect(290*time.Second, 0)
		c.expect(time.Hour, 2)

		c.answer(http.StatusTooManyRequests)
		c.pass(c.boris)
		c.pass(c.ann)
		c.expect(30*time.Second, 1)
		c.boris.want(http.StatusNoContent, "DELETE /api/v1/push/subscription", map[string]string{"endpoint": phone})
		c.expect(time.Hour, 0)
	})
}

func TestOnlyKnownServicesAreWrittenTo(t *testing.T) {
	withClub(t, func(t *testing.T, c *club) {
		const route = "PUT /api/v1/push/subscription"
		for _, endpoint := range []string{
			"", "https://push.example/a", "http://fcm.googleapis.com/a", "https://fcm.googleapis.com:8443/a", "https://fcm.googleapis.com.example/a",
			"https://fcm.googleapis.com@push.example/a", "https://push.example/.push.apple.com/a", "https://push.example#.push.apple.com/a",
			"https://notpush.apple.com/a", "https://storage.googleapis.com/a", "https://localhost/a", phone + "\n", phone + "%zz", phone + strings.Repeat("a", 2048),
		} {
			if answer := c.ann.want(http.StatusUnprocessableEntity, route, c.enrol(endpoint)); !strings.Contains(answer.Body.String(), "push.service") {
				t.Errorf("%q: %s", endpoint, answer.Body)
			}
		}
		c.ann.want(http.StatusUnprocessableEntity, route, map[string]any{"endpoint": laptop, "keys": map[string]string{"p256dh": "AAAA", "auth": "AAAA"}})
		(&browser{t: t, node: c.ann.node}).want(http.StatusUnauthorized, route, c.enrol(laptop))
		vera := c.guest(c.ann.node, "Vera")
		for _, endpoint := range []string{"https://web.push.apple.com/QG-_a", "https://wns2-par02p.notify.windows.com/w/?token=BQ%2bA", phone + ":APA91"} {
			vera.want(http.StatusNoContent, route, c.enrol(endpoint))
		}

		t.Log("a row that came by another way")
		stray := must(c.db.Subscriptions(t.Context(), c.boris.id))[0]
		if err := c.db.Subscribe(t.Context(), store.Subscription{Endpoint: "https://push.example/a", Guest: c.ann.id, Key: stray.Key, Auth: stray.Auth}); err != nil {
			t.Fatal(err)
		}
		c.expect(time.Hour, 0)
	})
}

func TestAnyPageCanHaveTheButton(t *testing.T) {
	withClub(t, func(t *testing.T, c *club) {
		page := c.ann.want(http.StatusOK, "GET /cup?lang=ru", nil).Body.String()
		for _, want := range []string{`data-push="cup"`, "Сообщать о начале тура", "push/page.js"} {
			if !strings.Contains(page, want) {
				t.Errorf("no %s in:\n%s", want, page)
			}
		}
	})
}
