package tui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/i18n"
)

func TestDrawingsOutliveTheProgram(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		plan := planOf("duel", "Ann,Boris", catalog.Settings{"size": "3x3"})
		before := open(t, lang, plan)
		before.press("down enter d enter") // Ann has finished
		before.press("down enter d s")     // Boris has walled the start in

		p := open(t, lang, nil)
		p.app.store = before.app.store
		p.app.begin(*plan)
		p.sees(lang.T("tui.draft"), lang.T("tui.draft.anew"))
		p.press("enter enter enter d enter")
		p.press("down")
		p.wantMove("1 go down: wall")
		p.press("right")
		p.wantMove("2 go right: wall")
		if left, _ := os.ReadDir(filepath.Join(p.app.store.Dir, "drafts")); len(left) > 0 {
			t.Errorf("the drafts %v outlive their game", left)
		}
	})
}

func TestADamagedDraftIsReportedAndNotOffered(t *testing.T) {
	p, size := open(t, i18n.English, nil), grid.Size{Cols: 6, Rows: 6}
	if err := p.app.store.Draft(size, 1).Keep(grid.NewDrawing(size)); err != nil {
		t.Fatal(err)
	}
	p.app.begin(*planOf("duel", "Ann,bot", nil))
	if frame := p.screen(); !strings.Contains(frame, "draft needs") || strings.Contains(frame, p.app.lang.T("tui.draft")) {
		t.Error(frame)
	}
}

func TestOwnReplyStaysInSightAtAFullTable(t *testing.T) {
	inBothLanguages(t, func(t *testing.T, lang i18n.Lang) {
		p := open(t, lang, planOf("labyrinth", "Ann,bot,bot,bot,bot,bot,bot,bot", nil))
		p.press("up")
		view := p.app.latest.View()
		p.sees(labyrinthkit.Game().Narrator.Line(lang, view.Header, view.Lines[0]), labyrinthkit.Game().Narrator.Line(lang, view.Header, view.Lines[len(view.Lines)-1]))
		p.sees(lang.N("tui.log.skipped", len(view.Lines)-4))
	})
}
