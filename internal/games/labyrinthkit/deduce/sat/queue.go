package sat

// queue orders the variables by how lately they took part in a conflict.
// Variable 0, the constant, is always the oldest.
type queue struct {
	links  []link
	newest int32
	// cursor has only assigned variables after it.
	cursor int32
	clock  int64
}

type link struct {
	older, newer int32
	stamp        int64
}

func (q *queue) add() {
	q.links = append(q.links, link{})
	q.cursor = int32(len(q.links) - 1)
	q.append(q.cursor)
}

func (q *queue) append(v int32) {
	q.clock++
	q.links[v] = link{older: q.newest, stamp: q.clock}
	q.links[q.newest].newer = v
	q.newest = v
}

// bump makes a variable the newest.
func (q *queue) bump(v int32) {
	if v == q.newest || v == 0 {
		return
	}
	l := q.links[v]
	q.links[l.older].newer, q.links[l.newer].older = l.newer, l.older
	q.append(v)
}

// free notes that a variable has lost its value.
func (q *queue) free(v int32) {
	if q.links[v].stamp > q.links[q.cursor].stamp {
		q.cursor = v
	}
}

// next returns the newest variable without a value, or 0.
func (q *queue) next(values []int8) int32 {
	for q.cursor != 0 && values[2*q.cursor] != 0 {
		q.cursor = q.links[q.cursor].older
	}
	return q.cursor
}
