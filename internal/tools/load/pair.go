package main

import (
	"cmp"
	"context"
	"math/rand/v2"
	"strconv"
	"time"
)

// pair is two people who play one game after another.
type pair struct {
	*options
	rng    *rand.Rand
	people [2]*person

	table string
	seats [2]*socket
	// nextSight is when their pages next report that they are in view.
	nextSight time.Time
}

// newPair makes the i-th two guests. With several nodes they are at different ones.
func newPair(ctx context.Context, o *options, nodes []*node, i int) (_ *pair, err error) {
	p := &pair{options: o, rng: rand.New(rand.NewPCG(uint64(i), 0))}
	p.nextSight = time.Now().Add(time.Duration(p.rng.Int64N(int64(sightEvery))))
	for seat, name := range []string{"Ann", "Boris"} {
		if p.people[seat], err = nodes[(i+seat)%len(nodes)].guest(ctx, name); err != nil {
			return nil, err
		}
	}
	return p, nil
}

// sit makes a table for a game of at most so many moves.
func (p *pair) sit(ctx context.Context, length int) error {
	var made struct{ ID string }
	plan := object{"game": p.game, "seats": 2, "settings": object{"limit": strconv.Itoa(length)}}
	err := p.people[0].call(ctx, "POST /tables", plan, &made)
	if p.table = made.ID; err == nil {
		err = p.open(ctx, 0)
	}
	if err == nil {
		err = p.people[1].call(ctx, "POST /tables/"+p.table+"/join", nil, nil)
	}
	if err == nil {
		err = p.open(ctx, 1)
	}
	if err == nil {
		err = cmp.Or(p.seats[0].await(0), p.seats[1].await(0))
	}
	return err
}

func (p *pair) open(ctx context.Context, seat int) (err error) {
	if p.client == page {
		err = p.people[seat].openPage(ctx, p.table)
	}
	if err == nil {
		p.seats[seat], err = p.people[seat].dial(ctx, p.table, socketQueries[p.client])
	}
	return err
}

func (p *pair) over() bool { return p.seats[0].Status == "over" }

func (p *pair) leave(ctx context.Context) (err error) {
	for seat, s := range p.seats {
		if p.client == page {
			err = cmp.Or(err, p.people[seat].endPage(ctx, p.table))
		}
		s.close()
	}
	return err
}

// move returns once a random move is acknowledged and both seats have seen it. The latency is that of the opponent's update.
func (p *pair) move() (latency time.Duration, err error) {
	turn := p.seats[0].Turn
	mover, opponent := p.seats[turn-1], p.seats[2-turn]
	seq, sent := mover.Seq+1, time.Now()
	if err := mover.move(p.rng); err != nil {
		return 0, err
	}
	if err := opponent.await(seq); err != nil {
		return 0, err
	}
	latency = time.Since(sent)
	return latency, mover.await(seq)
}

// stayInSight makes the pages' reports, if they are due.
func (p *pair) stayInSight(ctx context.Context) error {
	if p.client != page || time.Now().Before(p.nextSight) {
		return nil
	}
	p.nextSight = p.nextSight.Add(sightEvery)
	return cmp.Or(p.people[0].reportSight(ctx, p.table, true), p.people[1].reportSight(ctx, p.table, true))
}
