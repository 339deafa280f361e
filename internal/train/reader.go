package train

import (
	"context"
	"math/rand/v2"

	"puzzle-arena/nn"
	"puzzle-arena/vision"
)

// readers lists the networks that read pictures.
func readers() []Model {
	var models []Model
	for _, lesson := range vision.Lessons() {
		models = append(models, Model{lesson.Name, lesson.About, func(ctx context.Context, o Options) error { return trainReader(ctx, o, lesson) }})
	}
	return models
}

func trainReader(ctx context.Context, o Options, lesson vision.Lesson) error {
	// The validation batches lie far apart in their stream, so that they share no picture.
	const heldOutSeed, heldOutBatches, apart = 1 << 40, 8, 100
	examples, err := lesson.Open(ctx)
	if err != nil {
		return err
	}
	heldOut, next := make([]nn.Batch, heldOutBatches), examples(heldOutSeed)
	for i := range heldOut {
		if heldOut[i], err = next(rand.New(rand.NewPCG(heldOutSeed, uint64(i))), i*apart); err != nil {
			return err
		}
	}
	net, err := nn.NewConvNet(lesson.Spec, o.Seed)
	if err != nil {
		return err
	}
	_, err = net.Train(ctx, o.job(nn.Job{
		Name: lesson.Name, Data: "pictures from the project's own renderer, with fonts and chess pieces from Debian's packages", Steps: lesson.Steps,
		Validate: func() (nn.Figures, error) { return net.Evaluate(heldOut...) },
	}), examples(o.Seed))
	return err
}
