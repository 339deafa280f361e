package marks

import (
	"bytes"
	"flag"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"puzzle-arena/internal/games"
	"puzzle-arena/internal/hintexamples"
	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

var updateGuide = flag.Bool("update", false, "draw the guide's pictures of hints anew")

func examplesOf(t *testing.T, game solver.Game) []hintexamples.Example {
	t.Helper()
	examples, err := hintexamples.Of(t.Context(), game)
	if err != nil {
		t.Fatal(err)
	}
	return examples
}

// drawDiagram returns a board with a diagram, and the canvas that it was drawn through.
func drawDiagram(board solver.Board, d solver.Diagram, side int) paint.Canvas {
	img := image.NewRGBA(image.Rect(0, 0, side, side))
	rows, cols := board.Size()
	origin, pitch := Fit(img.Rect.Size(), rows, cols)
	s := NewSheet(paint.Upright(img, origin, pitch), board, nil, false)
	s.Ground()
	s.Known(d.Known, d.Entries)
	s.Figures(d.Entries)
	s.Frame()
	s.Diagram(d, d.Entries)
	return s.Canvas
}

func TestEveryTechniqueShowsItsCauseAndThenItsEffect(t *testing.T) {
	const side = 120
	for _, game := range games.Grids {
		for _, example := range examplesOf(t, game) {
			whole := example.Step.Diagram
			before := solver.Diagram{Entries: whole.Entries, Known: whole.Known}
			reason := whole
			reason.Effect = solver.Layer{}

			var onBoard, onPicture [][]byte
			for _, d := range []solver.Diagram{before, reason, whole} {
				onBoard = append(onBoard, drawDiagram(example.Puzzle, d, side).Image.Pix)
				picture := drawDiagram(example.Puzzle, solver.Diagram{}, side)
				OverlayHint(picture, example.Puzzle, solver.Fill{}, nil, Hint{Fill: d.Entries, Diagram: d})
				onPicture = append(onPicture, picture.Image.Pix)
			}
			for _, stages := range [][][]byte{onBoard, onPicture} {
				if len(slices.CompactFunc(stages, bytes.Equal)) != 3 {
					t.Errorf("%s, %s: the cause or the effect draws nothing", game.Name, example.Step.Rule)
				}
			}
		}
	}
}

func TestColorsAreNamedAsTheEyeSeesThem(t *testing.T) {
	for rgb, want := range map[uint32]string{
		0xBBA3E2: "purple", 0xFFC992: "orange", 0x96BEFF: "blue", 0xB3DFA0: "green", 0xDFDFDF: "grey",
		0xFF7B60: "red", 0xE6F388: "yellow", 0xB9B29E: "beige", 0xDFA0BF: "pink", 0x62EFEA: "turquoise",
		0x9A6B4F: "brown",
	} {
		if got := colorName(paint.Hex(rgb)); got != want {
			t.Errorf("%06X is called %s, not %s", rgb, got, want)
		}
	}

	blues := paint.Hexes(0x2B5CF0, 0x2B60F4, 0xB0D0FF)
	all := map[paint.Color]bool{blues[0]: true, blues[1]: true, blues[2]: true}
	for i, want := range []string{"", "", "lighter blue"} {
		if got := nameAmong(blues[i], all); got != want {
			t.Errorf("blue %d of three is called %q, not %q", i, got, want)
		}
	}
}

func TestRegionsGoByThePicturesOwnColors(t *testing.T) {
	game, _ := games.FindGrid("queens")
	board := examplesOf(t, game)[0].Puzzle
	var colors []color.RGBA
	for _, cell := range solver.Cells(board.Size()) {
		c := color.RGBA{R: 0x96, G: 0xBE, B: 0xFF, A: 0xFF}
		if board.Value(solver.At(cell)) == board.Value(solver.At(solver.Cell{})) {
			c = color.RGBA{R: 0x9A, G: 0x6B, B: 0x4F, A: 0xFF}
		}
		colors = append(colors, c)
	}
	if got := ColorNames(board, colors)(solver.Cell{}); got != "brown" {
		t.Errorf("the brown region is called %q", got)
	}
}

func TestAClueIsNotNamedByAColorThatThePictureLacks(t *testing.T) {
	game, _ := games.FindGrid("patches")
	board := examplesOf(t, game)[0].Puzzle
	cells := solver.Cells(board.Size())
	black := slices.Repeat([]color.RGBA{{A: 0xFF}}, len(cells))
	name := ColorNames(board, black)
	for _, cell := range cells {
		if name(cell) != "" {
			t.Errorf("the black clue in %v is called %s", cell, name(cell))
		}
	}
}

// guidePictures names the technique that the guide shows for each game.
var guidePictures = map[solver.Kind]string{
	"queens":     "region in one line",
	"tango":      "equal pair beside a symbol",
	"zip":        "no loop",
	"patches":    "only clue in reach",
	"wend":       "only word in a nook",
	"sumbreak":   "strand no number",
	"minisudoku": "hidden single",
	"sudoku":     "skyscraper",
}

// To draw them anew: go test ./internal/marks -run Guide -update
func TestTheGuideHasASmallPictureOfEachGame(t *testing.T) {
	const largest = 60_000 // bytes
	for _, game := range games.Grids {
		path := filepath.Join("..", "..", "docs", "hints", string(game.Kind)+".png")
		if *updateGuide {
			drawGuidePicture(t, game, path)
		}
		info, err := os.Stat(path)
		if err != nil || info.Size() > largest {
			t.Errorf("%s is missing or too large: %v", path, err)
		}
	}
}

func drawGuidePicture(t *testing.T, game solver.Game, path string) {
	const side = 350
	examples := examplesOf(t, game)
	wanted := func(e hintexamples.Example) bool { return e.Step.Rule == guidePictures[game.Kind] }
	example := examples[max(slices.IndexFunc(examples, wanted), 0)]
	d := example.Step.Diagram
	if len(d.Cause.Candidates) == 0 {
		d.Known.Candidates = nil
	}

	picture := image.NewRGBA(image.Rect(0, 0, side, side))
	draw.Draw(picture, picture.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(picture, picture.Rect, drawDiagram(example.Puzzle, d, side).Image, image.Point{}, draw.Over)
	var file bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&file, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, file.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
