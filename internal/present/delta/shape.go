package delta

import (
	"encoding"
	"encoding/json"
	"reflect"
	"strings"
	"sync"
)

// A shape is how package json writes a type.
type shape struct {
	// opaque is a type that is only ever set whole, because its JSON does not plainly follow its parts.
	opaque bool
	fields []field
}

type field struct {
	// key is a string, boxed once for all paths.
	key      any
	index    []int
	omitZero bool
}

// of returns the field of a struct, or the zero Value if JSON leaves it out.
func (f field) of(v reflect.Value) reflect.Value {
	if v = v.FieldByIndex(f.index); f.omitZero && v.IsZero() {
		return reflect.Value{}
	}
	return v
}

var shapes sync.Map // of *shape, by reflect.Type

func shapeOf(t reflect.Type) *shape {
	known, ok := shapes.Load(t)
	if !ok {
		known, _ = shapes.LoadOrStore(t, newShape(t))
	}
	return known.(*shape)
}

func newShape(t reflect.Type) *shape {
	switch kind := t.Kind(); {
	case implements[json.Marshaler](t), implements[encoding.TextMarshaler](t):
		return &shape{opaque: true}
	case kind == reflect.Slice:
		return &shape{opaque: t.Elem().Kind() == reflect.Uint8} // it may be written as base64
	case kind == reflect.Map:
		return &shape{opaque: t.Key().Kind() != reflect.String && !implements[encoding.TextMarshaler](t.Key())}
	case kind == reflect.Struct:
		return structShape(t)
	default:
		return new(shape)
	}
}

// structShape knows fields with a name in their tag, omitzero, and embedded structs of such fields.
func structShape(t reflect.Type) *shape {
	s := new(shape)
	for _, f := range reflect.VisibleFields(t) {
		tag := f.Tag.Get("json")
		name, option, _ := strings.Cut(tag, ",")
		switch {
		case f.Anonymous && tag == "" && f.Type.Kind() == reflect.Struct: // its fields come next
		case f.Anonymous, name == "", name == "-", option != "" && option != "omitzero", implements[interface{ IsZero() bool }](f.Type):
			return &shape{opaque: true}
		default:
			s.fields = append(s.fields, field{name, f.Index, option != ""})
		}
	}
	return s
}

func implements[I any](t reflect.Type) bool {
	return reflect.PointerTo(t).Implements(reflect.TypeFor[I]())
}

func isNil(v reflect.Value) bool {
	kind := v.Kind()
	return (kind == reflect.Pointer || kind == reflect.Interface || kind == reflect.Slice || kind == reflect.Map) && v.IsNil()
}

// same is [reflect.DeepEqual] without its boxing and its guard against cycles, which would be most of the cost.
func same(a, b reflect.Value) bool {
	if isNil(a) || isNil(b) {
		return isNil(a) == isNil(b)
	}
	switch a.Kind() {
	case reflect.Interface:
		return a.Elem().Type() == b.Elem().Type() && same(a.Elem(), b.Elem())
	case reflect.Pointer:
		return a.Pointer() == b.Pointer() || same(a.Elem(), b.Elem())
	case reflect.Slice:
		return a.Len() == b.Len() && (a.Pointer() == b.Pointer() || sameParts(a, b, a.Len(), reflect.Value.Index))
	case reflect.Array:
		return sameParts(a, b, a.Len(), reflect.Value.Index)
	case reflect.Struct:
		return sameParts(a, b, a.NumField(), reflect.Value.Field)
	case reflect.Map:
		return a.Len() == b.Len() && (a.Pointer() == b.Pointer() || sameMembers(a, b))
	default:
		return a.Equal(b)
	}
}

func sameParts(a, b reflect.Value, n int, part func(reflect.Value, int) reflect.Value) bool {
	for i := range n {
		if !same(part(a, i), part(b, i)) {
			return false
		}
	}
	return true
}

func sameMembers(a, b reflect.Value) bool {
	for key, value := range a.Seq2() {
		if other := b.MapIndex(key); !other.IsValid() || !same(value, other) {
			return false
		}
	}
	return true
}

// roomLeft takes from the room about one for each number and word of a value. It stops counting below zero.
func roomLeft(v reflect.Value, room int) int {
	switch kind := v.Kind(); {
	case v.IsZero():
	case kind == reflect.Pointer || kind == reflect.Interface:
		room = roomLeft(v.Elem(), room)
	case kind == reflect.Slice || kind == reflect.Array:
		for i := 0; i < v.Len() && room >= 0; i++ {
			room = roomLeft(v.Index(i), room-1)
		}
	case kind == reflect.Struct:
		for i := 0; i < v.NumField() && room >= 0; i++ {
			room = roomLeft(v.Field(i), room)
		}
	case kind == reflect.Map:
		room -= v.Len()
	case kind == reflect.String:
		room -= 1 + v.Len()/shortText
	default:
		room--
	}
	return room
}
