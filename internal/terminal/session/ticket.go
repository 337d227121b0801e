package session

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"io/fs"
	"path/filepath"
	"syscall"

	"github.com/igroteka/igroteka/internal/bot/remote"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/names"
)

const (
	ticketsFolder = "tables"
	ticketVersion = 1
)

// ticket is what is kept of a seat at an online table, so that the same command leads back to it.
type ticket struct {
	Version int    `json:"version"`
	Link    string `json:"link"`
	Name    string `json:"name"`
	Token   string `json:"token"`
	// Maze is the one that was handed in.
	Maze string `json:"maze,omitzero"`
}

// ticketPath goes by the whole link, so that a token is sent only to the server that gave it.
func (st *Store) ticketPath(link, name string) string {
	sum := sha256.Sum256([]byte(link + "\n" + names.Key(name)))
	return filepath.Join(st.Dir, ticketsFolder, hex.EncodeToString(sum[:12])+".json")
}

// readTicket returns one with no token if there is none.
func (st *Store) readTicket(link, name string) (t ticket, err error) {
	path := st.ticketPath(link, name)
	content, err := readText(path)
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
		return t, nil
	case err != nil:
	case json.Unmarshal([]byte(content), &t) != nil || t.Version < 1:
		err = fault.New("local.ticket", "the key to your seat is damaged")
	case t.Version > ticketVersion:
		err = errLater(t.Version)
	}
	if err != nil {
		return t, errUnreadable(path, err)
	}
	return t, nil
}

func (st *Store) saveTicket(t ticket) error {
	return writeJSON(st.ticketPath(t.Link, t.Name), t)
}

// Join takes a seat at a table, or goes back to the one that was taken here under that name.
func (st *Store) Join(ctx context.Context, table remote.Table, v Visitor) (*Online, error) {
	t, err := st.readTicket(table.Link(), v.Name)
	if err != nil {
		return nil, err
	}
	table.Language = v.Lang.String()
	seat, err := table.Rejoin(ctx, v.Name, t.Token)
	if err != nil {
		return nil, remote.Plainly(err)
	}
	if seat.Token != t.Token {
		t.Maze = ""
	}
	return st.sit(ctx, seat, v, t.Maze)
}

// Create makes a table, and sits down at it.
func (st *Store) Create(ctx context.Context, server remote.Server, order remote.Order, v Visitor) (*Online, error) {
	server.Language, order.Name = v.Lang.String(), v.Name
	seat, err := server.Create(ctx, order)
	if err != nil {
		return nil, remote.Plainly(err)
	}
	return st.sit(ctx, seat, v, "")
}

// sit keeps the seat's key before anything else can go wrong, and waits for the first news.
func (st *Store) sit(ctx context.Context, seat remote.Seat, v Visitor, maze string) (*Online, error) {
	o := &Online{Visitor: v, store: st, seat: seat, sent: nothingSent}
	o.keep(maze)
	ctx, o.Close = context.WithCancel(ctx)
	o.news = seat.Follow(ctx)
	first := <-o.news
	if err := cmp.Or(ctx.Err(), remote.Plainly(first.Err), o.Hear(first)); err != nil {
		o.Close()
		return nil, fault.New("online.not-followed", "%v. Your seat is kept at %s", err, o.Link())
	}
	if o.Waiting() {
		o.code, _ = seat.Code(ctx) // the link is invitation enough
	}
	return o, nil
}
