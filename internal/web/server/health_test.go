package server_test

import (
	"net/http"
	"testing"

	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestHealthNeedsTheDatabase(t *testing.T) {
	n := start(t)
	n.Tables().Close()
	n.DB.Close()
	n.Client().Fetch("GET /healthz", nil).WantProblem(http.StatusServiceUnavailable, "store.unavailable")
	n.Client().Fetch("GET /readyz", nil).WantProblem(http.StatusServiceUnavailable, "store.unavailable")
}

func TestReadinessNeedsWrites(t *testing.T) {
	source := sqltest.Postgres(t)
	webtest.Start(t, webtest.Options{Source: source}).Client().Fetch("GET /readyz", nil).Want(http.StatusOK)
	standby := webtest.Start(t, webtest.Options{Source: source + "&default_transaction_read_only=on"}).Client()
	standby.Fetch("GET /healthz", nil).Want(http.StatusOK)
	standby.Fetch("GET /readyz", nil).WantProblem(http.StatusServiceUnavailable, "store.read-only")
}
