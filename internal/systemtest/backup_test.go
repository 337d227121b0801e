//go:build unix

package systemtest

import (
	"errors"
	"net/http"
	"path/filepath"
	"slices"
	"testing"

	"github.com/igroteka/igroteka/internal/store/sqlstore/sqltest"
	"github.com/igroteka/igroteka/internal/table"
	"github.com/igroteka/igroteka/internal/web/webtest"
)

// TestBackupWhileServing restores, into each kind of database, a backup that was made in the midst of play.
func TestBackupWhileServing(t *testing.T) {
	sqltest.Each(t, func(t *testing.T, source string) {
		c := startCrowd(t, startNodes(t, source, 1))
		c.awaitMoves()
		backup, before := filepath.Join(t.TempDir(), "backup.db"), c.moves.Load()
		run(t, program(t, source, "db", "backup", backup))
		c.finish()

		sqltest.Each(t, func(t *testing.T, target string) {
			run(t, program(t, "", "db", "copy", backup, target))
			if kept := c.checkRestored(t, webtest.Start(t, webtest.Options{Source: target})); kept < before {
				t.Errorf("%d moves were acknowledged before the backup, and it has %d", before, kept)
			}
		})
	})
}

// checkRestored wants each game to be the beginning of what was played, and to go on. It counts the people's moves.
func (c *crowd) checkRestored(t *testing.T, restored *webtest.Node) (kept int64) {
	for _, players := range c.tables() {
		first := players[0]
		if _, err := restored.Tables().Get(t.Context(), first.ID); errors.Is(err, table.ErrNotFound) {
			continue // it began after the backup
		}
		browser := restored.Client()
		browser.Header.Set("Cookie", first.cookie)
		now := webtest.Decode[struct {
			Seq    int
			Status table.Status
		}](browser.Call("GET /tables/"+first.ID, nil).Want(http.StatusOK))
		if now.Status == table.Waiting {
			continue
		} else if now.Status == table.Playing {
			browser.Move(first.ID, now.Seq, "resign").Want(http.StatusOK)
		}
		moves := movesOf(replay(t, browser, first.ID))
		for seq, move := range moves[:now.Seq] {
			if !slices.ContainsFunc(players, func(p *player) bool { return p.Seat == move.Seat }) {
				continue // a bot may have played on
			}
			if kept++; move != first.heard[seq] {
				t.Errorf("move %d was %v, and is restored as %v", seq, first.heard[seq], move)
			}
		}
	}
	return kept
}
