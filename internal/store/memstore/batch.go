package memstore

import "fmt"

// change puts a row under a key or, if Row is nil, deletes what is there. It is
// plain data, and says all that happens: a cascade is spelt out row by row.
type change struct {
	address
	Row any
}

type address struct{ Collection, Key string }

// batch is the changes of one write, in order.
type batch struct {
	changes []change
	// present says whether a row that the changes touch is there after them.
	present map[address]bool
	// err spoils the whole batch.
	err error
}

func (b *batch) append(c change) {
	if b.present == nil {
		b.present = map[address]bool{}
	}
	b.changes, b.present[c.address] = append(b.changes, c), c.Row != nil
}

// has reports whether a collection will have a key after the changes so far.
func (b *batch) has(c *links, key string) bool {
	if present, touched := b.present[address{c.name, key}]; touched {
		return present
	}
	return c.has(key)
}

// put stores a row, in place of any with the same key. What it belongs to must be there.
func (c *collection[R]) put(b *batch, row R) {
	for _, x := range c.indexes {
		owner := x.value(row)
		if x.owners == nil || x.optional && owner == "" {
			continue
		}
		if !b.has(x.owners, owner) {
			b.err = fmt.Errorf("memstore: a row of %s belongs to none of the %s", c.name, x.owners.name)
		}
	}
	b.append(change{address{c.name, row.key()}, row})
}

// add is put for a row whose key must be free.
func (c *collection[R]) add(b *batch, row R) {
	if b.has(&c.links, row.key()) {
		b.err = fmt.Errorf("memstore: two rows of %s have one key", c.name)
	}
	c.put(b, row)
}

// update puts an edited copy of a row, if there is one.
func (c *collection[R]) update(b *batch, key string, edit func(*R)) {
	if row, ok := c.rows[key]; ok {
		edit(&row)
		c.put(b, row)
	}
}

// delete deletes a row, if there is one, with all that belongs to it.
func (c *collection[R]) delete(b *batch, key string) {
	if !b.has(&c.links, key) {
		return
	}
	for _, x := range c.belongings {
		x.delete(b, key)
	}
	b.append(change{address: address{c.name, key}})
}

// delete deletes the rows that have a value.
func (x *index[R]) delete(b *batch, value string) {
	for key := range x.keys[value] {
		x.of.delete(b, key)
	}
}
