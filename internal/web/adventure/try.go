package adventure

import (
	"context"
	"encoding/json"
	"strings"

	levels "github.com/igroteka/igroteka/internal/games/adventure"
	"github.com/igroteka/igroteka/internal/store"
	"github.com/igroteka/igroteka/internal/table"
)

const groupPrefix = "adventure/"

// try is one game of a level.
type try struct {
	*table.Snapshot
	path              *levels.Path
	level             *levels.Level
	guest, adventurer string
}

// finishedTry is all that a verdict depends on.
type finishedTry struct {
	table  string
	joined bool
}

// groupOf ties together an adventurer's tries at one level.
func groupOf(a store.Attempt) string { return groupPrefix + a.Adventurer + "/" + a.Level }

// tryAt reports whether a table is a guest's own try at a level that is on the path.
func (a *adventure) tryAt(t *table.Snapshot, guest string) (_ try, ok bool, _ error) {
	rest, ours := strings.CutPrefix(t.Group, groupPrefix)
	if !ours || len(t.Mine(table.NewActor(guest, ""))) == 0 {
		return try{}, false, nil
	}
	path, err := a.path()
	if err != nil {
		return try{}, false, err
	}
	adventurer, id, _ := strings.Cut(rest, "/")
	level, ok := path.Level(id)
	return try{t, path, level, guest, adventurer}, ok, nil
}

// judge gives the verdict on a try that is over, and stores its stars.
func (a *adventure) judge(ctx context.Context, t try) (levels.Verdict, error) {
	joined, err := a.hasJoined(ctx, t)
	if err != nil {
		return levels.Verdict{}, err
	}
	verdict, err := a.verdicts.Get(ctx, finishedTry{t.ID, joined}, func(ctx context.Context) (levels.Verdict, error) {
		record, _ := t.Record(table.Admin)
		return t.level.Judge(ctx, record, joined)
	})
	if err != nil {
		return verdict, err
	}
	return verdict, a.db.JudgeAttempt(ctx, store.Attempt{Adventurer: t.adventurer, Level: t.level.ID, Table: t.ID, Stars: verdict.Stars})
}

// hasJoined reports whether the player has joined two pieces in the notebook, in a level that asks for it.
func (a *adventure) hasJoined(ctx context.Context, t try) (bool, error) {
	if !t.level.Join {
		return false, nil
	}
	stored, err := a.db.Notebook(ctx, t.ID, t.guest)
	var notebook struct{ Entries map[string]string }
	_ = json.Unmarshal([]byte(stored.Data), &notebook) // one that is empty or of another form joins nothing
	for key := range notebook.Entries {
		if strings.HasPrefix(key, "join ") {
			return true, nil
		}
	}
	return false, err
}
