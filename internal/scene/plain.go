package scene

import (
	"github.com/igroteka/igroteka/game"
	"github.com/igroteka/igroteka/internal/narrate"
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

func stagePlain(s *Scene, view game.View, viewer Viewer) error {
	stage := Plain{Choices: []Choice{}}
	if n := len(view.Lines); n > 0 {
		stage.Dice = view.Lines[n-1].Dice
	}
	for _, action := range viewer.Actions {
		if action != game.Resign && action != game.OfferDraw {
			stage.Choices = append(stage.Choices, Choice{Action: action, Label: narrate.Action(viewer.Lang, view.Game, action)})
		}
	}
	s.Stage = stage
	return nil
}
