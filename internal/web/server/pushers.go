package server

import "time"

// pusherPatience is how long a pusher waits for more work.
const pusherPatience = 20 * time.Millisecond

// pushers are the goroutines that send updates. One that has done so waits a
// little for another socket, because a new one would have to grow its stack again.
type pushers chan *socket

// start never waits, so a socket that is stalled holds up no other.
func (idle pushers) start(c *socket) {
	select {
	case idle <- c:
	default:
		go idle.work(c)
	}
}

func (idle pushers) work(c *socket) {
	bored := time.NewTimer(pusherPatience)
	for {
		c.push()
		bored.Reset(pusherPatience)
		select {
		case c = <-idle:
		case <-bored.C:
			return
		}
	}
}
