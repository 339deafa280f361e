package arena

import (
	"slices"

	"fyne.io/fyne/v2"

	"puzzle-arena/ui/internal/screen"
)

// choices are what the screen remembers.
type choices struct {
	// Runners says, by its key, whether an entrant runs. One that is not named does as is usual for it.
	Runners map[string]bool `json:"runners"`
}

// runners returns the chosen entrants or, if this game has none of them, the usual ones.
func (c choices) runners(entrants []entrant) []entrant {
	chosen := slices.DeleteFunc(slices.Clone(entrants), func(e entrant) bool {
		runs, named := c.Runners[e.key]
		if named {
			return !runs
		}
		return !e.usual
	})
	if len(chosen) > 0 {
		return chosen
	}
	return slices.DeleteFunc(slices.Clone(entrants), func(e entrant) bool { return !e.usual })
}

// runnerMenu ticks the entrants that run. The last of them cannot be taken out.
func (v *raceView) runnerMenu() []*fyne.MenuItem {
	runners := v.choices.runners(v.current.entrants)
	var items []*fyne.MenuItem
	for _, e := range v.current.entrants {
		runs := slices.ContainsFunc(runners, func(runner entrant) bool { return runner.key == e.key })
		items = append(items, &fyne.MenuItem{
			Label:    e.name,
			Checked:  runs,
			Disabled: runs && len(runners) == 1,
			Action:   func() { v.choose(e, !runs) },
		})
	}
	return items
}

func (v *raceView) choose(e entrant, runs bool) {
	if v.choices.Runners == nil {
		v.choices.Runners = map[string]bool{}
	}
	for _, runner := range v.choices.runners(v.current.entrants) {
		v.choices.Runners[runner.key] = true // they may be standing in for a choice that this game lacks
	}
	v.choices.Runners[e.key] = runs
	screen.Keep(v.host, screen.Arena, v.choices)
	v.run()
}
