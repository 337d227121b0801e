package remote

import (
	"context"
	"errors"
	"io"
	"net/http"
	"slices"
	"time"

	"github.com/coder/websocket"

	"github.com/igroteka/igroteka/internal/device/yield"
)

const (
	// silence is how long a line may carry nothing. The server pings every 15 s.
	silence = 35 * time.Second
	// maxUpdate has room for the longest game.
	maxUpdate = 16 << 20
)

// News is the table's whole state, or else why the line is down.
type News struct {
	State State
	// Record is the game as a file, once it is over.
	Record string
	Err    error
}

// Follow tells of every change at the table until ctx ends, and mends a broken
// line by itself. If no retry can help, that error is the last news.
func (s Seat) Follow(ctx context.Context) <-chan News {
	news := make(chan News)
	tell := func(n News) {
		select {
		case news <- n:
		case <-ctx.Done():
		}
	}
	go func() {
		defer close(news)
		for pause := firstPause; ; pause = min(2*pause, longPause) {
			err := s.listen(ctx, func(n News) { pause = firstPause; tell(n) })
			if ctx.Err() != nil {
				return
			}
			if tell(News{Err: err}); Hopeless(err) || !yield.Sleep(ctx, pause) {
				return
			}
		}
	}()
	return news
}

// Hopeless reports whether asking again would get the same error.
func Hopeless(err error) bool {
	r, refused := errors.AsType[refusal](err)
	return errors.Is(err, errNotIgroteka()) || refused && r.status < http.StatusInternalServerError && r.status != http.StatusTooManyRequests
}

// listen reads one socket to its end. It asks for the whole log, which may have been rewritten meanwhile.
func (s Seat) listen(ctx context.Context, tell func(News)) error {
	conn, err := s.dial(ctx)
	if err != nil {
		return err
	}
	defer func() { _ = conn.CloseNow() }() // it may be closed already
	conn.SetReadLimit(maxUpdate)
	var n News
	for {
		reading, cancel := context.WithTimeout(ctx, silence)
		_, data, err := conn.Read(reading)
		cancel()
		if err != nil {
			return errUnreachable(err)
		}
		var u update
		if err := decode(data, &u); err != nil {
			return err
		}
		if u.Type != "update" {
			continue
		}
		if n.State, err = u.after(n.State); err == nil && n.State.Status == Over {
			n.Record, err = s.record(ctx)
		}
		if err != nil {
			return err
		}
		tell(n)
	}
}

func (s Seat) dial(ctx context.Context) (*websocket.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, silence)
	defer cancel()
	conn, resp, err := websocket.Dial(ctx, s.Table.api()+"/socket", &websocket.DialOptions{HTTPClient: &client, HTTPHeader: s.Table.header(s.Token)})
	switch {
	case err == nil:
		return conn, nil
	case resp == nil || resp.Body == nil:
		return nil, errUnreachable(err)
	}
	defer resp.Body.Close()
	body, _ := io.ReadAll(resp.Body) // without it, the status says enough
	return nil, readRefusal(resp, body)
}

// update is a socket's message. Its moves replace those from From on.
type update struct {
	Type string
	From int
	State
}

func (u update) after(before State) (State, error) {
	if u.From < 0 || u.From > len(before.Moves) {
		return before, errNotIgroteka()
	}
	now := u.State
	if now.Moves = slices.Concat(before.Moves[:u.From], u.Moves); now.Game == "" {
		now.Setup = before.Setup
	}
	if !now.sound() {
		return before, errNotIgroteka()
	}
	return now, nil
}
