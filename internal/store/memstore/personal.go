package memstore

import (
	"cmp"
	"context"
	"reflect"
	"strings"

	"github.com/igroteka/igroteka/internal/store"
)

// exported is a row on its way to a guest.
type exported struct {
	kind string
	row  store.Row
}

// EachRowOf implements [store.Personal]. It holds no lock while f runs.
func (s *Store) EachRowOf(ctx context.Context, guest string, f func(kind string, row store.Row) error) error {
	rows, err := read(ctx, s, func() (rows []exported, _ error) {
		if g, ok := s.guests.rows[guest]; ok {
			rows = append(rows, s.guests.export(g))
		}
		for _, x := range s.guests.belongings {
			rows = append(rows, x.export(guest)...)
		}
		return rows, nil
	})
	for i := 0; err == nil && i < len(rows); i++ {
		err = f(rows[i].kind, rows[i].row)
	}
	return err
}

func (x *index[R]) export(owner string) []exported {
	return list(x.all(owner), func(a, b R) int { return cmp.Compare(a.key(), b.key()) }, x.of.export)
}

// export goes by a row's JSON tags, so that it cannot miss a column. An empty field that is "omitzero" is null.
func (c *collection[R]) export(row R) exported {
	columns := store.Row{}
	for field, value := range reflect.ValueOf(row).Fields() {
		switch name, option, _ := strings.Cut(field.Tag.Get("json"), ","); {
		case strings.HasSuffix(name, "_hash"):
		case option == "omitzero" && value.IsZero():
			columns[name] = nil
		case value.CanInt():
			columns[name] = value.Int()
		default:
			columns[name] = value.Interface()
		}
	}
	return exported{c.name, columns}
}

// DeleteGuest implements [store.Personal].
func (s *Store) DeleteGuest(ctx context.Context, id string) error {
	return s.write(ctx, func(b *batch) error {
		s.guests.delete(b, id)
		return nil
	})
}
