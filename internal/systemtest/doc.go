// Package systemtest has only tests. They run igroteka as real processes, and
// break things while clients play. docs/running.md has the counts.
package systemtest
