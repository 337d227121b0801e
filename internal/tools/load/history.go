package main

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"strconv"
	"time"

	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/store/sqlstore"
)

const (
	// ownGames is how many of the stored games, evenly spread, are the measured guest's.
	ownGames   = 100
	historyKey = "measured"

	startSamples   = 15
	requestSamples = 300
)

// measureHistory times start-up, a move and "my games". A database that an earlier run has filled is used again.
func measureHistory(ctx context.Context, o options) (object, error) {
	if sqlstore.IsPostgres(o.db) || o.stored < ownGames {
		return nil, errors.New("-stored needs SQLite, and 100 games or more")
	}
	if _, err := os.Stat(o.db); err != nil {
		if err := fillHistory(ctx, o); err != nil {
			return nil, err
		}
	}
	var n *node
	var me *person
	defer func() {
		if n != nil {
			n.stop()
		}
	}()
	var starts, moves, lists []time.Duration
	for range startSamples {
		if n != nil {
			n.stop()
		}
		err := timed(&starts, func() (err error) {
			if n, err = startNode(o); err != nil {
				return err
			}
			me = n.stranger()
			return me.call(ctx, "POST /me/key", object{"key": historyKey}, nil)
		})
		if err != nil {
			return nil, err
		}
	}
	var t struct{ ID string }
	plan := object{"game": "labyrinth", "seats": 1, "settings": object{"limit": strconv.Itoa(requestSamples)}}
	err := me.call(ctx, "POST /tables", plan, &t)
	for seq := 0; seq < requestSamples && err == nil; seq++ {
		err = errors.Join(
			timed(&moves, func() error {
				return me.call(ctx, "POST /tables/"+t.ID+"/moves", object{"seq": seq, "action": "pass"}, nil)
			}),
			timed(&lists, func() error { return me.call(ctx, "GET /me/tables", nil, nil) }))
	}
	if err != nil {
		return nil, err
	}
	file, err := os.Stat(o.db)
	if err != nil {
		return nil, err
	}
	return object{
		"stored": o.stored, "fileMB": file.Size() >> 20,
		"startMs": quantileMS(starts, 0.5), "moveMs": quantileMS(moves, 0.5), "myGamesMs": quantileMS(lists, 0.5),
	}, nil
}

func timed(times *[]time.Duration, f func() error) error {
	begun := time.Now()
	err := f()
	*times = append(*times, time.Since(begun))
	return err
}

// fillHistory plays one whole game, and copies its rows under new ids and other guests.
func fillHistory(ctx context.Context, o options) error {
	n, err := startNode(o)
	if err != nil {
		return err
	}
	p, err := newPair(ctx, &o, []*node{n}, 0)
	if err == nil {
		err = p.sit(ctx, gameLength)
	}
	for err == nil && !p.over() {
		_, err = p.move()
	}
	if n.stop(); err != nil {
		return err
	}
	db, err := sql.Open("sqlite", o.db+"?_pragma=journal_mode(off)&_pragma=synchronous(off)&_pragma=cache_size(-500000)")
	if err != nil {
		return err
	}
	defer db.Close()
	_, err = db.ExecContext(ctx, `
		CREATE TEMP TABLE copies AS WITH RECURSIVE c(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM c WHERE i < $1)
			SELECT i, (SELECT num FROM tables) - ($1 + 1 - i) * 1024000000 AS num, (SELECT ended FROM tables) - ($1 + 1 - i) * 1000 AS ended FROM c;
		CREATE TEMP TABLE game AS SELECT * FROM tables JOIN heads ON num = table_num;
		CREATE TEMP TABLE log AS SELECT * FROM moves ORDER BY seq;
		INSERT INTO guests (id, key_hash, name, created) SELECT 'guest' || i, hex(randomblob(22)), 'Guest', ended FROM copies WHERE i <= $1 / 10;
		INSERT INTO guests (id, key_hash, name, created) VALUES ('measured', $3, 'Ann', 0);
		INSERT INTO tables SELECT c.num, lower(hex(randomblob(13))), '', c.ended, state FROM copies c CROSS JOIN game;
		INSERT INTO heads SELECT c.num, version, revision, seq, turn, c.ended, c.ended, 0, 0 FROM copies c CROSS JOIN game;
		INSERT INTO moves SELECT c.num, seq, dice, seat, action, reply, hinted, cause FROM copies c CROSS JOIN log;
		INSERT INTO members SELECT num, 'guest' || (1 + i % ($1 / 10)), ended FROM copies;
		INSERT INTO members SELECT num, iif(i % ($1 / $2) = 0, 'measured', 'guest' || (1 + (i + 1) % ($1 / 10))), ended FROM copies`, o.stored, ownGames, store.Hash(historyKey))
	return err
}
