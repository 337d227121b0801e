package store

import (
	"context"

	"github.com/igroteka/igroteka/internal/fault"
)

// MaxLogs is the most logs that a guest may keep.
const MaxLogs = 50

// ErrManyLogs refuses one more than [MaxLogs].
var ErrManyLogs = fault.New("log.many", "you keep %d games on paper, which is the most; delete one first", MaxLogs)

// Log is a guest's account of a game that is played on paper.
type Log struct {
	ID, Guest string
	// Version counts the changes.
	Version int64
	// Text is a view, whose first line is the version of its format.
	Text string
	// Uncorrected is the text before the last change if that was a correction, and else "".
	Uncorrected string
	Help        string
	// Updated is in Unix milliseconds.
	Updated int64
}

// Logs keeps the logs. One that is not the guest's is not there.
type Logs interface {
	// Logs lists a guest's logs, the last changed first.
	Logs(ctx context.Context, guest string) ([]Log, error)
	Log(ctx context.Context, guest, id string) (Log, error)
	// AddLog stores a log, or gives [ErrManyLogs].
	AddLog(ctx context.Context, l Log) error
	// SaveLog gives [ErrConflict] unless the stored log has the version before l's.
	SaveLog(ctx context.Context, l Log) error
	DeleteLog(ctx context.Context, guest, id string) error
}
