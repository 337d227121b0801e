package site

import "context"

// Export is a file in a guest's archive, for what a feature knows of them from rows that are not theirs alone.
type Export struct {
	// Kind names the file, which has a line of JSON for each of the guest's Rows, and is left out if there are none.
	Kind string
	Rows func(ctx context.Context, guest string) ([]any, error)
}

// AddExport is for a feature to call as it is mounted.
func (s *Site) AddExport(e Export) { s.exports = append(s.exports, e) }

// Exports lists what the features have added.
func (s *Site) Exports() []Export { return s.exports }
