package train

import (
	"context"

	"puzzle-arena/nn"
	"puzzle-arena/solver/checkers"
)

func init() {
	ownModels[checkers.Kind] = []Model{
		{Name: checkers.ValueModel, About: "the checkers value network, by TD(λ) self-play", Build: trainCheckersValue},
		{Name: checkers.EndingsModel, About: "the table of checkers endings of up to five pieces", Build: buildCheckersEndings},
		{Name: checkersPuzzles, About: "--steps puzzles, mined from its own games", Build: mineCheckersPuzzles},
	}
}

func buildCheckersEndings(ctx context.Context, o Options) error {
	return checkers.BuildEndings(ctx, o.Out, o.Progress)
}

func trainCheckersValue(ctx context.Context, o Options) error {
	job := o.job(nn.Job{Name: checkers.ValueModel, Data: "games against itself", Steps: 24000, Rate: 0.003})
	return checkers.TrainValue(ctx, job, o.Width)
}
