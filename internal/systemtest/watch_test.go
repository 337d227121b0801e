//go:build unix

package systemtest

import (
	"net/http"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestMetricsHaveAPortOfTheirOwn(t *testing.T) {
	n := startNode(t, sqltest.SQLite(t))
	player := webtest.NewClient(t, *n.address.Load())
	ticket := player.Create(map[string]any{"game": "duel", "players": []string{"Ann", "Boris"}})
	player.Token = ticket.Token
	player.Open(ticket.ID, "").Update()
	player.Move(ticket.ID, 0, "pass").Want(http.StatusOK)
	player.Move(ticket.ID, 5, "pass").Want(http.StatusConflict)
	player.Fetch("GET /metrics", nil).Want(http.StatusNotFound)

	// The node was given no host for its metrics, and must have taken loopback.
	announced := regexp.MustCompile(`(http://127\.0\.0\.1:\d+)/metrics`)
	await(t, "the metrics' address", func() bool { return announced.MatchString(n.log()) })
	scraper := webtest.NewClient(t, announced.FindStringSubmatch(n.log())[1])
	metrics := scraper.Fetch("GET /metrics", nil).Want(http.StatusOK).Body
	for _, line := range []string{
		`igroteka_http_requests_total{route="POST /api/v1/tables/{id}/moves",status="409"} 1`,
		`igroteka_commits_total{outcome="ok"} 2`,
		`igroteka_moves_total 1`,
		`igroteka_tables_created_total 1`,
		`igroteka_watchers 1`,
	} {
		if !strings.Contains(metrics, line+"\n") {
			t.Errorf("the metrics lack %s", line)
		}
	}
	if strings.Contains(metrics, ticket.ID) {
		t.Error("the metrics show a table's id")
	}
	scraper.Fetch("GET /healthz", nil).Want(http.StatusNotFound)
}

// TestFailuresAreLoggedWithoutSecrets adds to the fault tests the failures whose causes are closest to a maze.
func TestFailuresAreLoggedWithoutSecrets(t *testing.T) {
	source := sqltest.SQLite(t)
	n := startNode(t, source)
	player := webtest.NewClient(t, *n.address.Load())
	ticket := player.Create(map[string]any{"game": "labyrinth", "players": []string{guestName, "Boris"}})
	player.Token = ticket.Token
	player.Move(ticket.ID, 0, "resign").Want(http.StatusOK)
	record := replay(t, player, ticket.ID)
	rows := drawnRows(record)
	if len(rows) == 0 {
		t.Fatal("the record has no maze")
	}
	player.Call("POST /records", strings.Replace(record.String(), rows[1], rows[1]+"?", 1)).Want(http.StatusUnprocessableEntity)

	n.kill()
	sqltest.Exec(t, source, `UPDATE tables SET state = replace(state, $1, $2)`, rows[1], rows[1]+"?")
	n.start()
	player.Address = *n.address.Load()
	player.Call("GET /tables/"+ticket.ID+"?token="+ticket.Token, nil).WantProblem(http.StatusInternalServerError, "table.unreadable")
	player.Fetch("GET /t/"+ticket.ID, nil).Want(http.StatusInternalServerError)

	n.signal(syscall.SIGTERM)
	if err := n.process.Wait(); err != nil {
		t.Errorf("after SIGTERM: %v", err)
	}
	if !strings.Contains(n.log(), "damaged") {
		t.Errorf("the failure is not in the log:\n%s", n.log())
	}
	checkLog(t, n.log(), append(rows, ticket.ID, ticket.Token, guestName))
}
