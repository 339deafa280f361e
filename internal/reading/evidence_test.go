package reading

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"puzzle-arena/solver"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
	"puzzle-arena/vision"
)

func TestAReadingOfGuessesIsRefusedThoughItHasOneSolution(t *testing.T) {
	board, givens := truth(t)
	guessed := vision.Reading{Board: board, Odds: solver.Odds{}}
	for _, slot := range givens {
		guessed.Odds[slot] = []solver.Option{{Value: board.Value(slot), Chance: 0.55}, {Value: 0, Chance: 0.45}}
	}
	if _, err := chooseFrom(t, detection(nil, guessed)); !errors.Is(err, vision.ErrUnclear) {
		t.Errorf("the error is %v", err)
	}
}

func TestAnUnlikelyGameIsNeitherRepairedNorPutBeforeAClearOne(t *testing.T) {
	board, givens := truth(t)
	unlikely := func(reading vision.Reading) vision.Sighting {
		return vision.Sighting{Readings: []vision.Reading{reading}, Flaw: vision.ErrNoBoard, Unlikely: true}
	}
	if _, err := chooseFrom(t, unlikely(misread(t, board, givens, 1))); !errors.Is(err, vision.ErrNoBoard) {
		t.Errorf("the error is %v", err)
	}
	broken := vision.Reading{Board: misread(t, board, givens, 1).Board}
	choice, err := chooseFrom(t, detection(nil, broken), unlikely(vision.Reading{Board: board}))
	expectBoard(t, choice, err, broken.Board, 0)
}

func TestARivalGameCountsAgainstARepairAndIsADoubt(t *testing.T) {
	board, givens := truth(t)
	rival := detection(vision.ErrNoBoard, vision.Reading{Board: board})
	rival.Unlikely = true
	rival.Rival = true
	if _, err := chooseFrom(t, rival); !errors.Is(err, vision.ErrNoBoard) {
		t.Errorf("alone, it gives the error %v", err)
	}
	choice, err := chooseFrom(t, detection(nil, misread(t, board, givens, 1)), rival)
	expectBoard(t, choice, err, board, 0)
	if len(choice.Uncertain) == 0 {
		t.Error("an unlikely game is vouched for")
	}
}

func TestAGameThatAnEarlierLookDisputedIsADoubt(t *testing.T) {
	board, _ := truth(t)
	other, err := tango.Game.Blank(6, 6)
	if err != nil {
		t.Fatal(err)
	}
	broken := vision.Reading{Board: other.With(solver.At(solver.Cell{}), tango.Sun)}
	choice, err := chooseFrom(t, detection(nil, broken), detection(nil, vision.Reading{Board: board}))
	expectBoard(t, choice, err, board, 0)
	if len(choice.Uncertain) == 0 {
		t.Error("a disputed game is vouched for")
	}
}

func TestASoundReadingOfWhatSeemsCutOffIsADoubt(t *testing.T) {
	board, _ := truth(t)
	choice, err := chooseFrom(t, detection(vision.ErrCutOff, vision.Reading{Board: board}))
	expectBoard(t, choice, err, board, 0)
	if len(choice.Uncertain) == 0 {
		t.Error("a board that may go on is vouched for")
	}
}

func TestAfterALookBeyondRepairOnlyOneChangeIsBelieved(t *testing.T) {
	board, givens := truth(t)
	broken := vision.Reading{Board: misread(t, board, givens, 3).Board}
	choice, err := chooseFrom(t, detection(nil, broken), detection(nil, misread(t, board, givens, 1)))
	expectBoard(t, choice, err, board, 1)
	choice, err = chooseFrom(t, detection(nil, broken), detection(nil, misread(t, board, givens, 2)))
	expectBoard(t, choice, err, broken.Board, 0)
}

func TestAGivenIsMadeUpOnlyWhereThePictureSuggestsIt(t *testing.T) {
	board, givens := truth(t)
	needed := slices.IndexFunc(givens, func(slot solver.Slot) bool {
		return !solver.Sound(t.Context(), board.With(slot, 0))
	})
	slot := givens[needed]
	lacking := board.With(slot, 0)
	read := func(chance float32) (Choice, error) {
		odds := solver.Odds{slot: {{Value: 0, Chance: 1 - chance}, {Value: board.Value(slot), Chance: chance}}}
		return chooseFrom(t, detection(nil, vision.Reading{Board: lacking, Odds: odds}))
	}
	choice, err := read(0.2)
	expectBoard(t, choice, err, board, 1)
	choice, err = read(0.01)
	expectBoard(t, choice, err, lacking, 0)
}

func TestAFinishedPathSettlesTheGameAndTheCellsThatItCrosses(t *testing.T) {
	order := solver.Order{Size: zip.Game.Sizes[0], Level: solver.Easy}
	puzzle, answer, err := zip.Game.Generate(t.Context(), rand.New(rand.NewPCG(1, 2)), order)
	if err != nil {
		t.Fatal(err)
	}
	for _, entries := range []solver.Fill{answer, {}} {
		seen := detection(nil, vision.Reading{Board: puzzle, Entries: entries, Unseen: []solver.Cell{{Row: 1}}})
		seen.Unlikely = true
		choice, err := chooseFrom(t, seen)
		expectBoard(t, choice, err, puzzle, 0)
		if doubted := len(choice.Uncertain) > 0; doubted != entries.IsEmpty() {
			t.Errorf("with the paths %v, the doubts are %v", entries.Paths, choice.Uncertain)
		}
	}
}

func TestPartOfACoveredBoardIsNotVouchedFor(t *testing.T) {
	board, _ := truth(t)
	covered := detection(vision.ErrCovered)
	part := detection(nil, vision.Reading{Board: board})
	if choice, err := chooseFrom(t, covered, part); err != nil || len(choice.Uncertain) == 0 {
		t.Errorf("after one look, the doubts are %v and the error is %v", choice.Uncertain, err)
	}
	cutOff := detection(vision.ErrCutOff, vision.Reading{Board: sudoku.Puzzle{}})
	if choice, err := chooseFrom(t, cutOff, part); err != nil || len(choice.Uncertain) == 0 {
		t.Errorf("after a look that was read, the doubts are %v and the error is %v", choice.Uncertain, err)
	}
	if _, err := chooseFrom(t, covered, covered, part); !errors.Is(err, vision.ErrCutOff) {
		t.Errorf("after two looks, the error is %v", err)
	}
}

func TestAHiddenCellIsADoubtWhateverTheRulesSay(t *testing.T) {
	board, _ := truth(t)
	hidden := solver.Cell{Row: 2, Col: 3}
	choice, err := chooseFrom(t, detection(nil, vision.Reading{Board: board, Unseen: []solver.Cell{hidden}}))
	expectBoard(t, choice, err, board, 0)
	if !slices.Equal(choice.Uncertain, []solver.Slot{solver.At(hidden)}) {
		t.Errorf("the doubts are %v", choice.Uncertain)
	}
}

func TestASecondSplitIntoWordsIsNoReasonToChangeALetter(t *testing.T) {
	board, err := wend.Game.Parse([]byte(`{"kind": "wend", "grid": ["AJAR", "####", "MILK"], "lengths": [4, 4]}`))
	if err != nil {
		t.Fatal(err)
	}
	slot := solver.At(solver.Cell{Col: 1})
	letter := board.Value(slot)
	odds := solver.Odds{slot: {{Value: letter, Chance: 0.98}, {Value: letter - 1, Chance: 0.02}}}
	choice, err := chooseFrom(t, detection(nil, vision.Reading{Board: board, Odds: odds}))
	expectBoard(t, choice, err, board, 0)
}

func TestRepairsStopWhenThePicturesWorkIsSpent(t *testing.T) {
	board, givens := truth(t)
	readings := []vision.Reading{misread(t, board, givens, 1)}
	if _, ok := newJudge().firstRepaired(t.Context(), readings, clearRepairShare); !ok {
		t.Error("a fresh judge cannot repair one given")
	}
	if _, ok := new(judge).firstRepaired(t.Context(), readings, clearRepairShare); ok {
		t.Error("a judge with nothing left repairs a given")
	}
}
