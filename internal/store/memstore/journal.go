package memstore

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
)

// Rows are a store's rows as JSON, by "COLLECTION/KEY". Among changes, an empty one is deleted.
type Rows map[string]string

// Journal makes one write's changes durable: all of them or, if it fails, none.
// Nobody sees a change, and its writer is not answered, until it has returned.
type Journal func(changes Rows) error

// Open returns a store with the rows that a journal has kept. It leaves out those
// that it cannot read, so that one hides no other, and names them in the error.
func Open(rows Rows, journal Journal) (s *Store, damage error) {
	s = New()
	s.journal = journal
	var unread []error
	for at, text := range rows {
		name, key, _ := strings.Cut(at, "/")
		err := errors.New("no such collection")
		if c := s.collections[name]; c != nil {
			err = c.load(key, text)
		}
		if err != nil {
			unread = append(unread, fmt.Errorf("memstore: a row of %q: %w", name, err))
		}
	}
	return s, errors.Join(unread...)
}

func (c *collection[R]) load(key, text string) error {
	var row R
	if err := json.Unmarshal([]byte(text), &row); err != nil {
		return err
	}
	if row.key() != key {
		return errors.New("it is kept under another's key")
	}
	c.apply(change{address{c.name, key}, row})
	return nil
}

func (s *Store) record(changes []change) error {
	if s.journal == nil {
		return nil
	}
	rows := make(Rows, len(changes))
	for _, c := range changes {
		var text []byte
		if c.Row != nil {
			var err error
			if text, err = json.Marshal(c.Row); err != nil {
				return err
			}
		}
		rows[c.Collection+"/"+c.Key] = string(text)
	}
	return s.journal(rows)
}
