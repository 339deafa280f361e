package locate

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"puzzle-arena/nn"
	"puzzle-arena/solver"
	"puzzle-arena/solver/tango"
	"puzzle-arena/vision/internal/render"
	"puzzle-arena/vision/internal/training"
)

// A plain picture needs no installed font.
func TestABatchGivesPhasesOnBoardsAloneAndDependsOnItsSeedAlone(t *testing.T) {
	const side, class = 6, 2
	puzzle, err := tango.Game.Blank(side, side)
	if err != nil {
		t.Fatal(err)
	}
	drawn := render.Tango.Plain(puzzle, solver.Fill{}, false)
	pages := slices.Repeat([]page{pageOf(drawn, class, side, side)}, batchSize)
	seeded := func() nn.Batch { return newBatch(rand.New(rand.NewPCG(1, 1)), pages) }

	batch := seeded()
	games := batch.Targets[gameHead].Labels
	if !slices.Contains(games, class) || !slices.Contains(games, noBoard) {
		t.Error("the windows must show both the board and the page around it")
	}
	for i, phase := range batch.Targets[acrossHead].Labels {
		if (games[i] == noBoard) != (phase == training.NoLabel) {
			t.Fatalf("spot %d has the class %d and the phase %d", i, games[i], phase)
		}
	}
	if !reflect.DeepEqual(batch, seeded()) {
		t.Error("the same seed gives another batch")
	}
}
