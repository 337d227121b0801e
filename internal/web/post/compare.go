package post

import (
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/grid"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit"
	"github.com/igroteka/igroteka/internal/games/labyrinthkit/trail"
	"github.com/igroteka/igroteka/internal/i18n"
	"github.com/igroteka/igroteka/internal/present/svg"
)

type walkJSON struct {
	Name  string `json:"name"`
	Score string `json:"score"`
	// Picture shows the maze, so it is left out until both have walked.
	Picture string `json:"picture,omitzero"`
}

// score counts a walker's own moves.
type score struct {
	moves, bumps, hints int
	solved              bool
}

func (x *exchange) score(side int) (s score) {
	for _, l := range x.walks[side].Record().Lines {
		if l.Seat != x.Parts[side].Walk.Seat || !l.Counts() || l.Action == game.Resign {
			continue
		}
		s.moves++
		if l.Reply == x.kind.Bump {
			s.bumps++
		}
		if l.Hinted {
			s.hints++
		}
		s.solved = s.solved || l.Reply == x.kind.Goal
	}
	return s
}

// maze returns the challenger's.
func (x *exchange) maze() (grid.Drawing, error) {
	return game.Header{Fields: x.Parts[challenger].Fields}.Drawing(x.kind.MazeKeys[0])
}

func (x *exchange) walker(lang i18n.Lang, side int) string {
	if x.Parts[side].Walk.Bot {
		return lang.T("post.bot")
	}
	return x.Parts[side].Name
}

// describeWalk tells how a side did and nothing of the maze, or returns nil if it has not walked.
func (x *exchange) describeWalk(lang i18n.Lang, side int) *walkJSON {
	if x.walks[side] == nil {
		return nil
	}
	s := x.score(side)
	key, count := "post.score."+x.Game, s.moves
	if x.Game == duelGame {
		count = s.bumps
	}
	if !s.solved {
		key += ".lost"
	}
	told := []string{lang.N(key, count)}
	if x.Parts[side].Walk.Bot {
		told = append(told, lang.T("post.score.bot"))
	}
	if seats := x.Parts[side].Walk.Seats; seats > 1 {
		told = append(told, lang.T("post.score.company", "Count", seats))
	}
	if s.hints > 0 {
		told = append(told, lang.T("post.score.hints", "Count", s.hints))
	}
	return &walkJSON{Name: x.walker(lang, side), Score: strings.Join(told, " ")}
}

// compare words the result of a complete exchange, and draws both walks.
func (x *exchange) compare(lang i18n.Lang) (verdict string, walks []walkJSON, err error) {
	const pixelsPerUnit = 10
	for side := range x.Parts {
		picture, err := x.paint(side)
		if err != nil {
			return "", nil, err
		}
		described := x.describeWalk(lang, side)
		described.Picture = picture.SVG(pixelsPerUnit, "px", described.Name)
		walks = append(walks, *described)
	}
	if x.Game == labyrinthGame {
		return x.quicker(lang), walks, nil
	}
	match, err := x.duel()
	if err != nil {
		return "", nil, err
	}
	return x.kind.Narrator.Result(lang, match.View()), walks, nil
}

func (x *exchange) paint(side int) (*svg.Picture, error) {
	match := x.walks[side]
	if x.Game == duelGame {
		return x.kind.Painter(match.Record(), match.View())
	}
	truth, err := trail.Trails(match.Record())
	if err != nil {
		return nil, err
	}
	seat := x.Parts[side].Walk.Seat
	truth.Trails = truth.Trails[seat-1 : seat]
	return labyrinthkit.DrawTrails(truth), nil
}

// quicker says who carried the treasure out in fewer moves.
func (x *exchange) quicker(lang i18n.Lang) string {
	best, other := challenger, answerer
	scores := [...]score{x.score(challenger), x.score(answerer)}
	if scores[other].solved && (!scores[best].solved || scores[other].moves < scores[best].moves) {
		best, other = other, best
	}
	switch lead := scores[other].moves - scores[best].moves; {
	case !scores[best].solved:
		return lang.T("post.verdict.nobody")
	case !scores[other].solved:
		return lang.T("post.verdict.only", "Name", x.walker(lang, best))
	case lead == 0:
		return lang.T("post.verdict.level")
	default:
		return lang.N("post.verdict.ahead", lead, "Name", x.walker(lang, best))
	}
}
