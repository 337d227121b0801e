package protocol

import (
	"bytes"
	"io"
	"sync"

	"github.com/igroteka/igroteka/internal/fault"
)

// outbox holds what a program has yet to read, so that one that never reads
// cannot hold up the referee. The length of a game bounds it.
type outbox struct {
	mu      sync.Mutex
	pending []byte
	wake    chan struct{}
}

func newOutbox() *outbox { return &outbox{wake: make(chan struct{}, 1)} }

func (o *outbox) send(s string) {
	o.mu.Lock()
	o.pending = append(o.pending, s...)
	o.mu.Unlock()
	select {
	case o.wake <- struct{}{}:
	default:
	}
}

func (o *outbox) close() { close(o.wake) }

// drain writes all that is sent, and then ends the program's input.
func (o *outbox) drain(w io.WriteCloser) {
	defer w.Close()
	for range o.wake {
		o.mu.Lock()
		batch := o.pending
		o.pending = nil
		o.mu.Unlock()
		if _, err := w.Write(batch); err != nil {
			return
		}
	}
}

const (
	maxLogBytes = 4 << 20
	tailBytes   = 200
)

// errorLog takes a program's standard error, up to a limit.
type errorLog struct {
	copy           io.Writer
	tail           []byte
	flooded, ended chan struct{}
}

func newErrorLog(copyTo io.Writer) *errorLog {
	return &errorLog{copy: copyTo, flooded: make(chan struct{}), ended: make(chan struct{})}
}

func (l *errorLog) drain(stderr io.Reader) {
	defer close(l.ended)
	if n, _ := io.CopyN(l, stderr, maxLogBytes+1); n > maxLogBytes {
		close(l.flooded)
	}
}

// Write never fails: a log that cannot be kept is no fault of the bot's.
func (l *errorLog) Write(data []byte) (int, error) {
	l.tail = append(l.tail[max(len(l.tail)-tailBytes, 0):], data[max(len(data)-tailBytes, 0):]...)
	if l.copy != nil {
		_, _ = l.copy.Write(data)
	}
	return len(data), nil
}

func (l *errorLog) overflowed() bool {
	select {
	case <-l.flooded:
		return true
	default:
		return false
	}
}

// lastLine may be called once the log has ended.
func (l *errorLog) lastLine() string {
	tail := bytes.TrimSpace(l.tail)
	return string(bytes.ToValidUTF8(tail[bytes.LastIndexByte(tail, '\n')+1:], nil))
}

func errLogFlood() error {
	return fault.New("protocol.log-flood", "it wrote more than %d MB to standard error", maxLogBytes>>20)
}
