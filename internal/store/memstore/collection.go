package memstore

import (
	"iter"
	"strings"

	"github.com/igroteka/igroteka/internal/store"
)

// row is a struct of strings, numbers and booleans, so a copy shares nothing.
type row interface{ key() string }

// keyOf makes a key of several parts.
func keyOf(parts ...string) string { return strings.Join(parts, "\x00") }

// collection is the rows of one kind, by key.
type collection[R row] struct {
	links
	rows    map[string]R
	indexes []*index[R]
}

// links is what other collections know of one, whatever its rows.
type links struct {
	name string
	has  func(key string) bool
	// belongings find the rows that belong to one of these.
	belongings []belongings
}

// belongings is an [index] by owner, whatever its rows.
type belongings interface {
	delete(b *batch, owner string)
	export(owner string) []exported
}

// collect declares a collection.
func collect[R row](s *schema, name string) *collection[R] {
	c := &collection[R]{rows: map[string]R{}}
	c.links = links{name: name, has: func(key string) bool { _, ok := c.rows[key]; return ok }}
	s.collections[name] = c
	return c
}

// apply is the only code that alters a collection.
func (c *collection[R]) apply(ch change) {
	if old, ok := c.rows[ch.Key]; ok {
		for _, x := range c.indexes {
			x.leave(x.value(old), ch.Key)
		}
		delete(c.rows, ch.Key)
	}
	if ch.Row != nil {
		row := ch.Row.(R)
		c.rows[ch.Key] = row
		for _, x := range c.indexes {
			x.enter(x.value(row), ch.Key)
		}
	}
}

// get returns a row, or gives [store.ErrNotFound].
func (c *collection[R]) get(key string) (R, error) {
	row, ok := c.rows[key]
	if !ok {
		return row, store.ErrNotFound
	}
	return row, nil
}

// index finds a collection's rows by a value. Those whose value is empty are not in it.
type index[R row] struct {
	of    *collection[R]
	value func(R) string
	keys  map[string]map[string]struct{}
	// owners, unless it is nil, is the collection of which the value is a key.
	owners *links
	// optional lets a row name no owner.
	optional bool
}

// indexBy declares an index.
func (c *collection[R]) indexBy(value func(R) string) *index[R] {
	x := &index[R]{of: c, value: value, keys: map[string]map[string]struct{}{}}
	c.indexes = append(c.indexes, x)
	return x
}

// belongTo declares an index by owner. A row needs its owner, and is
// deleted with it. What belongs to a guest is in the guest's export.
func (c *collection[R]) belongTo(owners *links, owner func(R) string) *index[R] {
	x := c.indexBy(owner)
	x.owners, owners.belongings = owners, append(owners.belongings, x)
	return x
}

func (x *index[R]) enter(value, key string) {
	if value == "" {
		return
	}
	if x.keys[value] == nil {
		x.keys[value] = map[string]struct{}{}
	}
	x.keys[value][key] = struct{}{}
}

func (x *index[R]) leave(value, key string) {
	if delete(x.keys[value], key); len(x.keys[value]) == 0 {
		delete(x.keys, value)
	}
}

// all yields the rows that have a value, in no order.
func (x *index[R]) all(value string) iter.Seq[R] {
	return func(yield func(R) bool) {
		for key := range x.keys[value] {
			if !yield(x.of.rows[key]) {
				return
			}
		}
	}
}

// get returns the row that has a value, or gives [store.ErrNotFound].
func (x *index[R]) get(value string) (none R, err error) {
	for row := range x.all(value) {
		return row, nil
	}
	return none, store.ErrNotFound
}

func (x *index[R]) count(value string) int { return len(x.keys[value]) }
