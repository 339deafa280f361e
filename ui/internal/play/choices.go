package play

import (
	"fmt"
	"slices"
	"time"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/trainer"
	"puzzle-arena/solver"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/screen"
)

// A mode says who plays.
type mode string

const (
	againstComputer mode = "computer"
	twoPeople       mode = "people"
	watching        mode = "watch"
)

var modes = []mode{againstComputer, twoPeople, watching}

// A timeControl is each side's time, and what a move adds. The zero value is no clock.
type timeControl struct {
	Minutes   int `json:"minutes"`
	Increment int `json:"increment_s"`
}

var timeControls = []timeControl{
	{},
	{Minutes: 1},
	{Minutes: 3, Increment: 2},
	{Minutes: 5},
	{Minutes: 10},
	{Minutes: 15, Increment: 10},
	{Minutes: 30},
}

// mostTime bounds both the minutes and the seconds of a clock of one's own.
const mostTime = 180

func (c timeControl) valid() bool {
	return c.Minutes >= 1 && c.Minutes <= mostTime && c.Increment >= 0 && c.Increment <= mostTime
}

func (c timeControl) clock() duel.Clock {
	return duel.NewClock(time.Duration(c.Minutes)*time.Minute, time.Duration(c.Increment)*time.Second)
}

func controlNames() []string {
	names := []string{"No clock"}
	for _, control := range timeControls[1:] {
		name := fmt.Sprintf("%d min", control.Minutes)
		if control.Increment > 0 {
			name += fmt.Sprintf(" + %d s a move", control.Increment)
		}
		names = append(names, name)
	}
	return names
}

// rivalOptions lists the players that are offered for watching. Any other can be typed.
func rivalOptions() []string {
	methods := []string{"search", "search:depth=4", "network", "material:depth=2", "untrained:depth=2", "random"}
	return append(namesOf(levels()), methods...)
}

// choices are what the screen remembers.
type choices struct {
	Game   solver.Kind `json:"game"`
	Mode   mode        `json:"mode"`
	Side   int         `json:"side"`
	Level  int         `json:"level"`
	Clock  timeControl `json:"clock"`
	Rivals [2]player   `json:"rivals"`

	HideEvaluation  bool `json:"hide_evaluation"` // of all but a game that the user is playing
	EvaluateOwnGame bool `json:"evaluate_own_game"`
	Lines           int  `json:"lines"` // that an analysis shows
	HideLabels      bool `json:"hide_labels"`
	Puzzle          int  `json:"puzzle"` // an earlier release's place in its built-in ones, kept as it was stored

	Progress map[solver.Kind]*trainer.Progress `json:"progress,omitempty"` // at each game's puzzles
}

// recallChoices returns what was kept, with anything that is not on offer put right.
func recallChoices(host *screen.Host) *choices {
	c := screen.Recall(host, screen.Play, choices{Level: 3, Rivals: [2]player{level(5), level(3)}})
	c.Mode = modes[max(slices.Index(modes, c.Mode), 0)]
	if !c.Clock.valid() {
		c.Clock = timeControl{}
	}
	if c.Lines < 1 || c.Lines > mostLines {
		c.Lines = mostLines
	}
	c.Side = min(max(c.Side, 0), len(sides))
	c.Level = min(max(c.Level, 1), duel.Levels)
	return &c
}

func (c *choices) keep(host *screen.Host) { screen.Keep(host, screen.Play, *c) }

func (c *choices) progress(rules *duel.Rules) *trainer.Progress {
	if c.Progress == nil {
		c.Progress = map[solver.Kind]*trainer.Progress{}
	}
	if c.Progress[rules.Kind] == nil {
		c.Progress[rules.Kind] = &trainer.Progress{}
	}
	return c.Progress[rules.Kind]
}

func (c *choices) rules() *duel.Rules {
	if rules, err := games.FindDuel(c.Game); err == nil {
		return rules
	}
	return games.Duels[0]
}
