package ration

import (
	"cmp"
	"time"
)

// halfLife is how soon used time is forgotten.
const halfLife = time.Second

// room is how many requests may be open in a lane.
type room struct {
	// nameless is for all at an address who are no guests, and so may be a whole class.
	guest, nameless int
	// address is the number from which each guest there gets only one, so that none is shut out by the others.
	address int
	refusal error
}

var rooms = map[Lane]room{
	Quick: {guest: 8, nameless: 64, address: 256, refusal: ErrShare},
	Long:  {guest: 4, nameless: 4, address: 64, refusal: ErrShare},
	Idle:  {guest: 8, nameless: 64, address: 128, refusal: ErrBots},
}

// nodeRoom is the number of a lane's open requests from which an address gets only as many as one guest.
const nodeRoom = 1024

// A job that has begun holds its memory while it gives way, so only so many may have begun in a lane.
// A guest may have one more than there are places, and an address and the node so many times that.
const (
	begunAtAddress = 4
	begunAtNode    = 32
)

// tally is what is counted of some jobs.
type tally struct {
	// users are all that point to the account, and open those of them that count against a [room].
	users, open, begun int
	used               time.Duration
}

type scope uint8

const (
	ofNode scope = iota
	ofAddress
	ofLane
	ofGuest
)

type accountKey struct {
	scope scope
	lane  Lane
	Asker
}

type account struct {
	accountKey
	tally
}

// share is the accounts that a job counts in, by scope. All but the address's own are for one lane.
type share [ofGuest + 1]*account

func (q *Queue) shareOf(asker Asker, lane Lane) (s share) {
	q.fade(time.Now())
	address := Asker{Address: asker.Address}
	for i, key := range [...]accountKey{{ofNode, lane, Asker{}}, {ofAddress, 0, address}, {ofLane, lane, address}, {ofGuest, lane, asker}} {
		if q.accounts[key] == nil {
			q.accounts[key] = &account{accountKey: key}
		}
		s[i] = q.accounts[key]
	}
	return s
}

func (s share) add(t tally) {
	for _, a := range s {
		a.users, a.open, a.begun, a.used = a.users+t.users, a.open+t.open, a.begun+t.begun, a.used+t.used
	}
}

// compare puts first the share whose turn comes first.
func (s share) compare(other share) int {
	return cmp.Or(
		cmp.Compare(s[ofAddress].used, other[ofAddress].used),
		cmp.Compare(s[ofLane].used, other[ofLane].used),
		cmp.Compare(s[ofLane].lane, other[ofLane].lane),
		cmp.Compare(s[ofGuest].used, other[ofGuest].used),
	)
}

// fade halves all used time for each half-life that has passed, and drops the accounts that have nothing left to tell.
func (q *Queue) fade(now time.Time) {
	halvings := now.Sub(q.faded) / halfLife
	if halvings <= 0 {
		return
	}
	q.faded = q.faded.Add(halvings * halfLife)
	for key, a := range q.accounts {
		if a.used >>= halvings; a.users == 0 && a.used < slice {
			delete(q.accounts, key)
		}
	}
}

// refusal returns why a share has no room for one more request, or nil.
func (q *Queue) refusal(s share) error {
	room, bounded := rooms[s[ofLane].lane]
	mine, most := s[ofGuest].open, room.guest
	if s[ofGuest].Guest == "" {
		most = room.nameless
	}
	switch {
	case !bounded || !q.cfg.Limited:
		return nil
	case mine >= most, mine > 0 && s[ofLane].open >= room.address:
		return room.refusal
	case s[ofNode].open >= nodeRoom && s[ofLane].open >= room.guest:
		return ErrBusy
	default:
		return nil
	}
}

func (q *Queue) mayBegin(s share) bool {
	most := q.cfg.Places + 1
	return s[ofGuest].begun < most && s[ofLane].begun < begunAtAddress*most && s[ofNode].begun < begunAtNode*most
}
