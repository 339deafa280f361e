package main

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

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

// compare returns what was misread of the puzzle, and of the player's entries.
func compare(want label, got result) (inPuzzle, inEntries []string) {
	if want, got := want.Puzzle.outline(), got.Puzzle.outline(); want != got {
		return []string{fmt.Sprintf("%s read as %s", want, got)}, nil
	}
	kind := want.Puzzle.Kind
	if kind == "chess" {
		return compareChess(want.Puzzle.FEN, got.Puzzle.FEN), nil
	}
	return differences(want.Puzzle.facts(), got.Puzzle.facts()),
		differences(entryFacts(kind, want.Entries), entryFacts(kind, got.Entries))
}

// outline names the game and the size.
func (p puzzle) outline() string {
	switch {
	case p.Kind == "":
		return "nothing"
	case len(p.Grid) > 0:
		return fmt.Sprintf("%s %d×%d", p.Kind, len(p.Grid), len(p.Grid[0]))
	case p.Rows > 0:
		return fmt.Sprintf("%s %d×%d", p.Kind, p.Rows, p.Cols)
	}
	return string(p.Kind)
}

func (p puzzle) facts() facts {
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
		f["cell "+place(c.At)] = fmt.Sprint(c.Shape, " ", c.Area)
	}
	if len(p.Lengths) > 0 {
		f["lengths"] = fmt.Sprint(slices.Sorted(slices.Values(p.Lengths)))
	}
	return f
}

func (f facts) addGrid(name string, rows []string) {
	for row, line := range rows {
		for col, char := range line {
			if char != '.' {
				f[name+" "+place(solver.Cell{Row: row, Col: col})] = string(char)
			}
		}
	}
}

// addPath notes where each cell leads. A path of one cell is left out: Zip shows its start before any move.
func (f facts) addPath(path []solver.Cell) {
	for i := 1; i < len(path); i++ {
		f["step from "+place(path[i-1])] = place(path[i])
	}
}

func entryFacts(kind solver.Kind, entries json.RawMessage) facts {
	f := facts{}
	if len(entries) == 0 {
		return f
	}
	var err error
	switch kind {
	case "zip":
		var path []solver.Cell
		err = json.Unmarshal(entries, &path)
		f.addPath(path)
	case "wend":
		var words []struct{ Path []solver.Cell }
		err = json.Unmarshal(entries, &words)
		for _, word := range words {
			f.addPath(word.Path)
			if len(word.Path) > 0 {
				f["start "+place(word.Path[0])] = "word"
			}
		}
	case "patches":
		var boxes []solver.Box
		err = json.Unmarshal(entries, &boxes)
		for _, b := range boxes {
			f["patch at "+place(solver.Cell{Row: b.Top, Col: b.Left})] += fmt.Sprintf("%d×%d", b.Height, b.Width)
		}
	default:
		var rows []string
		err = json.Unmarshal(entries, &rows)
		f.addGrid("entry", rows)
	}
	if err != nil {
		f["entries"] = err.Error()
	}
	return f
}

// compareChess checks pieces, view and turn. A FEN is written from White's side, so a wrong
// view turns it round. No picture shows the rights to castle or the move counts.
func compareChess(wantFEN, gotFEN string) (found []string) {
	want, wantTurn := squares(wantFEN)
	got, gotTurn := squares(gotFEN)
	turned := slices.Clone(got)
	slices.Reverse(turned)
	found = differences(pieceFacts(want), pieceFacts(got))
	if fewer := differences(pieceFacts(want), pieceFacts(turned)); len(fewer) < len(found) {
		found = append([]string{"the view is the other way round"}, fewer...)
	}
	return append(found, differences(facts{"turn": wantTurn}, facts{"turn": gotTurn})...)
}

// squares returns a FEN's squares from a8 to h1, with '.' for an empty one, and the side to move.
func squares(fen string) (board []byte, turn string) {
	placement, rest, _ := strings.Cut(fen, " ")
	turn, _, _ = strings.Cut(rest, " ")
	for _, char := range []byte(placement) {
		if char >= '1' && char <= '8' {
			board = append(board, strings.Repeat(".", int(char-'0'))...)
		} else if char != '/' {
			board = append(board, char)
		}
	}
	return board, turn
}

func pieceFacts(board []byte) facts {
	f := facts{}
	for i, piece := range board {
		f[fmt.Sprintf("%c%d", 'a'+i%8, 8-i/8)] = string(piece)
	}
	return f
}

func place(c solver.Cell) string { return fmt.Sprintf("[%d,%d]", c.Row, c.Col) }
