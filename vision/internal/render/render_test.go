package render

import (
	"bytes"
	"image"
	"math/rand/v2"
	"testing"

	"puzzle-arena/internal/marks/paint"
	"puzzle-arena/solver"
)

// testKit needs nothing installed: its texture and its pieces are one disc.
func testKit() *Kit {
	disc := image.NewRGBA(image.Rect(0, 0, 32, 32))
	paint.Upright(disc, paint.Pt(16, 16), 15).Fill(paint.Circle(paint.Point{}, 1), paint.Grey(90))
	var set pieceSet
	for piece := range set {
		set[piece] = disc
	}
	fonts := builtinKit().interfaceFonts
	sets := []pieceSet{set}
	return &Kit{interfaceFonts: fonts, otherFonts: fonts, textures: []*image.RGBA{disc}, pieces: sets, bookPieces: sets}
}

func lookalike(kit *Kit, rng *rand.Rand, layout Layout) *Picture {
	picture, _, _ := kit.Lookalike(rng, layout)
	return picture
}

func TestASeedGivesOneOpaquePicture(t *testing.T) {
	kit := testKit()
	layout := Layout{MinPitch: 12, MaxPitch: 20, Margin: 1, Covers: true}
	sources := []func(*Kit, *rand.Rand, Layout) *Picture{(*Kit).Decoy, lookalike}
	for _, painter := range []Painter{Queens, Tango, Zip, Patches, Wend, MiniSudoku, Sudoku, Chess, Checkers, Sumbreak} {
		sources = append(sources, painter.Random)
	}
	for i, source := range sources {
		var before []uint8
		for seed := range uint64(12) {
			first := source(kit, rand.New(rand.NewPCG(seed, 0)), layout)
			second := source(kit, rand.New(rand.NewPCG(seed, 0)), layout)
			if !bytes.Equal(first.Image.Pix, second.Image.Pix) {
				t.Errorf("painter %d draws seed %d in two ways", i, seed)
			}
			if first.Board != nil && len(solver.Changes(first.Board, second.Board)) > 0 {
				t.Errorf("painter %d makes two boards of seed %d", i, seed)
			}
			if !first.Image.Opaque() || bytes.Equal(first.Image.Pix, before) {
				t.Errorf("painter %d leaves a hole in seed %d, or repeats the seed before", i, seed)
			}
			before = first.Image.Pix
		}
	}
}
