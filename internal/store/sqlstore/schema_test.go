package sqlstore

import (
	"slices"
	"strings"
	"testing"
)

// TestSchemaSuitsExportAndCopy holds every migration to what deleting, exporting and copying rely on.
func TestSchemaSuitsExportAndCopy(t *testing.T) {
	s := openTemporary(t)
	relations, err := s.relations(t.Context())
	if err != nil || len(relations) == 0 {
		t.Fatal(relations, err)
	}
	for _, r := range relations {
		for _, c := range r.columns {
			// The list of members follows the seats, which table.Forget sees to.
			if strings.Contains(c.name, "guest") && c.refers != "guests" && r.name != "members" {
				t.Errorf("%s.%s must refer to guests, to be exported and deleted with them", r.name, c.name)
			}
			if !slices.Contains([]string{"INTEGER", "TEXT", "BOOLEAN"}, c.kind) {
				t.Errorf("%s.%s is %s, which the two databases may not agree on", r.name, c.name, c.kind)
			}
		}
	}
	blocking, err := list(t.Context(), s, func(name *string) []any { return []any{name} },
		`SELECT m.name FROM sqlite_schema m JOIN pragma_foreign_key_list(m.name) k
		WHERE k."table" IN ('guests', 'tables') AND k.on_delete <> 'CASCADE'`)
	if err != nil || len(blocking) > 0 {
		t.Errorf("%v must be deleted in cascade (%v)", blocking, err)
	}
}
