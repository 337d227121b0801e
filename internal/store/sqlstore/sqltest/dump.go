package sqltest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/internal/store/sqlstore"
)

// Dump returns every row of a database but its migrations, sorted, as "TABLE: VALUE | VALUE".
// Equal data gives equal lines on both kinds of database.
func Dump(tb testing.TB, source string) (lines []string) {
	tb.Helper()
	tables := `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'`
	if sqlstore.IsPostgres(source) {
		tables = `SELECT tablename FROM pg_tables WHERE schemaname = current_schema()`
	}
	for _, name := range rowsOf(tb, source, tables) {
		if name != "migrations" {
			for _, row := range rowsOf(tb, source, `SELECT * FROM `+name) {
				lines = append(lines, name+": "+row)
			}
		}
	}
	slices.Sort(lines)
	return lines
}

func rowsOf(tb testing.TB, source, query string) (all []string) {
	tb.Helper()
	check := func(err error) {
		if err != nil {
			tb.Fatalf("%s: %v", query, err)
		}
	}
	db := Raw(tb, source)
	defer db.Close()
	rows, err := db.Query(query)
	check(err)
	defer rows.Close()
	columns, err := rows.Columns()
	check(err)
	values, into, texts := make([]any, len(columns)), make([]any, len(columns)), make([]string, len(columns))
	for i := range into {
		into[i] = &values[i]
	}
	for rows.Next() {
		check(rows.Scan(into...))
		for i, value := range values {
			if truth, ok := value.(bool); ok {
				value = map[bool]int{true: 1}[truth]
			}
			texts[i] = fmt.Sprint(value)
		}
		all = append(all, strings.Join(texts, " | "))
	}
	check(rows.Err())
	return all
}
