package scene

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/present/narrate"
)

// Plain is the stage of a game that has no board of its own.
type Plain struct {
	// Dice is the roll that the next move will use, or 0.
	Dice    int      `json:"dice"`
	Choices []Choice `json:"choices"`
}

// Choice is an action with the words for its button.
type Choice struct {
	Action string `json:"action"`
	Label  string `json:"label"`
}

type plainHand struct{ narrator narrate.Narrator }

func (plainHand) Follow(game.Line) error { return nil }

func (h plainHand) Stage(view game.View, viewer Viewer) (any, game.Seat, error) {
	stage := Plain{Choices: []Choice{}}
	if n := len(view.Lines); n > 0 {
		stage.Dice = view.Lines[n-1].Dice
	}
	for _, action := range viewer.Actions {
		if action != game.Resign && action != game.OfferDraw {
			stage.Choices = append(stage.Choices, Choice{Action: action, Label: h.narrator.Action(viewer.Lang, action)})
		}
	}
	return stage, 0, nil
}
