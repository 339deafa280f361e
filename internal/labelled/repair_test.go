package labelled_test

import (
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"puzzle-arena/internal/labelled"
	"puzzle-arena/solver"
	"puzzle-arena/vision"
)

// A smudge lays one given of a picture over another of its row, so that the row seems to hold a digit twice.
type smudge struct {
	file     string
	from, on solver.Cell
}

var smudges = []smudge{
	{file: "sudoku/001.png", from: solver.Cell{Row: 3, Col: 3}, on: solver.Cell{Row: 3, Col: 7}},
	{file: "minisudoku/001.png", from: solver.Cell{Row: 1, Col: 2}, on: solver.Cell{Row: 1, Col: 4}},
}

const opaque = 0xFF

func (s smudge) picture(t *testing.T, opacity int) *image.RGBA {
	t.Helper()
	label := labelOf(t, s.file)
	picture := pictureOf(t, label)
	mask := image.NewUniform(color.Alpha{A: uint8(opacity)})
	source := insideCell(label, s.from).Min
	draw.DrawMask(picture, insideCell(label, s.on), pictureOf(t, label), source, mask, image.Point{}, draw.Over)
	return picture
}

// insideCell returns a cell's pixels without its lines.
func insideCell(label labelled.Label, c solver.Cell) image.Rectangle {
	board := rectangle(label.Board)
	side := len(label.Puzzle.Grid)
	corner := board.Min.Add(image.Pt(c.Col, c.Row).Mul(board.Dx()).Div(side))
	pitch := board.Dx() / side
	return image.Rect(0, 0, pitch, pitch).Add(corner).Inset(pitch / 8)
}

// firstReading returns what the reader makes of a cell before any rule is checked.
func firstReading(t *testing.T, picture *image.RGBA, c solver.Cell) byte {
	t.Helper()
	for sighting, err := range vision.Sight(t.Context(), picture, "") {
		if err != nil {
			t.Fatal(err)
		}
		if len(sighting.Readings) == 0 {
			continue
		}
		text, err := json.Marshal(sighting.Readings[0].Board)
		if err != nil {
			t.Fatal(err)
		}
		var puzzle labelled.Puzzle
		if err := json.Unmarshal(text, &puzzle); err != nil {
			t.Fatal(err)
		}
		return puzzle.At(c)
	}
	t.Fatal("no board was read")
	return 0
}

// barelyMisread bisects for the faintest smudge that fools the reader, so that the test outlives a retrained network.
func (s smudge) barelyMisread(t *testing.T) *image.RGBA {
	t.Helper()
	const precision = 4 // of 255
	truth := labelOf(t, s.file).Puzzle.At(s.on)
	right, wrong := 0, opaque
	for wrong-right > precision {
		middle := (right + wrong) / 2
		if firstReading(t, s.picture(t, middle), s.on) == truth {
			right = middle
		} else {
			wrong = middle
		}
	}
	return s.picture(t, wrong)
}

func TestAMisreadCellIsRepairedAndReported(t *testing.T) {
	for _, s := range smudges {
		t.Run(s.file, func(t *testing.T) {
			label := labelOf(t, s.file)
			picture := s.barelyMisread(t)
			truth := string(label.Puzzle.At(s.on))
			misread := string(firstReading(t, picture, s.on))
			if misread == truth {
				t.Fatalf("the smudged %s is read rightly, so there is nothing to repair", truth)
			}

			result, exitStatus := solve(t, asPNG(t, picture))
			if exitStatus != 0 || result.Status != "solved" || len(result.Corrections) != 1 {
				t.Fatalf("exit status %d, %s, with the corrections %+v", exitStatus, result.Status, result.Corrections)
			}
			got := result.Corrections[0]
			if !slices.Equal(got.At, []int{s.on.Row, s.on.Col}) || got.From != misread || got.To != truth {
				t.Errorf("the correction is %+v, want %s to %s at %v", got, misread, truth, s.on)
			}
			wantExactReading(t, label, result)
			wantTheAnswerOfTheLabel(t, label, result)
		})
	}
}

func TestAPlainlyBrokenPuzzleIsNotRepaired(t *testing.T) {
	for _, s := range smudges {
		t.Run(s.file, func(t *testing.T) {
			result, exitStatus := solve(t, asPNG(t, s.picture(t, opaque)))
			if exitStatus != 1 || len(result.Answer) > 0 || len(result.Corrections) > 0 || result.Puzzle.Grid == nil {
				t.Fatalf("exit status %d, with %+v", exitStatus, result)
			}
			shown := labelOf(t, s.file).Puzzle.At(s.from)
			if result.Puzzle.At(s.on) != shown {
				t.Errorf("the picture shows %c, which is reported as %c", shown, result.Puzzle.At(s.on))
			}
		})
	}
}
