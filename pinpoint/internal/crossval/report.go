package crossval

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"text/tabwriter"

	"puzzle-arena/pinpoint/internal/guess"
)

// All is the row of a report that counts every type of puzzle.
const All = "all"

// A Report holds cross-validated figures.
type Report struct {
	Folds int `json:"folds"`
	// Types has, for each type of puzzle, a tally for one to five clues.
	Types map[string][mostClues]Tally `json:"types"`
	// Bands sorts the first guesses, from any number of clues, by their confidence.
	Bands []Band `json:"confidence"`
}

// A Tally counts puzzles by how they went.
type Tally struct {
	Puzzles   int `json:"puzzles"`
	First     int `json:"first"`
	TopFive   int `json:"top_five"`
	Found     int `json:"among_candidates"`
	Sure      int `json:"sure"`
	SureRight int `json:"sure_and_right"`
}

// A Band counts the first guesses of at least one confidence, and below the next band's.
type Band struct {
	From    float64 `json:"from"`
	Guesses int     `json:"guesses"`
	Right   int     `json:"right"`
}

func newReport(trials []trial) Report {
	r := Report{
		Folds: folds,
		Types: map[string][mostClues]Tally{},
		Bands: []Band{{From: guess.Sure}, {From: 0.6}, {From: 0.4}, {From: 0.2}, {From: 0}},
	}
	for _, t := range trials {
		for _, name := range slices.Compact([]string{All, t.example.Type}) {
			tallies := r.Types[name]
			tallies[t.clues-1].add(t)
			r.Types[name] = tallies
		}
		i := slices.IndexFunc(r.Bands, func(b Band) bool { return t.confidence >= b.From })
		band := &r.Bands[i]
		band.Guesses++
		band.Right += count(t.place == 1)
	}
	return r
}

func (tally *Tally) add(t trial) {
	tally.Puzzles++
	tally.First += count(t.place == 1)
	tally.TopFive += count(t.place >= 1 && t.place <= 5)
	tally.Found += count(t.place >= 1)
	tally.Sure += count(t.confidence >= guess.Sure)
	tally.SureRight += count(t.confidence >= guess.Sure && t.place == 1)
}

func count(is bool) int {
	if is {
		return 1
	}
	return 0
}

func percent(part, whole int) float64 { return 100 * float64(part) / float64(max(whole, 1)) }

// String lays the figures out as tables.
func (r Report) String() string {
	var text strings.Builder
	row := func(name string, tallies [mostClues]Tally, cell func(Tally) string) {
		text.WriteString(name)
		for _, tally := range tallies {
			text.WriteString("\t" + cell(tally))
		}
		text.WriteByte('\n')
	}
	fmt.Fprintf(&text, "Right first / in the top five, in percent, by %d-fold cross-validation\n", r.Folds)
	text.WriteString("type\t1 clue\t2 clues\t3 clues\t4 clues\t5 clues\n")
	for _, name := range slices.Sorted(maps.Keys(r.Types)) {
		row(fmt.Sprintf("%s (%d)", name, r.Types[name][0].Puzzles), r.Types[name], func(t Tally) string {
			return fmt.Sprintf("%.1f / %.1f", percent(t.First, t.Puzzles), percent(t.TopFive, t.Puzzles))
		})
	}
	row("among the candidates", r.Types[All], func(t Tally) string {
		return fmt.Sprintf("%.1f", percent(t.Found, t.Puzzles))
	})
	row("sure, and right", r.Types[All], func(t Tally) string { return fmt.Sprintf("%d of %d", t.SureRight, t.Sure) })
	text.WriteString("\nconfidence\tfirst guesses\tright\n")
	for _, band := range r.Bands {
		fmt.Fprintf(&text, "from %.0f%%\t%d\t%.1f%%\n", 100*band.From, band.Guesses, percent(band.Right, band.Guesses))
	}
	var aligned strings.Builder
	columns := tabwriter.NewWriter(&aligned, 0, 0, 3, ' ', 0)
	_, _ = columns.Write([]byte(text.String())) // a Builder never fails
	_ = columns.Flush()
	return aligned.String()
}
