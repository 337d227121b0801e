package class

import (
	"net/http"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/internal/web/webtest"
)

func TestNamesakesAreToldApart(t *testing.T) {
	f := openClass(t, webtest.Options{})
	f.join("Anna")
	f.call(f.join("Boris"), "POST /join", object{"name": "\u3164"}).WantProblem(http.StatusUnprocessableEntity, "name.empty")
	f.join("\u0410nna")
	f.join("An\u200bna")
	f.do(f.pathOf("An\u200bna", true)+"/enrol", nil)
	f.call(f.teacher, "POST "+f.pathOf("Boris", false)+"/rename", object{"name": "Ann\u0430"}).WantProblem(http.StatusConflict, "class.name-taken")

	var got []string
	for _, p := range f.seenBy(f.teacher).Pupils {
		equal(t, p.Name+" knocks", p.Knocking, false)
		got = append(got, p.Name)
	}
	if want := []string{"Anna", "An\u200bna (3)", "Boris", "\u0410nna (2)"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
