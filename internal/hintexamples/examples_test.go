package hintexamples

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"puzzle-arena/internal/sumbreak"
	"puzzle-arena/solver"
	"puzzle-arena/solver/patches"
	"puzzle-arena/solver/queens"
	"puzzle-arena/solver/sudoku"
	"puzzle-arena/solver/tango"
	"puzzle-arena/solver/wend"
	"puzzle-arena/solver/zip"
)

var gridGames = []solver.Game{
	queens.Game, tango.Game, zip.Game, patches.Game, wend.Game, sudoku.Mini, sudoku.Game, sumbreak.Game,
}

func TestEveryTechniqueHasAnExample(t *testing.T) {
	if *update {
		updateFixtures(t)
	}
	for _, game := range gridGames {
		examples, err := Of(t.Context(), game)
		if err != nil || len(examples) == 0 {
			t.Fatalf("%s has %d examples: %v", game.Name, len(examples), err)
		}
		for _, example := range examples {
			step := example.Step
			t.Logf("%s, %s: %s %s %s", game.Name, step.Rule, step.Where, step.Reason, step.Move)
			checkStep(t, step)
		}
		for _, technique := range examples[0].Puzzle.Techniques() {
			shows := func(e Example) bool { return e.Step.Rule == technique.Name }
			if game.Kind != sudoku.MiniKind && !slices.ContainsFunc(examples, shows) {
				t.Errorf("%s has no example of %s", game.Name, technique.Name)
			}
		}
	}
}

// checkStep fails the test unless a step has its sentences, a cause and an effect.
func checkStep(t *testing.T, step solver.Hint) {
	t.Helper()
	for _, text := range []string{step.Lesson, step.Where, step.Reason, step.Move} {
		if !strings.HasSuffix(text, ".") || strings.ContainsAny(text, "%{") {
			t.Errorf("%s says %q", step.Rule, text)
		}
	}
	isEmpty := func(layer solver.Layer) bool { return reflect.ValueOf(layer).IsZero() }
	if d := step.Diagram; isEmpty(d.Effect) || isEmpty(d.Cause) && isEmpty(d.Supposed) {
		t.Errorf("%s lacks a cause or an effect: %+v", step.Rule, d)
	}
	if strings.Contains(step.Where+step.Reason+step.Move, "row 1") && !step.Numbered {
		t.Errorf("%s counts rows, and does not say so", step.Rule)
	}
	if strings.Contains(step.Reason, " sees ") && !strings.Contains(step.Lesson, "A cell sees") {
		t.Errorf("%s does not say what it is to see a cell", step.Rule)
	}
	for _, link := range step.Chain {
		checkStep(t, link)
	}
}

func TestNoStepIsToldTwice(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for _, game := range gridGames {
		for range 4 {
			order := solver.Order{Level: game.Levels[len(game.Levels)-1]}
			puzzle, _, err := game.Generate(t.Context(), rng, order)
			if err != nil {
				t.Fatal(err)
			}
			hints, err := solver.Walk(t.Context(), puzzle.(solver.Coach), solver.Fill{})
			if err != nil {
				t.Fatal(err)
			}
			var told []solver.Layer
			for _, hint := range hints {
				for _, step := range hint.Steps() {
					checkStep(t, step)
					effect := step.Diagram.Effect
					same := func(earlier solver.Layer) bool { return reflect.DeepEqual(earlier, effect) }
					if slices.ContainsFunc(told, same) {
						t.Errorf("%s tells twice: %s", game.Name, step.Move)
					}
					told = append(told, effect)
				}
			}
		}
	}
}

func TestOnlySudokuIsGeneratedExpert(t *testing.T) {
	for _, game := range gridGames {
		puzzle, _, err := game.Generate(t.Context(), rand.New(rand.NewPCG(1, 2)), solver.Order{Level: solver.Expert})
		if game.Kind != sudoku.Kind {
			if err == nil || !strings.Contains(err.Error(), game.Name+" has no expert level") {
				t.Errorf("%s: got %v", game.Name, err)
			}
			continue
		}
		if err != nil {
			t.Fatal(err)
		}
		var usage solver.Usage
		if err := usage.Add(t.Context(), puzzle.(solver.Coach)); err != nil || usage.Levels[solver.Expert] != 1 {
			t.Errorf("an expert Sudoku takes %+v: %v", usage, err)
		}
	}
}
