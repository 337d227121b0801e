// Package gametest holds what the tests of every game share.
package gametest

import (
	"os"
	"path/filepath"
	"testing"
)

// Root returns the top folder of the repository.
func Root(tb testing.TB) string {
	tb.Helper()
	dir, err := os.Getwd()
	for err == nil && dir != filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return dir
		}
		dir = filepath.Dir(dir)
	}
	tb.Fatalf("no go.mod above the working folder: %v", err)
	return ""
}

// Data lists the files that match a pattern in the repository's testdata.
func Data(tb testing.TB, pattern string) []string {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(Root(tb), "testdata", pattern))
	if len(paths) == 0 {
		tb.Fatalf("testdata has no %s: %v", pattern, err)
	}
	return paths
}

// Shared lists the files that match a pattern in the test data kept beside the
// repository. It skips the test where there are none.
func Shared(tb testing.TB, pattern string) []string {
	tb.Helper()
	paths, err := filepath.Glob(filepath.Join(Root(tb), "..", "shared", pattern))
	if err != nil {
		tb.Fatal(err)
	}
	if len(paths) == 0 {
		tb.Skipf("the outside test data %s is not here", pattern)
	}
	return paths
}
