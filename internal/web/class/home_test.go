package class_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/web/app"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestTheFirstPageOffersAClassAndATournament(t *testing.T) {
	teacher := webtest.Start(t, webtest.Options{Features: app.Everything}).Guest("Ann")
	_, more, _ := strings.Cut(teacher.Fetch("GET /", nil).Want(http.StatusOK).Body, `<details id="more">`)
	for _, path := range []string{"/class", "/tournament"} {
		if !strings.Contains(more, `href="`+path+`"`) {
			t.Errorf("%s is not under More to do", path)
		}
	}
}
