package sqlstore_test

import (
	"errors"
	"fmt"
	"os"
	"testing"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/store/storetest"
)

func TestOldRoundsGetTheirTablesInOrder(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		s, ctx := sqltest.Open(t, source), t.Context()
		sqltest.Exec(t, source, `INSERT INTO guests (id, key_hash, name, created) VALUES ('ann', '', 'Ann', 0)`)
		err := errors.Join(s.CreateClass(ctx, store.Class{ID: "5b", Teacher: "ann"}),
			s.SaveRound(ctx, "5b", store.Round{Number: 1}), s.SaveRound(ctx, "5b", store.Round{Number: 2}))
		if err != nil {
			t.Fatal(err)
		}
		first, second, other := storetest.NewTable(), storetest.NewTable(), storetest.NewTable()
		first.Group, second.Group, other.Group = "class/5b/1", "class/5b/1", "class/5b/11"
		for _, c := range []*store.Change{other, second, first} {
			commit(t, s, c)
		}
		sqltest.Exec(t, source, `ALTER TABLE class_rounds DROP COLUMN seating`)
		sqltest.Exec(t, source, string(must(os.ReadFile("migrations/005_seating.sql"))))

		rounds := must(s.Rounds(ctx, "5b", 2))
		if want := fmt.Sprintf(`[{"table":%q},{"table":%q}]`, first.ID, second.ID); rounds[1].Seating != want || rounds[0].Seating != "" {
			t.Errorf("got %+v, want the first round's seating to be %s", rounds, want)
		}
	})
}
