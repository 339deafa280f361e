package practice

import (
	"slices"

	"puzzle-arena/solver"
	"puzzle-arena/ui/internal/screen"
)

// choices are what the screen remembers. Fields may be added, but not changed.
type choices struct {
	Game  solver.Kind         `json:"game"`
	Level solver.Level        `json:"level"`
	Sizes map[solver.Kind]int `json:"sizes"`

	AutoCrosses bool          `json:"auto_crosses,omitempty"`
	RulesShown  []solver.Kind `json:"rules_shown,omitempty"`
}

func recallChoices(host *screen.Host) *choices {
	c := screen.Recall(host, screen.Practice, choices{})
	if c.Sizes == nil {
		c.Sizes = map[solver.Kind]int{}
	}
	return &c
}

func (c *choices) keep(host *screen.Host) { screen.Keep(host, screen.Practice, c) }

// nearestLevel returns a level that a game offers: its hardest, in place of one that it lacks.
func nearestLevel(game solver.Game, level solver.Level) solver.Level {
	if level == "" || slices.Contains(game.Levels, level) {
		return level
	}
	return game.Levels[len(game.Levels)-1]
}
