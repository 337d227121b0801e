// Package delta lists the changes that turn the JSON of one value into that of
// another. It compares the Go values and encodes neither, and it passes over the
// slices, maps and pointers that they share. docs/bots/api.md describes the format,
// and web/table/scene.js applies it.
package delta

import (
	"reflect"
	"slices"
	"unicode/utf8"
)

// Change is a path of keys and indices, with what happens at its end:
//
//	[path]                  the key is removed
//	[path, value]           the value is set
//	[path, at, cut, added]  in a list or a text, so many items from that index on give way to those added
type Change []any

const (
	// pathCost is how many numbers and words take about the room of one change's path.
	pathCost = 4
	// shortText is the length up to which a text is sent whole.
	shortText = 32
)

// Between returns the changes in the order in which they must be applied, and never nil.
// They refer to parts of the new value. They never touch a field of the value itself that is the same.
func Between(old, now any) []Change {
	d := differ{path: make([]any, 0, 10), changes: []Change{}}
	if !d.mendParts(reflect.ValueOf(&old).Elem(), reflect.ValueOf(&now).Elem()) {
		d.add(now)
	}
	return d.changes
}

// Same reports whether two values are deeply equal. It is quick where they share their parts.
func Same(a, b any) bool { return same(reflect.ValueOf(&a).Elem(), reflect.ValueOf(&b).Elem()) }

type differ struct {
	path    []any
	changes []Change
}

func (d *differ) add(what ...any) {
	d.changes = append(d.changes, append(Change{slices.Clone(d.path)}, what...))
}

// at does something one step further down the path.
func (d *differ) at(step any, do func()) {
	d.path = append(d.path, step)
	do()
	d.path = d.path[:len(d.path)-1]
}

// mend notes the changes between values that differ, or sets the new one if that is shorter.
func (d *differ) mend(old, now reflect.Value) {
	first := len(d.changes)
	mended := d.mendParts(old, now)
	if n := len(d.changes) - first; !mended || n > 1 && roomLeft(now, n*pathCost) >= 0 {
		d.changes = d.changes[:first]
		d.add(now.Interface())
	}
}

// mendParts reports whether both values have parts that can be compared.
func (d *differ) mendParts(old, now reflect.Value) bool {
	shape := shapeOf(now.Type())
	if shape.opaque || isNil(old) || isNil(now) {
		return false
	}
	switch now.Kind() {
	case reflect.Pointer, reflect.Interface:
		return old.Elem().Type() == now.Elem().Type() && d.mendParts(old.Elem(), now.Elem())
	case reflect.String:
		return d.mendText(old.String(), now.String())
	case reflect.Slice, reflect.Array:
		d.mendList(old, now)
	case reflect.Struct:
		for _, f := range shape.fields {
			d.mendMember(f.key, f.of(old), f.of(now))
		}
	case reflect.Map:
		d.mendMap(old, now)
	default:
		return false
	}
	return true
}

// mendMember takes the zero Value for a member that an object lacks.
func (d *differ) mendMember(key any, old, now reflect.Value) {
	switch {
	case !old.IsValid() && !now.IsValid():
	case !now.IsValid():
		d.at(key, func() { d.add() })
	case !old.IsValid():
		d.at(key, func() { d.add(now.Interface()) })
	case !same(old, now):
		d.at(key, func() { d.mend(old, now) })
	}
}

func (d *differ) mendMap(old, now reflect.Value) {
	for key, was := range old.Seq2() {
		d.mendMember(key.Interface(), was, now.MapIndex(key))
	}
	for key, is := range now.Seq2() {
		if was := old.MapIndex(key); !was.IsValid() {
			d.mendMember(key.Interface(), was, is)
		}
	}
}

// mendList looks one item ahead, which finds what a move does to a list: it adds an item, or pushes one out.
func (d *differ) mendList(old, now reflect.Value) {
	matches := func(i, j int) bool { return i < old.Len() && j < now.Len() && same(old.Index(i), now.Index(j)) }
	i, j := 0, 0
	for i < old.Len() && j < now.Len() {
		switch {
		case matches(i, j):
			i, j = i+1, j+1
		case matches(i+1, j):
			d.add(j, 1, []any{})
			i++
		case matches(i, j+1):
			d.add(j, 0, items(now, j, j+1))
			j++
		default:
			d.at(j, func() { d.mend(old.Index(i), now.Index(j)) })
			i, j = i+1, j+1
		}
	}
	if i < old.Len() || j < now.Len() {
		d.add(j, old.Len()-i, items(now, j, now.Len()))
	}
}

func items(list reflect.Value, from, to int) []any {
	all := make([]any, to-from)
	for i := range all {
		all[i] = list.Index(from + i).Interface()
	}
	return all
}

// mendText replaces the middle of a long text, such as a drawing. It takes
// only ASCII, whose characters every client counts alike.
func (d *differ) mendText(old, now string) bool {
	if len(now) <= shortText || utf8.RuneCountInString(old) != len(old) || utf8.RuneCountInString(now) != len(now) {
		return false
	}
	head, tail, most := 0, 0, min(len(old), len(now))
	for head < most && old[head] == now[head] {
		head++
	}
	for head+tail < most && old[len(old)-1-tail] == now[len(now)-1-tail] {
		tail++
	}
	d.add(head, len(old)-head-tail, now[head:len(now)-tail])
	return true
}
