package memstore

import (
	"reflect"
	"testing"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/storetest"
)

// TestRowsArePlain holds every collection to what an export, and any copy of the data as JSON, rely on.
func TestRowsArePlain(t *testing.T) {
	for name, c := range New().collections {
		rows, _ := reflect.TypeOf(c).Elem().FieldByName("rows")
		for field := range rows.Type.Elem().Fields() {
			switch kind := field.Type.Kind(); {
			case field.Tag.Get("json") == "" || field.Tag.Get("json") == "-" || !field.IsExported():
				t.Errorf("%s.%s has no column", name, field.Name)
			case kind != reflect.String && kind != reflect.Int && kind != reflect.Int64 && kind != reflect.Bool:
				t.Errorf("%s.%s is a %v", name, field.Name, kind)
			}
		}
	}
}

func TestBatchSpellsOutACascade(t *testing.T) {
	s, first := New(), storetest.NewTable()
	first.ID, first.Guests = "t", []string{"ann"}
	for _, c := range []*store.Change{first, storetest.After(first, "go up"), storetest.NewTable()} {
		if err := s.Commit(c); err != nil {
			t.Fatal(err)
		}
	}
	var b batch
	s.tables.delete(&b, first.ID)
	want := []change{{address{"heads", "t"}, nil}, {address{"moves", keyOf("t", "0")}, nil}, {address{"members", keyOf("t", "ann")}, nil}, {address{"tables", "t"}, nil}}
	if !reflect.DeepEqual(b.changes, want) || !s.tables.has(first.ID) {
		t.Errorf("the batch is %q, and the table is there: %v", b.changes, s.tables.has(first.ID))
	}
}
