package memstore

import (
	"iter"
	"slices"
	"sort"
)

// where yields the rows that are wanted.
func where[R any](rows iter.Seq[R], wanted func(R) bool) iter.Seq[R] {
	return func(yield func(R) bool) {
		for row := range rows {
			if wanted(row) && !yield(row) {
				return
			}
		}
	}
}

// sorted is [slices.SortedFunc], which would be compiled anew for each type of row, and so swell the offline app.
func sorted[R any](rows iter.Seq[R], order func(a, b R) int) []R {
	all := slices.Collect(rows)
	sort.Slice(all, func(i, j int) bool { return order(all[i], all[j]) < 0 })
	return all
}

// list puts rows in order, and gives each as the interfaces do.
func list[R, T any](rows iter.Seq[R], order func(a, b R) int, as func(R) T) (all []T) {
	for _, row := range sorted(rows, order) {
		all = append(all, as(row))
	}
	return all
}

func atMost[T any](all []T, most int) []T { return all[:min(len(all), max(most, 0))] }

func count[R any](rows iter.Seq[R]) (n int) {
	for range rows {
		n++
	}
	return n
}
