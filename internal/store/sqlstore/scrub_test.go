package sqlstore_test

import (
	"bytes"
	"errors"
	"os"
	"testing"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
)

// onDisk reports whether a text is in the bytes of a database or of its log.
func onDisk(source, text string) bool {
	log, _ := os.ReadFile(source + "-wal") // a closed database has none
	return bytes.Contains(append(must(os.ReadFile(source)), log...), []byte(text))
}

func TestDeletedTextLeavesTheFile(t *testing.T) {
	ctx, source := t.Context(), sqltest.SQLite(t)
	s := sqltest.Open(t, source)
	ann, _, err := s.CreateGuest(ctx, "Анна Петровна")
	maze := must(s.AddDesign(ctx, store.Design{Guest: ann.ID, Name: "Тайный ход"}))
	if err := errors.Join(err, s.CreateClass(ctx, store.Class{ID: "c", Teacher: ann.ID, Title: "Третий Б"})); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		text   string
		delete func() error
	}{
		{"Тайный ход", func() error { return s.DeleteDesign(ctx, ann.ID, maze) }},
		{"Третий Б", func() error { return s.DeleteClass(ctx, "c") }},
		{"Анна Петровна", func() error { return s.DeleteGuest(ctx, ann.ID) }},
	} {
		if !onDisk(source, c.text) {
			t.Fatalf("%q was never in the file", c.text)
		}
		if err := c.delete(); err != nil || onDisk(source, c.text) {
			t.Errorf("%q stays in the file: %v", c.text, err)
		}
	}
}

// A copy in a page's unused room is out of reach of secure_delete, like all that an earlier release deleted.
func TestStrayCopiesLeaveTheFile(t *testing.T) {
	source := sqltest.SQLite(t)
	sqltest.Open(t, source).Close()
	sqltest.Exec(t, source, `INSERT INTO guests VALUES ('a', 'a', 'Анна Петровна', 0), ('b', 'b', 'Boris', 0);
		DELETE FROM guests WHERE id = 'a'; PRAGMA user_version = 0`)
	if !onDisk(source, "Анна Петровна") {
		t.Fatal("no copy was left")
	}
	sqltest.Open(t, source)
	if onDisk(source, "Анна Петровна") || !onDisk(source, "Boris") {
		t.Error("opening must take away what was deleted, and only that")
	}
}

func TestScrubWaitsForABackup(t *testing.T) {
	source := sqltest.SQLite(t)
	s := sqltest.Open(t, source)
	ann, _, err := s.CreateGuest(t.Context(), "Анна Петровна")
	other := sqltest.Raw(t, source)
	defer other.Close()
	backup := must(other.Begin())
	var name string
	err = errors.Join(err, backup.QueryRow(`SELECT name FROM guests`).Scan(&name), s.DeleteGuest(t.Context(), ann.ID), backup.Rollback())
	if err != nil || !onDisk(source, name) {
		t.Fatalf("the deletion must succeed, and leave the backup its rows: %v", err)
	}
	if err := s.Scrub(); err != nil || onDisk(source, name) {
		t.Errorf("the name outlasts the backup: %v", err)
	}
}
