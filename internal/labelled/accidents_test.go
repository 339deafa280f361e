package labelled_test

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/labelled"
	"puzzle-arena/internal/shared"
)

// repainted returns a picture of a size whose pixels a function gives.
func repainted(size image.Point, pixel func(x, y int) color.RGBA) *image.RGBA {
	out := image.NewRGBA(image.Rectangle{Max: size})
	for y := range size.Y {
		for x := range size.X {
			out.SetRGBA(x, y, pixel(x, y))
		}
	}
	return out
}

func TestSymbolsAreToldByShapeAndNotByColour(t *testing.T) {
	filters := map[string]func(color.RGBA) color.RGBA{
		"grey": func(c color.RGBA) color.RGBA {
			grey := uint8((int(c.R) + 2*int(c.G) + int(c.B)) / 4)
			return color.RGBA{R: grey, G: grey, B: grey, A: opaque}
		},
		"inverted": func(c color.RGBA) color.RGBA { return color.RGBA{R: ^c.R, G: ^c.G, B: ^c.B, A: opaque} },
	}
	for name, filter := range filters {
		for _, file := range []string{"tango/001.png", "patches/011.png", "zip/006.png"} {
			t.Run(file+" "+name, func(t *testing.T) {
				label := labelOf(t, file)
				picture := pictureOf(t, label)
				filtered := repainted(picture.Rect.Size(), func(x, y int) color.RGBA {
					return filter(picture.RGBAAt(x, y))
				})
				result, _ := solve(t, asPNG(t, filtered))
				wantExactReading(t, label, result)
			})
		}
	}
}

func TestAHintsDimmingPartsNoRegionOfQueens(t *testing.T) {
	label := labelOf(t, "queens/011.png")
	picture := pictureOf(t, label)
	board := rectangle(label.Board)
	pitch := board.Dx() / len(label.Puzzle.Grid)
	for name, flip := range map[string]uint8{"plain": 0, "inverted": 0xFF} {
		t.Run(name, func(t *testing.T) {
			hinted := repainted(picture.Rect.Size(), func(x, y int) color.RGBA {
				light := 1.0
				if image.Pt(x, y).In(board) && (x-board.Min.X)/pitch != 2 {
					light = 0.4
				}
				shown := func(level uint8) uint8 { return uint8(light*float64(level)) ^ flip }
				c := picture.RGBAAt(x, y)
				return color.RGBA{R: shown(c.R), G: shown(c.G), B: shown(c.B), A: opaque}
			})
			result, _ := solve(t, asPNG(t, hinted))
			if misread, _ := labelled.Compare(label, result); len(misread) > 0 {
				t.Errorf("%s: %v", result.Status, misread)
			}
		})
	}
}

func TestABoardThatHasLostAWholeRowIsNotSolvedAsASmallerOne(t *testing.T) {
	for _, name := range []string{"queens/011.png", "zip/006.png", "patches/011.png", "tango/001.png"} {
		label := labelOf(t, name)
		picture := pictureOf(t, label)
		board := rectangle(label.Board)
		secondRow := board.Min.Y + board.Dy()/max(label.Puzzle.Rows, len(label.Puzzle.Grid))
		t.Run(name+" cut", func(t *testing.T) {
			kept := image.Rect(0, secondRow, picture.Rect.Dx(), picture.Rect.Dy())
			wantRefusal(t, asPNG(t, picture.SubImage(kept)), "cut off")
		})
		t.Run(name+" covered", func(t *testing.T) {
			draw.Draw(picture, image.Rect(0, 0, picture.Rect.Dx(), secondRow), image.White, image.Point{}, draw.Src)
			wantRefusal(t, asPNG(t, picture), "cut off")
		})
	}
}

func TestAPictureOnItsSideOrUpsideDownIsRead(t *testing.T) {
	for _, name := range []string{"sudoku/001.png", "chess/001.png"} {
		t.Run(name, func(t *testing.T) {
			label := labelOf(t, name)
			picture := pictureOf(t, label)
			for range 2 {
				before := picture
				size := image.Pt(before.Rect.Dy(), before.Rect.Dx())
				picture = repainted(size, func(x, y int) color.RGBA { return before.RGBAAt(y, size.X-1-x) })
				flags, _ := expectations(label)
				result, _ := solve(t, asPNG(t, picture), flags...)
				wantExactReading(t, label, result)
			}
		})
	}
}

func TestWhatGlareHidesIsADoubt(t *testing.T) {
	label := labelOf(t, "chess/001.png")
	picture := pictureOf(t, label)
	board := rectangle(label.Board)
	pitch := float64(board.Dx()) / 8
	glared := repainted(picture.Rect.Size(), func(x, y int) color.RGBA {
		cells := math.Hypot(float64(x-board.Min.X)/pitch-1.5, float64(y-board.Min.Y)/pitch-6.5)
		lit := func(level uint8) uint8 { return uint8(min(0.7*float64(level)+500*math.Exp(-cells*cells/1.5), 255)) }
		c := picture.RGBAAt(x, y)
		return color.RGBA{R: lit(c.R), G: lit(c.G), B: lit(c.B), A: opaque}
	})
	result, _ := solve(t, asPNG(t, glared), "--budget", "500")
	if !strings.Contains(string(slices.Concat(result.Uncertain...)), `"at":[6,1]`) {
		t.Errorf("%s, and the doubts are %s", result.Status, result.Uncertain)
	}
}

func TestOfTwoBoardsTheLargerIsAnsweredAndTheOtherOffered(t *testing.T) {
	labels := []labelled.Label{labelOf(t, "queens/011.png"), labelOf(t, "tango/001.png")}
	slices.SortFunc(labels, func(a, b labelled.Label) int { return a.Board[2] - b.Board[2] })
	small, large := pictureOf(t, labels[0]), pictureOf(t, labels[1])
	beside := image.Pt(small.Rect.Dx()+40, 0)
	both := image.NewRGBA(small.Rect.Union(large.Rect.Add(beside)))
	draw.Draw(both, both.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(both, small.Rect, small, image.Point{}, draw.Src)
	draw.Draw(both, large.Rect.Add(beside), large, image.Point{}, draw.Src)

	result, _ := solve(t, asPNG(t, both))
	wantExactReading(t, labels[1], result)
	if len(result.OtherBoards) != 1 {
		t.Fatalf("the other boards are %v", result.OtherBoards)
	}
	wantBoardInPlace(t, labels[0], labelled.Result{Board: result.OtherBoards[0]})
}

func sharedFault(t *testing.T, name string) []byte {
	t.Helper()
	file, err := os.ReadFile(shared.Path(t, "faults/"+name))
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestALookAlikeIsNamedAsAPossibleVariant(t *testing.T) {
	for _, name := range []string{"diagonal-2", "jigsaw-1", "killer-1", "tallbox6-2", "twostar-1"} {
		result, _ := solve(t, sharedFault(t, "lookalike-"+name+".png"))
		said := result.Error + strings.Join(result.Notes, " ")
		if result.Status == "solved" || !strings.Contains(said, "may be a variant") {
			t.Errorf("%s is %s: %s", name, result.Status, said)
		}
	}
}

func TestTwoBoardsThatTouchAreToldApart(t *testing.T) {
	result, _ := solve(t, sharedFault(t, "two-queens-050.png"))
	if result.Status != "solved" || len(result.OtherBoards) != 1 {
		t.Errorf("%s (%s), with the other boards %v", result.Status, result.Error, result.OtherBoards)
	}
}
