package session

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
	"github.com/igroteka/igroteka/internal/textfile"
)

// A save is a record under two comments, so every reader of records opens it:
//
//	# igroteka save 1
//	# {the plan and any aids, as JSON}
const (
	saveSign    = "# igroteka save "
	saveVersion = 1
)

// heading is the second comment.
type heading struct {
	Plan
	aids
}

func formatSave(p heading, r game.Record) (string, error) {
	var plan strings.Builder
	encoder := json.NewEncoder(&plan)
	// Reading composes letters with their accents, and would so spoil an escape that stands before one.
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(p)
	return saveSign + strconv.Itoa(saveVersion) + "\n# " + plan.String() + r.String(), err
}

// readSave returns a session that belongs to no store yet.
func readSave(games catalog.List, r io.Reader) (*Session, error) {
	content, err := textfile.Read(r)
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
	names := match.View().Players
	if plan.Game != g.Name || len(plan.Players) != len(names) {
		return nil, errPlan()
	}
	// The record has the last word, since it trims a name of spaces that the plan keeps.
	for i, name := range names {
		plan.Players[i].Name = name
	}
	return &Session{Game: g, Plan: plan.Plan, aids: plan.aids, match: match, saved: content}, nil
}

func readPlan(content string) (p heading, err error) {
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
	if json.Unmarshal([]byte(strings.TrimPrefix(second, "#")), &p) != nil || p.MapHelp.Check() != nil {
		return p, errPlan()
	}
	for _, player := range p.Players {
		if player.Bot != "" && !slices.Contains(bot.Levels(), player.Bot) || player.Help != "" && player.Help.Check() != nil {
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
