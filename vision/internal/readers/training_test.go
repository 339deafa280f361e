package readers

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

// A plain picture needs no installed font.
func TestABatchLabelsEveryCropAndDependsOnItsSeedAlone(t *testing.T) {
	puzzle, answer, err := tango.Game.Generate(t.Context(), rand.New(rand.NewPCG(1, 1)), solver.Order{Size: 6})
	if err != nil {
		t.Fatal(err)
	}
	truth := render.Tango.Plain(puzzle, answer, false)
	labelsAndInput := func() (symbols, signs []int, input []float32) {
		rng := rand.New(rand.NewPCG(2, 2))
		examples := slices.Repeat([]example{tangoReader.exampleOf(rng, truth)}, boardsInBatch)
		batch := tangoReader.newBatch(rng, examples)
		return batch.Targets["symbol"].Labels, batch.Targets[tangoReader.heads[0].name].Labels, batch.Input.Data
	}

	symbols, signs, input := labelsAndInput()
	if len(symbols) != boardsInBatch*cellsOfBoard || slices.Contains(symbols, 0) {
		t.Errorf("every cell of a finished board has a symbol, but the labels are %v", symbols)
	}
	if !slices.Contains(signs, training.NoLabel) {
		t.Errorf("the last column has no right edge, but the labels are %v", signs)
	}

	symbolsAgain, _, inputAgain := labelsAndInput()
	if !reflect.DeepEqual(symbols, symbolsAgain) || !slices.Equal(input, inputAgain) {
		t.Error("the same seed gives another batch")
	}
}
