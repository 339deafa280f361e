package play

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"puzzle-arena/internal/say"
	"puzzle-arena/internal/trainer"
	"puzzle-arena/solver/duel"
	"puzzle-arena/ui/internal/kit"
)

// showFilter asks for a theme and a range of ratings, and reads a table again with them.
func (s *playScreen) showFilter(from table) {
	names := []string{"Any theme"}
	for _, theme := range from.themes {
		names = append(names, say.Capital(trainer.ThemeName(theme)))
	}
	themes := slices.Concat([]string{""}, from.themes)
	box := newPrompt(s.host.Window, "Filter the puzzles")
	picker := kit.NewSelect(names, box.close)
	picker.SetSelectedIndex(max(slices.Index(themes, from.filter.Theme), 0))
	picker.OnChanged = func(string) { s.host.Window.Canvas().Focus(box.entry) } // where Enter applies

	lowest, highest := box.entry, box.newEntry()
	lowest.PlaceHolder = "Lowest"
	highest.PlaceHolder = "Highest"
	lowest.Text = limitText(from.filter.Lowest)
	highest.Text = limitText(from.filter.Highest)
	complaint := kit.NewBanner()
	complaint.Hide()
	form := kit.Column(kit.Gap,
		formRow(kit.Muted("Theme"), kit.Grow(picker)),
		formRow(kit.Muted("Rating"), kit.Grow(kit.Even(kit.Gap, lowest, highest))),
		complaint)

	box.accept = func() {
		filter, err := parseFilter(lowest.Text, highest.Text)
		if err != nil {
			complaint.Say(kit.Alarm, say.Sentence(err.Error()))
			form.Refresh()
			return
		}
		filter.Theme = themes[picker.SelectedIndex()]
		from.filter = filter
		box.close()
		s.openTable(from)
	}
	const height = 260 // with room for a complaint
	box.show(form, height, kit.Primary("Apply", nil, box.accept))
}

func limitText(rating int) string {
	if rating == 0 {
		return ""
	}
	return strconv.Itoa(rating)
}

func parseFilter(lowest, highest string) (filter duel.PuzzleFilter, err error) {
	filter.Lowest, err = parseLimit(lowest)
	if err != nil {
		return filter, err
	}
	filter.Highest, err = parseLimit(highest)
	if err == nil && filter.Highest > 0 && filter.Lowest > filter.Highest {
		err = errors.New("the lowest rating is above the highest")
	}
	return filter, err
}

// parseLimit reads a rating, or nothing as 0.
func parseLimit(text string) (int, error) {
	text = strings.TrimSpace(text)
	if text == "" {
		return 0, nil
	}
	rating, err := strconv.Atoi(text)
	if err != nil || rating < 0 {
		return 0, fmt.Errorf("a rating is a number such as 1500, not %.20q", text)
	}
	return rating, nil
}
