// Package systemtest has only tests. They run igroteka as real processes, and
// break things while clients play. docs/developers/testing.md has the counts.
package systemtest
