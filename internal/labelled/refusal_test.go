package labelled_test

import (
	"image"
	"image/draw"
	"strings"
	"testing"

	xdraw "golang.org/x/image/draw"

	"puzzle-arena/internal/labelled"
)

func wantRefusal(t *testing.T, file []byte, cause string) {
	t.Helper()
	result, exitStatus := solve(t, file)
	if exitStatus != 1 || len(result.Answer) > 0 || result.Puzzle.Kind != "" {
		t.Errorf("exit status %d, with %+v", exitStatus, result)
	}
	if !strings.Contains(result.Error, cause) {
		t.Errorf("the error is %q, want %q", result.Error, cause)
	}
}

func TestAPageWithoutItsBoardIsRefused(t *testing.T) {
	const frame = 6 // pixels around the cells
	for _, name := range []string{"wend/003.png", "minisudoku/004.jpeg"} {
		t.Run(name, func(t *testing.T) {
			label := labelOf(t, name)
			page := pictureOf(t, label)
			draw.Draw(page, rectangle(label.Board).Inset(-frame), image.White, image.Point{}, draw.Src)
			wantRefusal(t, asPNG(t, page), "no puzzle board")
		})
	}
}

func TestNumberedTilesThatAreNoPuzzleAreRefused(t *testing.T) {
	for _, name := range []string{"2048.png", "calculator.png", "calendar.png"} {
		t.Run(name, func(t *testing.T) {
			wantRefusal(t, fileOf(t, labelled.Label{File: "lookalike/" + name}), "boards can be read")
		})
	}
}

// The first locator takes these tiles for a Queens, at a scale too coarse for the second.
func TestALostSumbreakIsNotAnsweredAsAnotherGame(t *testing.T) {
	result, _ := solve(t, fileOf(t, labelled.Label{File: "sumbreak/lost.png"}))
	if result.Puzzle.Kind != "sumbreak" || !strings.Contains(result.Error, "the position is lost") {
		t.Errorf("it is read as %s, and is %s: %s", result.Puzzle.Kind, result.Status, result.Error)
	}
}

func TestACutOffBoardIsRefused(t *testing.T) {
	// Three fifths of the way down runs through a row, on each of these.
	for _, name := range []string{"queens/010.png", "tango/001.png", "sudoku/006.png", "chess/003.png"} {
		t.Run(name, func(t *testing.T) {
			label := labelOf(t, name)
			picture := pictureOf(t, label)
			board := rectangle(label.Board)
			kept := image.Rect(0, 0, picture.Rect.Dx(), board.Min.Y+board.Dy()*3/5)
			wantRefusal(t, asPNG(t, picture.SubImage(kept)), "cut off by the picture's edge")
		})
	}
}

func TestATinyBoardIsRefused(t *testing.T) {
	picture := pictureOf(t, labelOf(t, "sudoku/006.png"))
	tiny := image.NewRGBA(image.Rect(0, 0, 90, 90))
	xdraw.BiLinear.Scale(tiny, tiny.Rect, picture, picture.Rect, draw.Src, nil)
	wantRefusal(t, asPNG(t, tiny), "too small")
}

func TestATruncatedFileIsRefused(t *testing.T) {
	for _, name := range []string{"zip/005.png", "tango/004.jpeg"} {
		t.Run(name, func(t *testing.T) {
			file := fileOf(t, labelOf(t, name))
			wantRefusal(t, file[:len(file)*9/10], "file is cut off")
		})
	}
}
