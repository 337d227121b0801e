package yield

import (
	"context"
	"syscall/js"
	"time"
)

// slice is the longest that work goes on unbroken. A move needs several turns of the event loop.
const slice = 8 * time.Millisecond

// resumed is when work last got the thread back. There is one thread, so it needs no lock.
var resumed time.Time

// Context returns ctx with an Err that now and then lets the browser run. Long work asks Err
// often anyway. A context that is derived from this one does not yield, so wrap last.
func Context(ctx context.Context) context.Context {
	pause() // so that the answer to whatever caused the work goes out first
	return yielding{ctx}
}

type yielding struct{ context.Context }

func (y yielding) Err() error {
	if time.Since(resumed) > slice {
		pause()
	}
	return y.Context.Err()
}

// pause waits for the event loop itself. With time.Sleep, two jobs would only pass the thread to each other.
func pause() {
	woken := make(chan struct{})
	wake := js.FuncOf(func(js.Value, []js.Value) any {
		close(woken)
		return nil
	})
	defer wake.Release()
	js.Global().Call("setTimeout", wake)
	<-woken
	resumed = time.Now()
}
