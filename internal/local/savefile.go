package local

import (
	"encoding/json"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/bot"
	"github.com/igroteka/igroteka/internal/catalog"
	"github.com/igroteka/igroteka/internal/fault"
	"github.com/igroteka/igroteka/internal/text"
)

// A save is a record under two comments, so every reader of records opens it:
//
//	# igroteka save 1
//	# {the plan, as JSON}
const (
	saveSign    = "# igroteka save "
	saveVersion = 1
)

func formatSave(p Plan, r game.Record) (string, error) {
	plan, err := json.Marshal(p)
	return saveSign + strconv.Itoa(saveVersion) + "\n# " + string(plan) + "\n" + r.String(), err
}

// readSave returns a session that belongs to no store yet.
func readSave(games catalog.List, r io.Reader) (*Session, error) {
	content, err := text.Read(r)
	if err != nil {
		return nil, err
	}
	plan, err := readPlan(content)
	if err != nil {
		return nil, err
	}
	g, match, err := games.Replay(strings.NewReader(content))
	if err != nil {
		return nil, err
	}
	// A record may leave its result out, but a save without one has lost its end.
	if !strings.Contains(content, "\nresult:") {
		return nil, fault.New("local.cut-short", "the save is cut short").At(strings.Count(content, "\n"))
	}
	if plan.Game != g.Name || !slices.Equal(plan.Names(), match.View().Players) {
		return nil, errPlan()
	}
	return &Session{Game: g, Plan: plan, match: match, saved: content}, nil
}

func readPlan(content string) (p Plan, err error) {
	first, rest, _ := strings.Cut(content, "\n")
	number, signed := strings.CutPrefix(strings.TrimSpace(first), saveSign)
	version, err := strconv.Atoi(number)
	switch {
	case !signed || err != nil || version < 1:
		return p, fault.New("local.not-a-save", "this is not a saved game").At(1)
	case version > saveVersion:
		return p, errLater(version).At(1)
	}
	second, _, _ := strings.Cut(rest, "\n")
	if json.Unmarshal([]byte(strings.TrimPrefix(second, "#")), &p) != nil || !slices.Contains(MapHelps(), p.MapHelp) {
		return p, errPlan()
	}
	for _, player := range p.Players {
		if player.Bot != "" && !slices.Contains(bot.Levels(), player.Bot) {
			return p, errPlan()
		}
	}
	return p, nil
}

func errPlan() error {
	return fault.New("local.plan", "the line that says who plays is damaged").At(2)
}

func errLater(version int) *fault.Error {
	return fault.New("local.later", "the file has format version %d, from a later Igroteka", version)
}
