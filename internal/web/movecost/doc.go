// Package movecost has only benchmarks: what a move costs a server in CPU time,
// and each of those who watch in bytes.
//
//	go test ./internal/web/movecost -run - -bench . -benchtime 1x
//
// The server is a process of its own, on SQLite, so that its clients' work is not counted.
package movecost
