package phrases

import (
	"context"
	"slices"

	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/moments"
	"github.com/igroteka/igroteka/internal/present/narrate"
	"github.com/igroteka/igroteka/internal/terminal/session"
)

// Ending says how a game that is over ended.
func Ending(lang i18n.Lang, s session.Sitting) string {
	ending := s.Kind().Narrator.Result(lang, s.View())
	if ending == "" {
		ending = lang.T("table.unfinished") + "."
	}
	if _, revealed := s.Record(); !revealed {
		ending += " " + lang.T("table.sealed")
	}
	return ending
}

// Review tells the moves that mattered, in the order of the game. It is slow.
func Review(ctx context.Context, lang i18n.Lang, s session.Sitting) ([]string, error) {
	record, revealed := s.Record()
	switch {
	case !s.Over():
		return nil, fault.New("plain.review-early", "a review would give the game away, so it comes after the end")
	case !revealed:
		return nil, fault.New("plain.review-sealed", "this table keeps its maze secret, so there is no review")
	}
	view := s.View()
	view.Lines = record.Lines
	review, err := s.Kind().Moments.Review(ctx, record, view)
	if err != nil {
		return nil, err
	}
	if len(review.Moments) == 0 {
		return []string{lang.T("review.page.quiet")}, nil
	}
	lines := []string{lang.T("review.page.moments") + ":"}
	for _, m := range slices.SortedStableFunc(slices.Values(review.Moments), moments.InOrder) {
		text := m.Text(lang, s.Kind().Narrator, view.Header)
		if l := view.Lines[m.Line]; l.Seat == m.Seat {
			if text = narrate.WithCause(lang, text, l.Cause); l.Hinted {
				text += " " + lang.T("review.page.hinted")
			}
		}
		lines = append(lines, lang.T("review.page.move", "Move", m.Move)+" "+text)
	}
	return lines, nil
}
