package labelled

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"puzzle-arena/solver"
)

// facts maps each place of a reading to what it holds, so that the order of a JSON list does not matter.
type facts map[string]string

// differences lists the places where a reading departs from the truth.
func differences(want, got facts) (found []string) {
	places := maps.Clone(want)
	maps.Copy(places, got)
	for _, place := range slices.Sorted(maps.Keys(places)) {
		if want[place] != got[place] {
			found = append(found, fmt.Sprintf("%s is %q, read as %q", place, want[place], got[place]))
		}
	}
	return found
}

// Compare returns what was misread of the puzzle, and of the player's entries.
func Compare(want Label, got Result) (inPuzzle, inEntries []string) {
	if want.Puzzle.outline() != got.Puzzle.outline() {
		return []string{want.Puzzle.outline() + " read as " + got.Puzzle.outline()}, nil
	}
	if strings.Contains(want.Puzzle.FEN, ":") {
		return compareSquareLists(want.Puzzle.FEN, got.Puzzle.FEN), nil
	}
	if want.Puzzle.FEN != "" {
		return compareFENs(want.Puzzle.FEN, got.Puzzle.FEN), nil
	}
	inPuzzle = differences(want.Puzzle.facts(), got.Puzzle.facts())
	inEntries = differences(entryFacts(want.Entries), entryFacts(got.Entries))
	if len(inPuzzle) > 0 && slices.Contains(want.Tags, Themed) {
		if puzzle, entries := Compare(want.exchanged(), got); len(puzzle) < len(inPuzzle) {
			return puzzle, entries
		}
	}
	return inPuzzle, inEntries
}

// Misread is Compare for a label that may not know the entries, the side to move or a Wend's lengths.
func Misread(want Label, got Result) []string {
	if len(want.Puzzle.Lengths) == 0 {
		got.Puzzle.Lengths = nil
	}
	inPuzzle, _ := Compare(want, got)
	return slices.DeleteFunc(inPuzzle, func(difference string) bool { return strings.HasPrefix(difference, "turn") })
}

// Themed tags a board with two icons of its own, either of which may stand for the sun.
const Themed = "themed"

// exchanged returns a label with suns for moons and moons for suns, and without its tags.
func (l Label) exchanged() Label {
	exchange := strings.NewReplacer("S", "M", "M", "S").Replace
	l.Puzzle.Grid = strings.Fields(exchange(strings.Join(l.Puzzle.Grid, " ")))
	l.Entries = json.RawMessage(exchange(string(l.Entries)))
	l.Tags = nil
	return l
}

// compareSquareLists compares the FENs that list each side's squares, but for the side to move, which no picture shows.
func compareSquareLists(wantFEN, gotFEN string) []string {
	_, want, _ := strings.Cut(wantFEN, ":")
	_, got, _ := strings.Cut(gotFEN, ":")
	return differences(facts{"the position": want}, facts{"the position": got})
}

// outline names the game and the size.
func (p Puzzle) outline() string {
	switch {
	case p.Kind == "":
		return "nothing"
	case len(p.Grid) > 0:
		return fmt.Sprintf("%s %d×%d", p.Kind, len(p.Grid), len(p.Grid.cells()[0]))
	case p.Rows > 0:
		return fmt.Sprintf("%s %d×%d", p.Kind, p.Rows, p.Cols)
	}
	return string(p.Kind)
}

func (p Puzzle) facts() facts {
	f := facts{}
	f.addGrid("cell", p.Grid)
	for name, edges := range map[string][]solver.Edge{"=": p.Equal, "×": p.Opposite, "wall": p.Walls} {
		for _, e := range edges {
			f["edge "+place(e.A)+place(e.B)] = name
		}
	}
	for i, cell := range p.Numbers {
		number := i + 1
		if i < len(p.Labels) {
			number = p.Labels[i]
		}
		f["cell "+place(cell)] = fmt.Sprint(number)
	}
	for _, c := range p.Clues {
		if c.At == (solver.Cell{}) && c.Shape == "" && c.Area == 0 {
			f.addText(c.Text)
		} else {
			f["cell "+place(c.At)] = fmt.Sprint(cmp.Or(c.Shape, "any"), " ", c.Area)
		}
	}
	f.addText(p.Ends)
	if len(p.Lengths) > 0 {
		f["lengths"] = fmt.Sprint(slices.Sorted(slices.Values(p.Lengths)))
	}
	return f
}

// addText notes a clue by its letters and digits alone.
func (f facts) addText(text string) {
	for _, char := range strings.ToLower(text) {
		if unicode.IsLetter(char) || unicode.IsDigit(char) {
			f["the text"] += string(char)
		}
	}
}

func (f facts) addGrid(name string, rows Grid) {
	for row, line := range rows.cells() {
		for col, content := range line {
			if content != "." {
				f[name+" "+place(solver.Cell{Row: row, Col: col})] = content
			}
		}
	}
}

// addPath notes where each cell leads. A path of one cell is left out: its start shows before any move.
func (f facts) addPath(path []solver.Cell) {
	for i := 1; i < len(path); i++ {
		f["step from "+place(path[i-1])] = place(path[i])
	}
}

// entryFacts knows entries by their form, whatever the game.
func entryFacts(entries json.RawMessage) facts {
	var (
		rows   []string
		words  []struct{ Path []solver.Cell }
		tuples [][]int
	)
	f := facts{}
	switch {
	case len(entries) == 0:
	case json.Unmarshal(entries, &rows) == nil:
		f.addGrid("entry", rows)
	case json.Unmarshal(entries, &words) == nil:
		for _, word := range words {
			f.addPath(word.Path)
			if len(word.Path) > 0 {
				f["start "+place(word.Path[0])] = "word"
			}
		}
	case json.Unmarshal(entries, &tuples) == nil:
		f.addTuples(tuples)
	default:
		f["entries"] = string(entries)
	}
	return f
}

// addTuples notes the cells of a path, which have two numbers, or boxes, which have four.
func (f facts) addTuples(tuples [][]int) {
	var path []solver.Cell
	for _, t := range tuples {
		switch len(t) {
		case 2:
			path = append(path, solver.Cell{Row: t[0], Col: t[1]})
		case 4:
			f["patch at "+place(solver.Cell{Row: t[0], Col: t[1]})] += fmt.Sprintf("%d×%d", t[2], t[3])
		default:
			f["entries"] += fmt.Sprint(t)
		}
	}
	f.addPath(path)
}

func place(c solver.Cell) string { return fmt.Sprintf("[%d,%d]", c.Row, c.Col) }
